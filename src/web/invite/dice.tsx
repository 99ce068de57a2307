// The players' dice reach the campaign as the GM's own answer, so that nothing a player does can make a press stale.
import { type ReactElement, useEffect } from "react";
import { useHands, useView } from "../gm/table.ts";
import { usePlayers } from "./players.ts";

/** Plays on once players have made every roll that is waiting. */
export function usePlayingOn(): void {
  const { link } = useHands();
  const { question } = useView();
  const thrown = usePlayers()?.desk.rolls;
  const wanted = question?.type === "dice" ? question.rolls : [];
  const rolls = wanted.map(({ key }) => ({ key, faces: thrown?.find((roll) => roll.key === key)?.faces }));
  const answer = rolls.length > 0 && rolls.every(({ faces }) => faces) && JSON.stringify(rolls);
  useEffect(() => {
    if (answer) void link.send({ type: "answer", answer: { type: "dice", rolls: JSON.parse(answer) } });
  }, [answer, link]);
}

/** Gives the face that a player has thrown for one die of a roll, or "". */
export function useThrown(): (key: string | undefined, nth: number | undefined) => string {
  const rolls = usePlayers()?.desk.rolls;
  return (key, nth = 0) => String(rolls?.find((roll) => roll.key === key)?.faces?.[nth] ?? "");
}

/** How a roll stands with its player. */
export function Answered({ roll: { key, who } }: { roll: { key: string; who?: string } }): ReactElement | false {
  const desk = usePlayers()?.desk;
  const asked = desk?.rolls.find((roll) => roll.key === key);
  if (!asked || !(asked.faces || desk?.seats.includes(who ?? ""))) return false;
  return <span className="answered">{asked.faces ? (asked.typed ? "own die" : "rolled") : "waiting…"}</span>;
}

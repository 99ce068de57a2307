// The players' dice, as the GM sees them arrive.
import type { ReactElement } from "react";
import { usePlayers } from "./players.ts";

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

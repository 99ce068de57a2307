// C19: a roll is overruled by playing its order again from the state before it, with other faces.
import { randomInt } from "node:crypto";
import { diceOf } from "../../dice/notation.ts";
import type { Roll } from "../../dice/roll.ts";
import { counted } from "../../story/amounts.ts";
import { rollName } from "../../story/names.ts";
import { Chart } from "../../travel/chart.ts";
import { Refusal } from "../../travel/orders.ts";
import { giveOrder } from "../../travel/runner.ts";
import type { Change, Held, Replay } from "../change.ts";
import type { Database } from "../store/database.ts";
import { entriesOf } from "../store/journal.ts";
import { rollsOf, stepOfRoll } from "../store/records.ts";
import { headBefore, latestPlay, stepAt, undosTo } from "../store/steps.ts";
import { hasHandiwork, withHandiwork } from "./handiwork.ts";
import { entryNow } from "./notes.ts";
import { played } from "./orders.ts";

export function overrulable(database: Database, cursor: number): Roll[] {
  const { step, kind } = latestPlay(database, cursor);
  return kind === "order" ? rollsOf(database, step) : [];
}

function outOfReach(database: Database, cursor: number, key: string): Refusal {
  const step = stepOfRoll(database, key);
  if (step === undefined) return new Refusal("There is no such roll. Choose one from the journal.");
  if (step === 0) return new Refusal("That roll was made before the first order. Set the weather instead.");
  const undos = counted(undosTo(database, cursor, step), "undo");
  return new Refusal(`Only the latest order's rolls can be overruled. It would take ${undos} to reach that one.`);
}

function facesFor(roll: Roll, given: number[] | undefined): number[] {
  const { count, sides } = diceOf(roll.dice);
  if (!given) return Array.from({ length: count }, () => randomInt(sides) + 1);
  if (given.length === count && given.every((face) => face >= 1 && face <= sides)) return given;
  const wanted = count === 1 ? "the face of the die, without modifiers" : `${count} faces, one for each die`;
  throw new Refusal(`That is not a roll of ${count}d${sides}. Give ${wanted}, from 1 to ${sides}.`, "C19", ["faces"]);
}

export function overruled(database: Database, cursor: number, held: Held, key: string, given?: number[]): Change {
  const roll = overrulable(database, cursor).findLast((other) => other.key === key);
  const { step } = latestPlay(database, cursor);
  const former = stepAt(database, step)?.replay;
  if (!roll || !former) throw outOfReach(database, cursor, key);

  const faces = facesFor(roll, given);
  const name = rollName(roll.kind) + (roll.who ? ` (${roll.who})` : "");
  const line = `${name} ${given ? "overruled" : "rerolled"}: ${faces.join(", ")} in place of ${roll.faces.join(", ")}`;
  const { first = step, lines: earlier = [], unplaced = [] } = former.overruled ?? {};
  const lines = [...earlier, line];
  const worked = entriesOf(database, step).filter((entry) => hasHandiwork(entry, former.asking));
  const replay: Replay = {
    ...former,
    asking: { ...former.asking, faces: [...(former.asking.faces ?? []), { key, faces, source: "gm" }] },
    overruled: { first, lines, unplaced: [...worked, ...unplaced] },
  };

  const before = headBefore(database, { cursor, head: held.head }, first);
  const chart = new Chart(held.game.chart.marks.slice(0, before.marks));
  const change = played({ ...held, head: before, game: { ...held.game, chart } }, replay, (game) =>
    giveOrder(game, replay.order, replay.asking),
  );
  // What the GM has changed since the order, such as the campaign's name, stays changed.
  const { state, narrator, marks, encounter } = change.head;
  return withHandiwork(held.game, {
    ...change,
    label: `${given ? "Overrule" : "Reroll"}: ${name}`,
    head: { ...held.head, state, narrator, marks, encounter },
    entries: [...(change.entries ?? []), ...lines.map((text) => entryNow({ ...held.game, state }, "line", text))],
    replaces: step,
  });
}

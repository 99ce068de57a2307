// D20, D21. A scene is made from views alone. It is never handed the game, so it cannot give away what the party
// has not perceived.
import { faceOf, stir, stirText } from "../../dice/seeded.ts";
import type { View } from "../../travel/events.ts";
import type { SceneFacts } from "./beat.ts";
import { conditionsOf } from "./conditions.ts";
import { type Glance, glanceAt, remarksOn } from "./lookout.ts";
import { outline } from "./outline.ts";
import { type Mark, word } from "./wording.ts";

/** Longer than a week, so that a sentence comes back only when its fellows have had their turn. */
const SCENES_KEPT = 30;

/** The words of one scene, and of its latest retelling: the GM may have read out either. */
interface Heard {
  number: number;
  marks: Mark[];
  retold?: Mark[];
}

export interface SceneMemory {
  count: number;
  last: Glance | null;
  heard: Heard[];
}

export const newSceneMemory = (): SceneMemory => ({ count: 0, last: null, heard: [] });

function agesFrom(heard: readonly Heard[], number: number): Map<Mark, number> {
  const ages = new Map<Mark, number>();
  for (const scene of heard) {
    if (scene.number === number) continue;
    const age = Math.abs(number - scene.number);
    for (const mark of [...scene.marks, ...(scene.retold ?? [])]) ages.set(mark, Math.min(age, ages.get(mark) ?? age));
  }
  return ages;
}

const seedFor = (seed: number, number: number, attempt: number): number =>
  stir(stir(stirText(seed, "wording"), number), attempt);

export function tellScene(
  memory: SceneMemory,
  seed: number,
  day: number,
  when: SceneFacts["when"],
  view: View,
): { text: string; facts: SceneFacts } {
  const { count: number, last } = memory;
  const breeze = faceOf(stir(stirText(seed, "breeze"), day), 5) > 2;
  const conditions = conditionsOf({ when, view, before: last?.weather, breeze });
  const { beats, made } = outline(
    { view, last, holds: new Set(conditions), number, seed },
    remarksOn(view, last, number),
  );
  const facts: SceneFacts = { number, when, conditions, beats };
  const { text, marks } = word(facts, seedFor(seed, number, 0), agesFrom(memory.heard, number));
  memory.count += 1;
  memory.last = glanceAt(view, last, made, number);
  memory.heard = [...memory.heard, { number, marks }].slice(-SCENES_KEPT);
  return { text, facts };
}

/** Attempts go round in this many, which bounds the work. */
const MOST_ATTEMPTS = 12;

export function retell(memory: SceneMemory, seed: number, facts: SceneFacts, attempt: number): string {
  const ages = agesFrom(memory.heard, facts.number);
  const own = memory.heard.find(({ number }) => number === facts.number);
  const turns = ((Math.max(1, Math.floor(attempt) || 1) - 1) % MOST_ATTEMPTS) + 1;
  // Earlier wordings are shunned but not barred: a fact may have only one way left to be said.
  let wording = { text: "", marks: own?.marks ?? word(facts, seedFor(seed, facts.number, 0), new Map()).marks };
  const shunned: Mark[][] = [];
  for (let turn = 1; turn <= turns; turn++) {
    shunned.push(wording.marks);
    wording = word(facts, seedFor(seed, facts.number, turn), ages, shunned);
  }
  if (own) own.retold = wording.marks;
  return wording.text;
}

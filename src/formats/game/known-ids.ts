import { suggestion } from "../../figures/suggest.ts";
import { type KeyPath, Mistake, quoted } from "../schema/mistake.ts";
import { knownWord } from "../schema/spelling.ts";
import { terrainOfWords } from "./terrain-words.ts";

/** The one of `known` that was typed. `what` is what they are: "an affliction". */
export function knownId(typed: string, known: readonly string[], what: string, path: KeyPath): string {
  const id = knownWord(typed, known);
  if (id === undefined) throw new Mistake(path, `${quoted(typed)} is not ${what}.`, suggestion(typed, known));
  return id;
}

/** A loose word such as "woods" is not taken for a terrain, since its kinds differ in speed; but it gets a guess. */
export function knownTerrain(typed: string, known: readonly string[], path: KeyPath): string {
  const guess = typed.includes("-") || knownWord(typed, known) ? undefined : terrainOfWords(typed);
  if (guess) throw new Mistake(path, `${quoted(typed)} is not a terrain.`, `Did you mean "${guess}"?`);
  return knownId(typed, known, "a terrain", path);
}

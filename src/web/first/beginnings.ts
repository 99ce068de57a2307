import type { Source } from "../../campaign/commands.ts";
import type { Extras, Land } from "../importing/sorting.ts";

export const anySeed = (): number => 1 + Math.floor(Math.random() * 99_999);

export const anyRegion = (): Source => ({
  from: "generator",
  seed: anySeed(),
  cols: 30,
  rows: 22,
  climate: "temperate",
});

export const NO_EXTRAS: Extras = { keys: [], tables: [], parties: [] };

/** A campaign that is being made. `serial` changes with its land. */
export interface Beginning {
  land: Land;
  /** Those that the GM has yet to look over. */
  extras: Extras;
  serial: number;
}

/** With no map, a key is one; and with no key either, the GM's tables and characters are given a region. */
export function withBrought(before: Beginning | undefined, land: Land | undefined, brought: Extras): Beginning {
  const { keys, tables, parties } = before?.extras ?? NO_EXTRAS;
  const extras = {
    keys: [...brought.keys, ...keys],
    tables: [...tables, ...brought.tables],
    parties: [...parties, ...brought.parties],
  };
  if (land) return { land, extras, serial: (before?.serial ?? 0) + 1 };
  if (before) return { ...before, extras };
  const [key, ...others] = extras.keys;
  return { land: key ? { from: "file", ...key } : anyRegion(), extras: { ...extras, keys: others }, serial: 1 };
}

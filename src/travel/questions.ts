import type { Part } from "../dice/roll.ts";
import type { Encounter } from "./events.ts";

export const DECISIONS = ["veer", "encounter"] as const;
export type Decision = (typeof DECISIONS)[number];

export const STOPS = ["encounter", "discovery", "lost", "arrival", "shortage", "collapse"] as const;
export type Stop = (typeof STOPS)[number];

/** The faces of one roll, from a real die or by the GM's word. */
export interface GivenFaces {
  key: string;
  faces: number[];
  source: "real" | "gm";
}

/** How an order is played at the table. With none of this, it runs to its end by itself. */
export interface Asking {
  /** Kinds of roll to ask real dice for; "*" is every kind. */
  dice?: string[];
  /** What the GM decides, in place of the default. */
  decisions?: Decision[];
  /** What pauses the order, until `next` carries on with it. */
  stops?: Stop[];
  /** Faces settled beforehand. This is how a roll is overruled: take the order back, and give it again with these. */
  faces?: GivenFaces[];
}

export interface AskedRoll {
  key: string;
  kind: string;
  who?: string;
  rule: string;
  count: number;
  sides: number;
  modifiers: Part[];
  dcParts?: Part[];
}

export type Question =
  | { type: "dice"; rolls: AskedRoll[] }
  /** W15: the party is lost; which way does it veer? */
  | { type: "veer"; key: string }
  /** C17: before the players see it. `others` are the names of what else its table holds. */
  | { type: "encounter"; key: string; encounter: Encounter; others: string[] };

export type Answer =
  /** Rolls that are left out are asked for again. Without `faces`, Sixwatch rolls it. */
  | { type: "dice"; rolls: { key: string; faces?: number[] }[] }
  /** Degrees to the right, or below 0 to the left. Left out, it is rolled. */
  | { type: "veer"; degrees?: number }
  /** "withhold" keeps it, for the GM to tell in other words. To replace it, `name` is one of the table's entries, or the GM's own words. */
  | { type: "encounter"; choice: "keep" | "withhold" | "reroll" | "drop" | "replace"; name?: string };

/** Thrown by a step that cannot go on without an answer. The runner catches it. */
export class Suspension {
  constructor(readonly question: Question) {}
}

// The shapes of the generator's writing. A note is read aloud, so it holds no slots and gives nothing away. A secret
// may hold {man} and {woman}, each a new person, {near}, the nearest other settlement, and {town}, the nearest town.
import type { Climate, SiteKind } from "../../world.ts";
import type { Situation } from "../land/country.ts";
import type { Card } from "../stock.ts";

export interface Line extends Card {
  text: string;
}

export interface SiteCard extends Card {
  /** A name, or a pattern for one. */
  name: string;
  kind: SiteKind;
  /** Feet. */
  height?: number;
  note: string;
  secret: string;
}

export const NOT_DESERT: readonly Climate[] = ["temperate", "cold"];
export const NOT_COLD: readonly Climate[] = ["temperate", "desert"];
export const OPEN: readonly Situation[] = ["plain", "steppe", "moor", "tundra", "waste", "hills"];
export const HIGH: readonly Situation[] = ["hills", "mountains"];
export const FIRM: readonly Situation[] = [...OPEN, "forest"];

/** Lines that are all true of the same places. */
export const lines = (where: Card, texts: readonly string[]): Line[] => texts.map((text) => ({ ...where, text }));

/** A list written as one string, for words too many to give a line each. */
export const list = (text: string): string[] => text.trim().split(/\s*[,\n]\s*/);

// Words that several parts of the screen share.
import type { GmView } from "../../campaign/gm-view.ts";
import { capitalised, counted, directionName, placeName } from "../../story/words.ts";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];

export function periodName({ period }: GmView): string {
  if (period.kind === "turn") return period.number === 1 ? "day turn" : "night turn";
  const ordinal = ORDINALS[period.number - 1];
  return ordinal ? `${ordinal} watch` : `watch ${period.number}`;
}

export function dayName({ day: today }: GmView, day: number): string {
  return day <= today ? "today" : day === today + 1 ? "tomorrow" : `on day ${day}`;
}

export const isBound = ({ standing }: GmView): boolean => standing.to !== undefined || standing.heading !== undefined;

export function courseName({ standing: { heading, to, follow }, goals }: GmView): string {
  const along = follow ? ` by ${follow}` : "";
  if (typeof heading === "number") return `Bearing ${Math.round(heading)}°${along}`;
  if (heading !== undefined) return capitalised(directionName(heading)) + along;
  return to === undefined ? "Staying here" : `To ${placeName(goals.at(-1)?.name ?? to)}${along}`;
}

/** In pounds, or in items (D17). */
export function loadName({ rules, outfit }: GmView, load: number): string {
  return rules === "day" && outfit.encumbrance === "items" ? counted(Math.ceil(load), "item") : `${Math.ceil(load)} lb`;
}

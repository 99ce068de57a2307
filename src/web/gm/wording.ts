// Words that several parts of the screen share.
import type { GmView } from "../../campaign/gm-view.ts";
import { capitalised, directionName, placeName } from "../../story/words.ts";

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"];

export function periodName({ period }: GmView): string {
  if (period.kind === "turn") return period.number === 1 ? "day turn" : "night turn";
  const ordinal = ORDINALS[period.number - 1];
  return ordinal ? `${ordinal} watch` : `watch ${period.number}`;
}

/** Never 0% or 100% for what could still go the other way. */
export function percent(odds: number): string {
  const sure = odds < 1e-9 || odds > 1 - 1e-9;
  return `${sure ? Math.round(odds * 100) : Math.min(99, Math.max(1, Math.round(odds * 100)))}%`;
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

// W5: a rota as the GM edits it: who is on guard in each hour, with "" for nobody.
import type { Tonight } from "../../../planning/tonight.ts";

export type Rota = readonly string[];

export interface Slot {
  who: string;
  hour: number;
}

export function rotaOf({ from, until, shifts }: Tonight): Rota {
  return Array.from({ length: Math.max(1, Math.round(until - from)) }, (_, hour) => {
    const middle = from + hour + 0.5;
    return shifts.find((shift) => shift.from <= middle && middle < shift.until)?.who ?? "";
  });
}

/** A tap gives the hour to that person, or takes it from them. */
export const tapped = (rota: Rota, { who, hour }: Slot): Rota => rota.with(hour, rota[hour] === who ? "" : who);

/**
 * A drag from a shift moves it, with the others closing up so that no hour is left open; dropped on another's row, it
 * becomes theirs. A drag from a sleeping hour draws a new shift.
 */
export function dragged(rota: Rota, from: Slot, to: Slot): Rota {
  if (rota[from.hour] !== from.who) {
    const [first, last] = [Math.min(from.hour, to.hour), Math.max(from.hour, to.hour)];
    return rota.map((who, hour) => (hour >= first && hour <= last ? from.who : who));
  }
  const start = rota.findLastIndex((who, hour) => hour < from.hour && who !== from.who) + 1;
  const after = rota.findIndex((who, hour) => hour > from.hour && who !== from.who);
  const length = (after < 0 ? rota.length : after) - start;
  const moved = Math.max(0, Math.min(rota.length - length, start + to.hour - from.hour));
  return rota.toSpliced(start, length).toSpliced(moved, 0, ...Array<string>(length).fill(to.who));
}

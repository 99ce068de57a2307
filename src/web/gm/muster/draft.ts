// The party as it is being edited.
import type { GmView, MemberView } from "../../../campaign/gm-view.ts";
import type { MemberEntry, VehicleEntry } from "../../../travel/sheets.ts";

/** `key` follows a member through changes of name and place. */
export interface Drafted {
  key: number;
  entry: MemberEntry;
}

export function entryOf({ rules }: GmView, member: MemberView): MemberEntry {
  const { name, sheet, wounds, report, abilityDamage, afflictions } = member;
  const tired =
    rules === "watch"
      ? { nonlethal: report.nonlethal, sleepless: report.fatigue?.includes("sleep") ?? false }
      : { exhaustion: report.exhaustion };
  return { ...sheet, was: name, wounds, abilityDamage, afflictions: afflictions.map(({ id }) => id), ...tired };
}

export const vehiclesOf = ({ vehicles }: GmView): VehicleEntry[] =>
  vehicles.map(({ moves: _moves, ...entry }) => entry);

/** Nonlethal damage is kept by its cause, which setting it again would lose, so it is sent only if it has changed. */
export function asOrdered(view: GmView, entry: MemberEntry): MemberEntry {
  const before = view.members.find(({ name }) => name === entry.was);
  return before?.report.nonlethal === entry.nonlethal ? { ...entry, nonlethal: undefined } : entry;
}

export const isAnimal = ({ animal, kind, rider }: MemberEntry): boolean => animal ?? (kind ?? rider) !== undefined;

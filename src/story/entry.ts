import type { Roll } from "../dice/roll.ts";
import type { Hex } from "../hex/hex.ts";
import type { Encounter, Speed, View } from "../travel/events.ts";

export type JournalKind =
  /** A day's heading. */
  | "day"
  /** To be read aloud. */
  | "scene"
  /** What the party sets about. */
  | "order"
  /** Bookkeeping. */
  | "line"
  | "roll"
  /** What the map says of a hex, a region or a site. */
  | "key"
  | "encounter"
  | "warning"
  /** An abbreviated journey (D22). */
  | "summary";

/** All that a scene is made from. None of it says where the party really is. */
export interface SceneFacts {
  when: "morning" | "evening";
  view: View;
  /** The view at the scene before. */
  last: View | null;
}

/** One item of the journal: plain JSON, stored and shown as it is. */
export interface JournalEntry {
  /** Hours since the trip began. */
  at: number;
  day: number;
  /** "14:30" under the watch rules, "toward noon" under the day rules. */
  time: string;
  kind: JournalKind;
  text: string;
  /**
   * The players must not see it. Of an entry that is not secret they may see `at`, `day`, `time`, `kind` and `text`;
   * the other fields are always the GM's.
   */
  secret: boolean;
  /** Routine, so a screen may fold it away. */
  quiet?: true;
  /** The working behind the text, such as how a speed comes about. */
  detail?: string;
  rolls?: Roll[];
  speed?: Speed;
  hex?: Hex;
  encounter?: Encounter;
  scene?: SceneFacts;
}

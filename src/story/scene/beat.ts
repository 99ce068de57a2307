import type { Condition } from "./conditions.ts";
import type { Topic } from "./corpus/topics.ts";

/** What is true of the thing that a sentence is about. */
export const TRAITS = [
  "site",
  "feature",
  "tall",
  "low",
  "broad",
  "country",
  "near",
  "afar",
  "distant",
  "told",
  "untold",
  "cleared",
  "unwooded",
] as const;
export type Trait = (typeof TRAITS)[number];

/** What one sentence has to say, before it has words. */
export interface Beat {
  /** The first of these that has a sentence to spare gives it. */
  topics: Topic[];
  slots?: Record<string, string>;
  plural?: boolean;
  traits?: Trait[];
}

/** All that a scene is worded from. None of it says where the party really is. */
export interface SceneFacts {
  /** Counts the campaign's scenes. */
  number: number;
  when: "morning" | "evening";
  conditions: Condition[];
  beats: Beat[];
}

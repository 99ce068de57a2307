// The odds in a preview, in the words that a GM would use.
import type { Preview, Risk } from "../../../planning/rehearsal.ts";
import type { RulesetId } from "../../../travel/game.ts";
import { percent } from "../wording.ts";

/** Rolls that are told by their chance of success. */
const AIMS: Record<string, string> = {
  navigation: "to hold course",
  landmark: "to tell the landmark",
  north: "to find north",
  course: "to set a new course",
  track: "to find their tracks",
  stealth: "to shake off pursuit",
  recognize: "to realise",
  forage: "to forage",
  hunt: "to find game",
  search: "to find something",
};

/** Rolls that are told by their chance of harm. */
const TRIALS: Record<string, string> = {
  march: "Forced march",
  exposure: "Travel in this weather",
  hunger: "Hunger",
  thirst: "Thirst",
  rations: "Short rations",
};

export interface Told {
  text: string;
  risks: Risk[];
}

const byKind = (risks: Risk[], words: Record<string, string>): [string, Risk[]][] =>
  Object.entries(words)
    .map(([kind, said]): [string, Risk[]] => [said, risks.filter((risk) => risk.kind === kind)])
    .filter(([, found]) => found.length > 0);

const allPass = (risks: Risk[]): number => risks.reduce((odds, risk) => odds * risk.odds, 1);

/** It is enough that one forager, or one who doubts the way, succeeds. */
const anyPass = (risks: Risk[]): number =>
  1 - risks.flatMap(({ rolls }) => rolls).reduce((odds, roll) => odds * (1 - roll.odds), 1);

export function aimsIn({ risks, hopes }: Preview): Told[] {
  const tell = (among: Risk[], odds: typeof allPass): Told[] =>
    byKind(among, AIMS).map(([aim, found]) => ({ text: `${percent(odds(found))} ${aim}`, risks: found }));
  return [...tell(risks, allPass), ...tell(hopes, anyPass)];
}

export function harmOdds(rules: RulesetId, risks: Risk[]): string {
  return `${percent(1 - allPass(risks))} that someone is ${rules === "watch" ? "hurt" : "exhausted"}`;
}

export function trialsIn(rules: RulesetId, { risks }: Preview): Told[] {
  return byKind(risks, TRIALS).map(([trial, found]) => ({ text: `${trial}: ${harmOdds(rules, found)}`, risks: found }));
}

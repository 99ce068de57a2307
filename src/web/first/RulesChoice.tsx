import type { ReactElement } from "react";
import type { RulesetId } from "../../travel/game.ts";
import { OneOf } from "../ui/choices.tsx";
import type { Option } from "../ui/fields.tsx";

const RULESETS: Option<RulesetId>[] = [
  { value: "watch", label: "Watch rules", hint: "Pathfinder 1e and other d20 games: six watches a day" },
  { value: "day", label: "Day rules", hint: "5e and games like it: lighter, and told as a story" },
];

export function RulesChoice(props: { value: RulesetId; onChange: (rules: RulesetId) => void }): ReactElement {
  return (
    <div className="rules-choice">
      <OneOf label="Ruleset" bare listed options={RULESETS} {...props} />
    </div>
  );
}

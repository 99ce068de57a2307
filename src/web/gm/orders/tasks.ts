// W22, D10: the tasks on offer, and who has which.
import { taskName } from "../../../story/words.ts";
import type { RulesetId } from "../../../travel/game.ts";
import { TASKS, type Task, type Tasks } from "../../../travel/orders.ts";
import { optionsOf } from "../../ui/choices.tsx";
import type { Option } from "../../ui/fields.tsx";

const FORAGING = TASKS.filter((task) => task.startsWith("forage"));
const OFFERED: Record<RulesetId, readonly Task[]> = {
  watch: [...FORAGING, "navigate", "search", "other", "idle"],
  day: TASKS,
};

export const taskOptions = (rules: RulesetId): Option<Task | "">[] => [
  { value: "", label: "As needed" },
  ...optionsOf(OFFERED[rules], taskName),
];

export function withTask(tasks: Tasks | undefined, name: string, task: Task | ""): Tasks {
  const others = Object.entries(tasks ?? {}).filter(([who]) => who !== name);
  return Object.fromEntries(task ? [...others, [name, task]] : others);
}

// What a Foundry actor has, which both systems keep alike.
import { systemOf } from "../text/foundry.ts";
import { isOff, isOn, itemsAt, numberAt, textAt } from "../text/loose.ts";
import { asName } from "../text/plain.ts";
import type { CharacterDraft } from "./character.ts";

export interface Item {
  id: string;
  name: string;
  type: string;
  data: unknown;
  effects: unknown[];
}

export function itemsOf(actor: unknown): Item[] {
  return itemsAt(actor, "items").map((item) => ({
    id: textAt(item, "_id"),
    name: asName(textAt(item, "name")),
    type: textAt(item, "type"),
    data: systemOf(item),
    effects: itemsAt(item, "effects"),
  }));
}

const GEAR = /^(weapon|equipment|consumable|tool|loot|container|backpack)$/;
const POUNDS_TO_A_KILO = 2.2;

/**
 * The weight of the gear that is carried, without what is in a bag of holding. It is not made the `load`: few
 * tables keep a sheet's weights true, and it holds the food and water that the party's supplies count again.
 */
export function remarkOnLoad(draft: CharacterDraft, items: Item[]): void {
  const isWeightless = ({ data }: Item): boolean =>
    isOn(data, "capacity.weightless") || itemsAt(data, "properties").includes("weightlessContents");
  const weightless = new Set(items.filter(isWeightless).map(({ id }) => id));
  const pounds = items
    .filter(
      ({ type, data }) =>
        GEAR.test(type) && !isOff(data, "carried") && !weightless.has(textAt(data, "container") || "none"),
    )
    .map(({ data }) => {
      const each = numberAt(data, "weight.value") ?? numberAt(data, "weight") ?? 0;
      return each * (numberAt(data, "quantity") ?? 1) * (textAt(data, "weight.units") === "kg" ? POUNDS_TO_A_KILO : 1);
    })
    .filter((weight) => weight > 0);
  const load = Math.round(pounds.reduce((sum, weight) => sum + weight, 0));
  if (load > 0) draft.leaveOut(`${load} lb of gear (set "load" to count it)`);
}

// The active effects by which a dnd5e actor's feats and gear change its figures.
import { isOff, isOn, itemsAt, textAt } from "../text/loose.ts";
import { asName } from "../text/plain.ts";
import { type Term, totalOf } from "./character.ts";
import type { Item } from "./items.ts";

export interface Change {
  /** The path of what it changes, within the actor's data. */
  key: string;
  mode: string;
  formula: string;
  source: string;
}

/** Foundry numbered its modes before it named them. */
const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

function isInUse({ data }: Item): boolean {
  const wantsAttuning =
    textAt(data, "attunement") === "1" || (textAt(data, "attunement") === "required" && !isOn(data, "attuned"));
  return !isOff(data, "equipped") && !wantsAttuning;
}

/** Lasting changes only: a spell that runs out in a minute is nothing to a journey. */
export function changesOf(actor: unknown, items: Item[]): Change[] {
  const own = itemsAt(actor, "effects");
  // Before version 11, an item's effects were copied to its actor.
  const copied = new Set(own.map((effect) => textAt(effect, "origin").split(".").at(-1)));
  const lent = items
    .filter((item) => isInUse(item) && !(item.id && copied.has(item.id)))
    .flatMap(({ effects }) => effects.filter((effect) => isOn(effect, "transfer")));
  const isLasting = (effect: unknown): boolean =>
    !isOn(effect, "disabled") &&
    !["seconds", "rounds", "turns", "value"].some((unit) => Number(textAt(effect, `duration.${unit}`)) > 0);
  return [...own, ...lent].filter(isLasting).flatMap((effect) =>
    [...itemsAt(effect, "changes"), ...itemsAt(effect, "system.changes")].map((change) => ({
      key: textAt(change, "key")
        .replace(/^(system|data)\./, "")
        .replace(".speeds.", "."),
      mode: textAt(change, "type") || (MODES[Number(textAt(change, "mode"))] ?? ""),
      formula: textAt(change, "value"),
      source: asName(textAt(effect, "name") || textAt(effect, "label")) || "an effect",
    })),
  );
}

/** Terms, with one more for each change to them. */
export function changed(terms: Term[], changes: Change[], amountOf: (change: Change) => number | undefined): Term[] {
  const all = [...terms];
  let total = totalOf(terms);
  for (const change of changes.toSorted((a, b) => MODES.indexOf(a.mode) - MODES.indexOf(b.mode))) {
    const amount = amountOf(change);
    if (amount === undefined) continue;
    const results = [
      total + amount,
      total * amount,
      total + amount,
      Math.min(total, amount),
      Math.max(total, amount),
      amount,
    ];
    const next = results[MODES.indexOf(change.mode)] ?? total;
    all.push([next - total, change.source]);
    total = next;
  }
  return all;
}

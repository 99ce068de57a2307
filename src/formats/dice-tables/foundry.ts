// Foundry's RollTable.
import { documentsIn, textOfFoundry } from "../text/foundry.ts";
import { asNumber, itemsAt, textAt, valueAt } from "../text/loose.ts";
import type { DiceRow, FoundTable } from "./table.ts";

const HIGHEST_ROLL = 1_000_000;

const isRollTable = (value: unknown): boolean =>
  itemsAt(value, "results").some((result) => Array.isArray(valueAt(result, "range")));

/** To version 12 the words are in `text`. From 13 they are in `name` and `description`. */
function wordsOf(result: unknown): string {
  const [text = "", name = "", description = ""] = ["text", "name", "description"].map((key) =>
    textOfFoundry(textAt(result, key)),
  );
  const words = text || (description.startsWith(name) ? description : [name, description].filter(Boolean).join(": "));
  const link = ["collection", "documentCollection", "documentUuid"].map((key) => textAt(result, key)).join();
  return words && link.includes("RollTable") ? `Roll on ${name || words}` : words;
}

/** Results that share a range are drawn together, so they are one row. */
function rowsOf(table: unknown): DiceRow[] {
  const rows = new Map<string, { from: number; to: number; texts: string[] }>();
  for (const result of itemsAt(table, "results")) {
    const [low, high = low] = itemsAt(result, "range").slice(0, 2).map(asNumber);
    if (low === undefined || high === undefined || Math.max(Math.abs(low), Math.abs(high)) > HIGHEST_ROLL) continue;
    const [from, to] = [Math.round(Math.min(low, high)), Math.round(Math.max(low, high))];
    const row = rows.get(`${from} ${to}`) ?? { from, to, texts: [] };
    row.texts.push(wordsOf(result));
    rows.set(`${from} ${to}`, row);
  }
  return [...rows.values()].map(({ from, to, texts }) => ({ from, to, text: texts.filter(Boolean).join("; ") }));
}

export function foundryTables(data: unknown, fileName: string): FoundTable[] {
  return documentsIn(data, isRollTable).map((table) => ({
    name: textAt(table, "name") || fileName,
    dice: textAt(table, "formula"),
    rows: rowsOf(table),
  }));
}

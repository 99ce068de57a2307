// The tables of some files, as the GM is offered them.

import type { DiceTable } from "../../formats/dice-tables/table.ts";
import type { Table } from "../../world/tables.ts";
import { freeName } from "../ui/free-name.ts";
import type { Read } from "./sorting.ts";

export interface Offer {
  table: Table;
  /** As the file has it. Sixwatch's own tables have only weights. */
  printed?: DiceTable;
  chosen: boolean;
}

export const hasGround = ({ regions, terrains, everywhere }: Table): boolean =>
  everywhere || regions.length + terrains.length > 0;

/** Each has a name unlike those `taken`, so that no import writes over a table. A long book's are not all ticked. */
export function offersOf(
  readings: readonly Read<"tables">[],
  taken: readonly string[],
  regions: readonly string[],
): Offer[] {
  const used = taken.map((name) => ({ name }));
  const free = (wanted: string): string => {
    const name = freeName(wanted, used);
    used.push({ name });
    return name;
  };
  return readings.flatMap(({ tables, rolled }) => {
    const names = new Map(tables.map(({ name }) => [name, free(name)]));
    return tables.map((read, at): Offer => {
      const words = [read.name, ...read.regions].join("\n").toLowerCase();
      const named = regions.filter((region) => words.includes(region.toLowerCase()));
      const table = {
        ...read,
        name: names.get(read.name) ?? read.name,
        regions: named,
        // "Hagwood" names a region, and only sounds like a forest.
        terrains: named.length > 0 && rolled.length > 0 ? [] : read.terrains,
        entries: read.entries.map((row) =>
          "table" in row ? { ...row, table: names.get(row.table) ?? row.table } : row,
        ),
      };
      return { table, printed: rolled[at], chosen: tables.length <= 3 || hasGround(table) };
    });
  });
}

/** Those chosen, and any that they call, which come with no ground of their own. */
export function tablesOf(offers: readonly Offer[]): Table[] {
  const tables = offers.filter(({ chosen }) => chosen).map(({ table }) => table);
  for (const { entries } of tables) {
    for (const row of entries) {
      if (!("table" in row) || tables.some(({ name }) => name === row.table)) continue;
      const called = offers.find(({ table }) => table.name === row.table)?.table;
      if (called) tables.push({ ...called, regions: [], terrains: [], everywhere: false });
    }
  }
  return tables;
}

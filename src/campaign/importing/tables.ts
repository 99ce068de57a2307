// The GM's own tables, among those of a campaign that is being made.
import { rulebookFor } from "../../rules/start.ts";
import type { Setting } from "../../travel/setup.ts";
import type { Table } from "../../world/tables.ts";
import type { Draft } from "../editing/draft.ts";
import { addTable, checkCalls, preferTable } from "../editing/tables.ts";

/** Each takes its ground from the tables that had it, but not from another that comes with it. */
export function tablesWith(setting: Setting, added: readonly Table[]): Table[] {
  const { world, tables } = setting;
  const { figures } = rulebookFor(setting);
  const draft: Draft = {
    world,
    tables: [...tables],
    places: [],
    figures,
    newSiteId: () => "",
    remarks: [],
    noted: new Set(),
  };
  for (const table of added) {
    addTable(draft, { edit: "add-table", table, replace: true });
    preferTable(draft, { edit: "prefer-table", name: table.name });
  }
  for (const table of added) addTable(draft, { edit: "add-table", table, replace: true });
  checkCalls(draft);
  return draft.tables;
}

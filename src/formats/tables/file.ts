import type { Table } from "../../world/tables.ts";
import { check } from "../schema/check.ts";
import { fields, list } from "../schema/groups.ts";
import type { KeyPath } from "../schema/mistake.ts";
import { isMapping, valueUnder } from "../schema/spelling.ts";
import type { YamlFile } from "../text/yaml.ts";
import { tableSchema } from "./schema.ts";

/** A table with where it was written, since what it names can be checked only once all else is read. */
export interface WrittenTable {
  table: Table;
  yaml: YamlFile;
  path: KeyPath;
  entriesPath: KeyPath;
}

const tables = list(tableSchema, undefined, 1);
const underKey = fields({ tables }, {}).transform((file) => file.tables);

export function writtenAt(yaml: YamlFile, path: KeyPath, table: Table): WrittenTable {
  return { table, yaml, path, entriesPath: [...path, "entries"] };
}

/** A file of one table, or of a list of them, which may stand under `tables`. */
export function tablesIn(yaml: YamlFile): WrittenTable[] {
  const keyed = isMapping(yaml.value) && valueUnder(yaml.value, "tables") !== undefined;
  const read = yaml.reading(() => check(keyed ? underKey : tables, yaml.value ?? [], "the list of tables"));
  return read.map((table, at) => writtenAt(yaml, keyed ? ["tables", at] : [at], table));
}

import { readdirSync } from "node:fs";
import type { Table } from "../../world/tables.ts";
import { contentPath } from "../content.ts";
import { readText } from "../text-file.ts";
import { YamlFile } from "../yaml/file.ts";
import { tablesIn } from "./file.ts";

let read: Table[] | undefined;

/** The tables that come with Sixwatch. They are read once, and shared: do not change them. */
export function builtInTables(): Table[] {
  read ??= readdirSync(contentPath("tables"))
    .filter((name) => name.endsWith(".yaml"))
    .sort()
    .map((name) => contentPath(`tables/${name}`))
    .flatMap((file) => tablesIn(new YamlFile(readText(file), file)))
    .map(({ table }) => table);
  return read;
}

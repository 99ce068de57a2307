import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Table } from "../../world/tables.ts";
import { readText } from "../file/bytes.ts";
import { builtPath, contentPath } from "../file/shipped.ts";
import { YamlFile } from "../text/yaml.ts";
import { tablesIn } from "./file.ts";

/** Left by the build, since parsing the YAML takes longer than the rest of a start. */
const PARSED = builtPath("formats/tables/built-in.json");

interface Parsed {
  /** What it was parsed from. It serves only while the files still say that. */
  texts: string[];
  tables: Table[];
}

function parse(earlier?: Parsed): Parsed {
  const files = readdirSync(contentPath("tables"))
    .filter((name) => name.endsWith(".yaml"))
    .sort()
    .map((name) => contentPath(`tables/${name}`));
  const texts = files.map((file) => readText(file));
  if (earlier?.texts.join() === texts.join()) return earlier;
  const written = files.flatMap((file, at) => tablesIn(new YamlFile(texts[at] ?? "", file)));
  return { texts, tables: written.map(({ table }) => table) };
}

export const storeBuiltInTables = (): void => writeFileSync(PARSED, JSON.stringify(parse()));

let read: Table[] | undefined;

/** The tables that come with Sixwatch. They are read once, and shared: do not change them. */
export function builtInTables(): Table[] {
  read ??= parse(existsSync(PARSED) ? JSON.parse(readFileSync(PARSED, "utf8")) : undefined).tables;
  return read;
}

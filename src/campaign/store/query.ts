// Reads rows without letting libsql decode their text: on a byte that is not UTF-8 it ends the whole process, so one
// damaged file would keep the GM from every campaign.
import { isUtf8 } from "node:buffer";
import type Sqlite from "libsql";

export type Query = (values: unknown[]) => object[];

function decoded(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  throw Object.assign(new Error("text that is not UTF-8"), { code: "SQLITE_CORRUPT" });
}

/** Text is fetched as bytes, with a last column whose bits say which cells were text. A blob is an ArrayBuffer. */
export function queryFor(sqlite: Sqlite.Database, sql: string): Query {
  const plain = sqlite.prepare(sql);
  if (/^PRAGMA/.test(sql)) return (values) => plain.all(values) as object[];
  const names = plain.columns().map(({ name }) => name);
  const each = (written: (cell: string, at: number) => string, between = ","): string =>
    names.map((_, at) => written(`c${at}`, at)).join(between);
  const cells = each((cell) => `iif(typeof(${cell}) = 'text', CAST(${cell} AS BLOB), ${cell})`);
  const bits = each((cell, at) => `((typeof(${cell}) = 'text') << ${at})`, "+");
  // With no join or order of its own, the outer query keeps the order of the inner.
  const statement = sqlite
    .prepare(`WITH asked (${each(String)}) AS (${sql}) SELECT ${cells}, ${bits} FROM asked`)
    .raw();
  const cellOf = (row: unknown[], at: number): unknown => {
    const cell = row[at];
    if (!Buffer.isBuffer(cell)) return cell;
    return ((row.at(-1) as number) >> at) & 1 ? decoded(cell) : new Uint8Array(cell).buffer;
  };
  return (values) =>
    (statement.all(values) as unknown[][]).map((row) =>
      Object.fromEntries(names.map((name, at) => [name, cellOf(row, at)])),
    );
}

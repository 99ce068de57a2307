import { expect, test } from "vitest";
import { layKeyOver } from "../../src/formats/map/key/lay.ts";
import { KEY_CSV, KEY_MARKDOWN, numbered, readAs, TABLE_MARKDOWN } from "./samples.ts";

const mapOf = (text: string) => numbered(readAs("map", text).reading.world);

test("a hex's rows are merged, and its description is secret", () => {
  expect(mapOf(KEY_CSV)).toEqual({
    terrain: { "0101": "forest-medium", "0102": "hills-rugged", "0210": "glass" },
    keys: {
      "0101": { secret: "A well, and three crows." },
      "0102": { secret: "Sheep.\nA shepherd." },
      "0210": { secret: "Shards." },
    },
    sites: ["0101 Oakby, obvious village"],
    paths: [],
  });
  expect(readAs("map", KEY_CSV).reading.unmatched).toEqual([{ word: "glass", line: 5 }]);
});

const delimited = (mark: string): string => KEY_CSV.replace(/,(?! )/g, mark);

test.each([
  ["semicolons", delimited(";")],
  ["tabs", delimited("\t")],
  ["a byte-order mark and CRLF", `\ufeff${KEY_CSV.replaceAll("\n", "\r\n")}`],
  ["a title and blank rows", `Hex key, by me\n\n${delimited(";").replaceAll("\n", "\n;;;\n\n")}`],
  ["another header", KEY_CSV.replace(/.*/, "HEX #,TERRAIN,town,notes")],
  ["eaten zeros", KEY_CSV.replace(/^0/gm, "")],
  ["a merged cell", KEY_CSV.replace("0102,,,", ",,,")],
  ["x and y beside an id", KEY_CSV.replace("Hex", "id,x,y").replace(/^(\d\d)(\d\d)/gm, "1111,$1,$2")],
  [
    "a Markdown table",
    delimited(" | ")
      .replaceAll('"', "")
      .replace(/^(.+)$/gm, "| $1 |")
      .replace("\n", "\n|-|-|-|-|\n\n"),
  ],
])("%s make no difference", (_, text) => {
  expect(mapOf(text)).toEqual(mapOf(KEY_CSV));
});

test("with no header, the columns are told by their cells", () => {
  const { reading } = readAs("map", KEY_CSV.replace(/.*\n/, ""));
  expect(numbered(reading.world)).toMatchObject({ terrain: mapOf(KEY_CSV).terrain, keys: mapOf(KEY_CSV).keys });
  expect(reading.guessed[0]).toMatch(/column 1 is the hex, column 2 is the terrain, column 4 is the description/);
});

test.each([
  ["A1\nAB12", ["A1", "AB12"]],
  ["01.01\n01.10", ["01.01", "01.10"]],
  ["1.01\n1.1", ["01.01", "01.10"]],
  ["7\n101\n102", ["0007", "0101", "0102"]],
  ["1001\n120003", ["001001", "120003"]],
])("the key's own numbers are kept: %j", (numbers, kept) => {
  expect(Object.keys(mapOf(`hex,terrain\n${numbers.replace(/$/gm, ",hills")}`).terrain).sort()).toEqual(kept);
});

test("a stray quote costs no other row", () => {
  const { reading } = readAs("map", KEY_CSV.replace('crows."', "crows."));
  expect(numbered(reading.world).keys).toEqual(mapOf(KEY_CSV).keys);
  expect(reading.warnings).toContain("A quote is not closed at the end of its cell, so check the row: line 2.");
});

test("Markdown headings", () => {
  expect(mapOf(KEY_MARKDOWN)).toMatchObject({
    terrain: { "0101": "forest-dense", "0102": "hills-gentle", "0201": "swamp" },
    keys: {
      "0101": { secret: "A hut on legs.\n1000 gp lie under it.\nRumours\nShe is away." },
      "0201": { secret: "Eels." },
    },
    sites: ["0101 Hag Wood, hidden place"],
  });
});

test.each([
  "- **0101** Forest: a well.\n  - It is dry.\n- 0102: A lone oak, on a mound.\n\nThe end.",
  "0101. Forest. a well.\nIt is dry.\n\n0102. A lone oak, on a mound.",
  "0101 Forest: a well.\nIt is dry.\n0102 A lone oak, on a mound.",
])("list items and paragraphs, where no terrain is not plains: %j", (text) => {
  const { terrain, keys } = mapOf(text);
  expect(terrain).toEqual({ "0101": "forest-medium", "0102": "blank" });
  expect(keys).toEqual({ "0101": { secret: "a well.\nIt is dry." }, "0102": { secret: "A lone oak, on a mound." } });
});

test("a note with a key and tables is read as either", () => {
  const note = KEY_MARKDOWN + TABLE_MARKDOWN;
  expect(readAs("map", note).reading.leftOut.at(-1)).toMatch(/also holds tables.*: Forest by night, Omens\./);
  expect(readAs("tables", note, { prefer: "tables" }).rolled).toHaveLength(2);
});

test("laid over a map, a key names its sites and leaves the map itself alone", () => {
  const { world } = readAs("map", "0101 swamp village\n0102 hill").reading;
  const before = structuredClone(world);
  const { key } = readAs("map", KEY_CSV);
  if (!key) throw new Error("It is no key.");
  const laid = layKeyOver(world, key);
  expect(numbered(laid.world)).toMatchObject({ terrain: { "0101": "swamp" }, sites: ["0101 Oakby, obvious village"] });
  expect(laid.leftOut).toEqual([
    "The map's terrain was kept where the key differs: 0101.",
    "Entries off the map were left out: 0210.",
  ]);
  const opened = numbered(layKeyOver(world, key, { open: true, repaint: true }).world);
  expect([opened.terrain["0101"], opened.keys["0102"]]).toEqual(["forest-medium", { note: "Sheep.\nA shepherd." }]);
  expect(world).toEqual(before);
});

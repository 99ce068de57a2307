import { expect, test } from "vitest";
import { DND5E, KEY_CSV, PASTED } from "../formats/samples.ts";
import { folderOf, sixwatch } from "./sixwatch.ts";

const inspect = (content: string, ...flags: string[]) =>
  sixwatch(folderOf({ file: content }), "inspect", "file", ...flags);

test("a map shows what was guessed and left out, and takes assignments", () => {
  expect(inspect(KEY_CSV).stdout).toMatch(/"glass" +line 5\n\nGuessed\n.*flat-topped.*\n\nLeft out\n.*17 of 20/);
  const { hexes, unmatched } = JSON.parse(inspect(KEY_CSV, "--json", "--terrain", "Glass=badlands").stdout);
  expect([hexes.at(-1), unmatched]).toEqual([
    { at: "0210", terrain: "badlands", source: "Glass", secret: "Shards." },
    [],
  ]);
  expect(inspect(KEY_CSV, "--terrain", "glass")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("WORD=TERRAIN"),
  });
});

test("a table keeps its own dice and ranges", () => {
  const [table] = JSON.parse(inspect(PASTED, "--json").stdout).tables;
  expect([table.dice, table.rows.at(-1)]).toEqual(["1d100", { from: 51, to: 100, text: "Thick fog" }]);
});

test("a character shows its working", () => {
  expect(inspect(JSON.stringify(DND5E)).stdout).toMatch(/survival +8 +from 2 \(WIS\) \+ 6 \(expertise\)/);
});

import { expect, test } from "vitest";
import { chancesOf, chooseTable, type Table } from "../../src/world/tables.ts";
import { read, refusalOf } from "./trips.ts";

function chosen(tables: Table[], terrain: string, dark = false): Table | undefined {
  return chooseTable(tables, { region: undefined, terrain, family: terrain.replace(/-.*/, ""), dark });
}

test("with nothing said, the built-in tables are rolled", () => {
  const { encounters, tables } = read("").setting;
  expect([encounters, chosen(tables, "forest-dense")?.name]).toEqual([true, "Forest by day"]);
  expect(read("encounters: None").setting.encounters).toBe(false);
});

test("a list of encounters is the only table", () => {
  const { tables } = read("encounters: [2d4 wolves, { name: Ogre, size: Large }]").setting;
  expect(tables).toHaveLength(1);
  expect(chosen(tables, "moor")?.entries).toEqual([
    { name: "2d4 wolves", kind: "creatures", size: "medium", weight: 1 },
    { name: "Ogre", kind: "creatures", size: "large", weight: 1 },
  ]);
});

test("a list reaches a built-in table only by calling it", () => {
  const { tables } = read("encounters: [Ogre, { table: omens }]").setting;
  const table = chosen(tables, "forest-dense") as Table;
  expect(table.name).toBe("This trip");
  expect(chancesOf(tables, table).choices.length).toBeGreaterThan(5);
});

test("a GM's table outranks a built-in one that fits more closely", () => {
  const files = { "own.yaml": "- { name: Woods, terrains: Forest, entries: [Owl] }" };
  const { tables } = read(
    "tables: [own.yaml, { name: Dark, everywhere: yes, when: night, entries: [Bat] }]",
    files,
  ).setting;
  const names = [chosen(tables, "forest-dense"), chosen(tables, "moor"), chosen(tables, "moor", true)];
  expect(names.map((table) => table?.name)).toEqual(["Woods", "Moor by day", "Dark"]);
});

const chain = Array.from(
  { length: 11 },
  (_, at) => `- { name: T${at}, entries: [${at < 10 ? `table: T${at + 1}` : "End"}] }`,
);

test.each([
  [
    "- name: A\n  entries:\n    - Owl\n    - table: B\n- { name: B, entries: [table: A] }",
    'line 5: Tables call each other in a cycle: "B" → "A" → "B". Take out one of those calls.',
  ],
  [
    chain.join("\n"),
    `line 1: Tables call each other over 10 deep: ${chain.map((_, at) => `"T${at}"`).join(" → ")}. Take out one of those calls.`,
  ],
  [
    "name: A\nentries:\n  - table: Forrest by day",
    'line 3: "Forrest by day" is not a table. Did you mean "Forest by day"?',
  ],
  [
    "tables:\n  - { name: A, regions: [Fens], entries: [Owl] }",
    'line 2: "Fens" is not a region of the map. There are none to choose from.',
  ],
  ["- { name: A, terrains: [swmap], entries: [Owl] }", 'line 1: "swmap" is not a terrain. Did you mean "swamp"?'],
  [
    "- { name: A, entries: [{ name: Adder, affliction: snakebit }] }",
    'line 1: "snakebit" is not an affliction. Did you mean "snakebite"?',
  ],
  [
    "- { name: A, entries: [999d6 rats] }",
    'line 1: "name" in entry 1 holds dice that cannot be rolled, "999d6". Use 1 to 100 dice, of 1 to 1,000 sides.',
  ],
  [
    "- { name: A, entries: [{ name: Elk, meat: lots }] }",
    'line 1: "meat" in entry 1 cannot be "lots". Write dice, such as 2d6 or 1d4×10.',
  ],
  [
    "- { name: A, entries: [Owl] }\n- { name: a, entries: [Bat] }",
    'line 2: Two tables are named "a". Give each a name of its own.',
  ],
])("a mistake in a table: %#", (text, message) => {
  expect(refusalOf(() => read("tables: own.yaml", { "own.yaml": text }))).toBe(`own.yaml, ${message}`);
});

import { expect, test } from "vitest";
import { terrainOfWords } from "../../src/formats/game/terrain-words.ts";
import { BUILT_IN_TERRAINS } from "../../src/world/terrain.ts";

test.each([
  ["Flat Forest Deciduous", "forest-medium"],
  ["Classic/Flat Forest Evergreen Heavy", "forest-dense"],
  ["light_deciduous_forest", "forest-sparse"],
  ["Mountains Forest Jungle", "mountains"],
  ["Farmland/Hills", "hills-gentle"],
  ["Cliffs/Hills", "hills-rugged"],
  ["Cliffs/Forest", "forest-medium"],
  ["Plains, King's Highway", "plains"],
  ["Water Ocean", "sea"],
  ["Water Kelp Forest", "sea"],
  ["mountain lake", "mountains"],
  ["wooded marshes", "swamp"],
  ["Flat Desert Sandy", "desert-dunes"],
  ["semi-arid desert", "desert-semi-arid"],
  ["tall grass", "tall-grass"],
  ["snow fields", "tundra"],
  ["open fields", "plains"],
  ["lava field", undefined],
  ["Flat Obsidian", undefined],
  ["seance office", undefined],
  ["", undefined],
])("%j is %s", (words, terrain) => {
  expect(terrainOfWords(words)).toBe(terrain);
});

test("a terrain's id means that terrain", () => {
  expect(BUILT_IN_TERRAINS.map((id) => terrainOfWords(id.toUpperCase()))).toEqual(BUILT_IN_TERRAINS);
});

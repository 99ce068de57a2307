// The kinds of site and of path that other programs' words mean.
import type { PathKind, SiteKind } from "../../world/world.ts";
import { wordTable } from "./terrain-words.ts";

/** Feet. No file gives heights, and these are the buildings that stand above the trees. */
export const HEIGHTS: Partial<Record<SiteKind, number>> = { keep: 60, castle: 80, tower: 100 };

export const siteKindOf = wordTable<SiteKind>([
  ["ruin", "ruin ruined"],
  ["city", "city metropolis"],
  ["town", "town"],
  ["village", "village"],
  ["city", "capital"],
  ["castle", "castle palace citadel fortress"],
  ["keep", "keep fort stronghold outpost garrison"],
  ["hamlet", "thorp thorpe hamlet house hut cottage farmstead homestead manor"],
  ["inn", "inn tavern"],
  ["tower", "tower watchtower lighthouse"],
  ["shrine", "shrine temple cathedral chapel church abbey monastery law chaos"],
  ["cave", "cave cavern dungeon"],
  ["lair", "lair"],
  ["camp", "camp"],
  ["stones", "stone monument monolith needle"],
  ["tomb", "tomb crypt graveyard cemetery barrow pyramid"],
  ["mine", "mine mining"],
  ["peak", "named_peak volcano"],
  ["bridge", "bridge ford"],
  ["spring", "spring oasis"],
  ["place", "battle gate"],
]);

/** The kind of route that a path's type means. Cliffs, canyons and borders are none. */
export const pathKindOf = wordTable<PathKind>([
  ["poor-trail", "poor-trail"],
  ["road", "road highway"],
  ["trail", "trail track path footpath"],
  ["river", "river stream creek brook canal"],
]);

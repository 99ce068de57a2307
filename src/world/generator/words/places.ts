// Patterns for names that are made the same way in every climate.
import type { PathKind } from "../../world.ts";
import type { ShapeName } from "../land/outline.ts";
import { list } from "./cards.ts";

export const PATH_NAMES: Record<PathKind, string[]> = {
  river: ["the {River}"],
  road: list(`the {Thing} Road, the {Look} Road, {Family}'s Road, the Salt Road, the Post Road, the Toll Road
    the Carriers' Road, the Tithe Road, the {Thing} Way, the Made Road`),
  trail: list(`the {Thing} Track, the {Thing} Path, {Family}'s Way, the Pedlars' Way, the Drove, the Coffin Path
    the Long Way Round, the {Look} Track, the Bride's Walk, the Packway`),
  "poor-trail": list(
    `the Old {Thing} Road, {Family}'s Mistake, the Lost Road, the {Look} Trod, the Cairns, the Old Line`,
  ),
};

export const WORLD_NAMES: Record<ShapeName, string[]> = {
  coast: ["The {town} Coast", "{town} and the Back Country"],
  gulf: ["The Gulf of {town}", "{town} Bay"],
  peninsula: ["The {town} Peninsula", "{town} and the Land's End"],
  isthmus: ["The Neck of {town}", "{town} Between the Seas"],
  island: ["The Isle of {town}", "{town} and Its Island"],
  basin: ["The {town} Basin", "{town} and the Lake Country"],
  inland: ["The Marches of {town}", "The Country Beyond {town}"],
};

// The terrain that a colour most often stands for on a hex map.
import type { BuiltInTerrain } from "../../world/terrain.ts";
import { type Tone, toneOf, unlikeness } from "./colours.ts";

/** Each in the strong colours of mapping programs, and in the washes of a painted map. */
const USUAL: [BuiltInTerrain, ...colours: number[]][] = [
  ["plains", 0xe6e1b4, 0xb7d98b, 0xa0d76b, 0xe5f29b, 0xcde39b, 0xffffff],
  ["steppe", 0xe8dbae],
  ["desert-arid", 0xeed5a6, 0xffe680, 0xf5e08c, 0xe3bea3],
  ["badlands", 0xe0bc9a, 0xcd7f3c, 0xb5533c],
  ["forest-sparse", 0xc6d09b],
  ["forest-medium", 0xb3c490, 0x77904c, 0x6aa84f, 0x8fbc5a],
  ["forest-dense", 0x98b085, 0x2d6a2d, 0x3f7d3a, 0x2d501a],
  ["hills-gentle", 0xddd2a0, 0xe8ce59, 0xc9b46a, 0xebe785],
  ["hills-rugged", 0xd0bb8f, 0xb0a060],
  ["mountains", 0xd2c5ad, 0xb27f00, 0x8b6b47, 0x999999, 0x666666, 0xb0b0b0],
  ["moor", 0xd1c4b1, 0xa58fb0],
  ["swamp", 0xb8c4a5, 0x6f9487, 0x84ce93, 0x556b55],
  ["tundra", 0xe4e6dc, 0xe0f0f5],
  ["lake", 0xa0c5cb, 0x8cb2d8, 0x9fd4f0],
  ["sea", 0xa9c5c6, 0x1c86ee, 0x336699, 0x4a90d0, 0x1b3a6b],
];

export function suggestedTerrain([light, red, yellow]: Tone): BuiltInTerrain {
  const away = (colour: number): number =>
    unlikeness([light, red, yellow, 0], toneOf(colour >> 16, (colour >> 8) & 255, colour & 255));
  return USUAL.map(([terrain, ...colours]) => ({ terrain, away: Math.min(...colours.map(away)) })).reduce((a, b) =>
    b.away < a.away ? b : a,
  ).terrain;
}

import { type Hex, hexDistance, neighbours } from "../../../hex/hex.ts";

/** The two hexes that an edge lies between. */
export type Edge = readonly [Hex, Hex];

/** The water at the far end of a river's last edge, if it is not on either bank. */
function mouthOf(last: Edge | undefined, before: Edge | undefined, isWater: (hex: Hex) => boolean): Hex[] {
  if (!last) return [];
  const atEnd = (hex: Hex): boolean => hexDistance(hex, last[1]) === 1 && !before?.includes(hex);
  return neighbours(last[0]).filter(atEnd).filter(isWater).slice(0, 1);
}

/** A river along edges as one through hexes. It keeps to one bank while it can, and to land until its mouth. */
export function riverThrough(edges: Edge[], isLand: (hex: Hex) => boolean, isWater: (hex: Hex) => boolean): Hex[] {
  const through: Hex[] = [];
  edges.forEach((edge, at) => {
    const last = through.at(-1);
    if (last !== undefined && edge.includes(last)) return;
    const worth = (hex: Hex): number => (isLand(hex) ? 2 : 0) + (edges[at + 1]?.includes(hex) ? 1 : 0);
    through.push(worth(edge[1]) > worth(edge[0]) ? edge[1] : edge[0]);
  });
  if (isWater(through.at(-1) ?? 0) || isWater(through[0] ?? 0)) return through;
  // The file does not say which end is downstream.
  const mouth = edges.at(-1)?.find(isWater) ?? mouthOf(edges.at(-1), edges.at(-2), isWater)[0];
  return mouth === undefined ? [...mouthOf(edges[0], edges[1], isWater), ...through] : [...through, mouth];
}

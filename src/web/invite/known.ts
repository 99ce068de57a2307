import { useMemo } from "react";
import { type Hex, hexOf } from "../../hex/hex.ts";
import { usePlayers } from "./players.ts";

/** The true hexes that are on the players' map, wherever they have drawn them. */
export function useKnownHexes(): ReadonlySet<Hex> {
  const { chunks, desk } = usePlayers() ?? {};
  return useMemo(() => {
    if (!chunks || !desk) return new Set();
    const known = new Set(
      Object.values(chunks).flatMap((hexes) => hexes.map(({ hex }) => hex + desk.origin - hexOf(0, 0))),
    );
    for (const hex of desk.misdrawn) known.delete(hex);
    for (const hex of desk.strays) known.add(hex);
    return known;
  }, [chunks, desk]);
}

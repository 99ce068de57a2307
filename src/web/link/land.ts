import { useMemo } from "react";
import type { LandView } from "../../campaign/gm-view.ts";
import type { Land, MapSite } from "../map/props.ts";

/** The land as the map takes it. Its arrays last as long as the server's do, so the map keeps its drawing. */
export function useMapLand(land: LandView, sites: readonly MapSite[]): Land {
  const { grid, hexMiles, palette, regions, paths } = land;
  const terrain = useMemo(() => new Uint8Array(land.terrain), [land.terrain]);
  const region = useMemo(() => new Uint16Array(land.region), [land.region]);
  return { grid, hexMiles, palette, regions, paths, terrain, region, sites };
}

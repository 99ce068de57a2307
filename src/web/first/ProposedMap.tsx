import { type ReactElement, useMemo } from "react";
import type { LandView } from "../../campaign/gm-view.ts";
import type { Hex } from "../../hex/hex.ts";
import { parseHexNumber } from "../../hex/numbering.ts";
import { centreOf } from "../../hex/plane.ts";
import { withHoles } from "../importing/holes.ts";
import { useMapLand } from "../link/land.ts";
import { useTheme } from "../look/theme.ts";
import { HexMap } from "../map/HexMap.tsx";

interface Props {
  land: LandView;
  /** A hex number or a site's name. */
  start?: string;
  /** Words that have no terrain yet. */
  unmatched?: readonly string[];
  /** Hexes to pick out from the rest. */
  lit?: readonly Hex[];
  onChoose?: (hex: Hex) => void;
}

/** The land of a campaign that is yet to be made. Players may be looking on, so hidden sites are left off. */
export function ProposedMap({ land, start, unmatched, lit, onChoose }: Props): ReactElement {
  const { known, underlay } = useMemo(() => withHoles(land, unmatched), [land, unmatched]);
  const sites = land.sites
    .filter(({ visibility }) => visibility !== "hidden")
    .map((site) => ({ ...site, secret: false }));
  const hex =
    start === undefined
      ? undefined
      : (land.sites.find(({ name }) => name === start)?.hex ?? parseHexNumber(land.grid, start));
  const party = hex === undefined ? undefined : { at: centreOf(land.grid.orientation, hex) };
  return (
    <HexMap
      land={useMapLand(known, sites)}
      underlay={underlay}
      inSight={lit}
      theme={useTheme()}
      party={party}
      opensWhole
      onSelect={onChoose}
    />
  );
}

import type { Numbering } from "../../../hex/grid.ts";
import type { SiteKind, Visibility } from "../../../world/world.ts";
import type { Remarked } from "../../file/remarks.ts";

/** One row or heading of a key. A hex may have several. */
export interface KeyEntry {
  col: number;
  row: number;
  line: number;
  /** The file's own words. */
  terrain?: string;
  region?: string;
  site?: { name: string; kind?: SiteKind; visibility?: Visibility; height?: number };
  /** Secret, unless the GM opens the whole key. */
  description?: string;
  /** What the file marks as for the players, or as for the GM alone. */
  note?: string;
  secret?: string;
}

/** A hex key, before it is on any map. It is plain data. */
export interface KeyReading extends Remarked {
  file: string;
  name: string;
  /** "CSV", "TSV" or "Markdown". */
  format: string;
  numbering: Numbering;
  entries: KeyEntry[];
}

import type { Grid } from "../../hex/grid.ts";
import { frameAround } from "../map/builder.ts";
import type { Sheet } from "./sheet.ts";

export function frameOf({ hexes, options }: Sheet, file: string): Grid {
  const orientation = options.has("horizontal") ? "pointy" : "flat";
  return { orientation, shifted: options.has("swap-even-odd") ? "odd" : "even", ...frameAround(hexes, file) };
}

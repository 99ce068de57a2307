import type { Grid } from "../../hex/grid.ts";
import { MOST_COLS_OR_ROWS } from "../../world/world.ts";
import { BadFile } from "../bad-file.ts";
import type { Sheet } from "./sheet.ts";

/** A hex number has at most four digits to a half. */
const HIGHEST_NUMBER = 9999;

function spanOf({ hexes }: Sheet, file: string, half: "col" | "row"): [first: number, count: number] {
  const noun = half === "col" ? "column" : "row";
  let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const { [half]: number, line } of hexes) {
    least = Math.min(least, number);
    most = Math.max(most, number);
    if (most - least >= MOST_COLS_OR_ROWS) {
      const reason = `With this hex the map runs from ${noun} ${least} to ${most}, and the most is 1,000 ${noun}s.`;
      throw new BadFile({ file, line }, reason, "Check its number, or split the map.");
    }
    if (Math.abs(number) > HIGHEST_NUMBER) {
      const reason = `This hex is in ${noun} ${number}, and hex numbers stop at ${HIGHEST_NUMBER}.`;
      throw new BadFile({ file, line }, reason, "Check its number, or number the map from 01.");
    }
  }
  // Adding 0 turns the -0 of "-00" into 0.
  return [least + 0, most - least + 1];
}

/** The smallest grid that holds the file's hexes, under their own numbers. */
export function frameOf(sheet: Sheet, file: string): Grid {
  const [firstCol, cols] = spanOf(sheet, file, "col");
  const [firstRow, rows] = spanOf(sheet, file, "row");
  const orientation = sheet.options.has("horizontal") ? "pointy" : "flat";
  return { orientation, shifted: sheet.options.has("swap-even-odd") ? "odd" : "even", firstCol, firstRow, cols, rows };
}

import { type Hex, hexRing } from "../../hex/hex.ts";

/** A hex and all within `radius` of it. */
export const areaAround = (middle: Hex, radius: number): Hex[] =>
  Array.from({ length: radius + 1 }, (_, ring) => hexRing(middle, ring)).flat();

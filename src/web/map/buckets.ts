import type { Point } from "../../hex/plane.ts";
import { type Box, holds } from "./view.ts";

const SIZE = 8;
const keyOf = (col: number, row: number): number => col * 8192 + row;

/** Things on the plane, sorted into squares so that those in view are found without looking at the rest. */
export class Buckets<Thing extends Point> {
  private readonly squares = new Map<number, Thing[]>();

  constructor(things: Iterable<Thing>) {
    for (const thing of things) {
      const key = keyOf(Math.floor(thing.x / SIZE), Math.floor(thing.y / SIZE));
      const square = this.squares.get(key);
      if (square) square.push(thing);
      else this.squares.set(key, [thing]);
    }
  }

  within(box: Box): Thing[] {
    const found: Thing[] = [];
    for (let col = Math.floor(box.left / SIZE); col * SIZE <= box.right; col++) {
      for (let row = Math.floor(box.top / SIZE); row * SIZE <= box.bottom; row++) {
        for (const thing of this.squares.get(keyOf(col, row)) ?? []) if (holds(box, thing)) found.push(thing);
      }
    }
    return found;
  }
}

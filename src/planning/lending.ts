// To learn what a party needs, it is never let go short: what it lacks at each day's end is lent, and noted.

import { tidy } from "../hex/plane.ts";
import type { Game } from "../travel/game.ts";
import { addToStock, STOCKS, type Stock } from "../travel/stock.ts";

export type Amounts = Record<Stock, number>;

export const NOTHING: Amounts = { food: 0, water: 0 };

/** Lends what today's rations take beyond what a stock holds. Gives that, and what will be left after them. */
function topUp(game: Game, stock: Stock, wanted: number): { lent: number; left: number } {
  const { supplies, outfit } = game.state;
  const held = supplies[stock];
  if (held === null) return { lent: 0, left: 0 };
  const left = held + outfit.conjure[stock] - tidy(wanted);
  if (left < 0) addToStock(game, stock, -left);
  return { lent: Math.max(0, -left), left: Math.max(0, left) };
}

/** Lends, and keeps no account. */
export const FREE_BOARD = {
  lend(game: Game, wanted: Amounts): void {
    for (const stock of STOCKS) topUp(game, stock, wanted[stock]);
  },
};

/** The account of one game. */
export class Lender {
  /** The least that the party would have had to set out with. */
  readonly needed: Amounts = { food: 0, water: 0 };
  private readonly owed: Amounts = { food: 0, water: 0 };

  /** The party is given this to carry, and containers for just so much water. */
  constructor(
    { state: { supplies } }: Game,
    private readonly packed: Amounts,
  ) {
    supplies.food = packed.food;
    supplies.water = packed.water;
    supplies.waterCapacity = packed.water;
  }

  lend(game: Game, wanted: Amounts): void {
    const { needed, owed, packed } = this;
    // Fresh water would have filled the containers, however many they were.
    if (game.state.today.watered) owed.water = 0;
    for (const stock of STOCKS) {
      const { lent, left } = topUp(game, stock, wanted[stock]);
      owed[stock] += lent;
      if (game.state.supplies[stock] !== null)
        needed[stock] = Math.max(needed[stock], packed[stock] + owed[stock] - left);
    }
  }
}

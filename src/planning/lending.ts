// To learn what a party needs, it is never let go short: what it lacks at each day's end is lent, and noted.
import type { Game, Ruleset, Turn } from "../travel/game.ts";
import { addToStock, STOCKS, type Stock, serving } from "../travel/supplies.ts";

export type Amounts = Record<Stock, number>;

export const NOTHING: Amounts = { food: 0, water: 0 };

/** What the day's rations take beyond what the stock holds. */
function lackOf(turn: Turn, stock: Stock): number {
  const { supplies, outfit } = turn.state;
  const held = supplies[stock];
  if (held === null) return 0;
  supplies[stock] = Number.POSITIVE_INFINITY;
  const { used } = serving(turn, stock);
  supplies[stock] = held;
  return Math.max(0, used - held - outfit.conjure[stock]);
}

/** Plays one game at a time by its own rules, but with loans. */
export class Lender {
  readonly ruleset: Ruleset;
  /** The least that this game would have had to set out with. */
  needed: Amounts = { ...NOTHING };
  private owed: Amounts = { ...NOTHING };
  private packed: Amounts = NOTHING;

  constructor(ruleset: Ruleset) {
    const endDay = (turn: Turn): void => {
      this.lend(turn);
      ruleset.endDay(turn);
      this.reckon(turn);
    };
    this.ruleset = { ...ruleset, endDay };
  }

  /** Opens a new account, for a party that carries this and has containers for just so much water. */
  open({ state: { supplies } }: Game, packed: Amounts): void {
    supplies.food = packed.food;
    supplies.water = packed.water;
    supplies.waterCapacity = packed.water;
    this.packed = packed;
    this.needed = { ...NOTHING };
    this.owed = { ...NOTHING };
  }

  private lend(turn: Turn): void {
    // Fresh water would have filled the containers, however many they were.
    if (turn.state.today.watered) this.owed.water = 0;
    for (const stock of STOCKS) {
      const lack = lackOf(turn, stock);
      addToStock(turn, stock, lack);
      this.owed[stock] += lack;
    }
  }

  private reckon({ state: { supplies } }: Turn): void {
    for (const stock of STOCKS) {
      const drawn = this.packed[stock] + this.owed[stock] - (supplies[stock] ?? this.packed[stock]);
      this.needed[stock] = Math.max(this.needed[stock], drawn);
    }
  }
}

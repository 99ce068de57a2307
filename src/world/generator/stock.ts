import type { Climate } from "../world.ts";
import type { Chance } from "./chance.ts";
import type { Situation } from "./land/country.ts";

/** A piece of writing, and where it would be true. */
export interface Card {
  /** Any one of these will do. Left out, it suits anywhere. */
  at?: readonly Situation[];
  /** Left out, it suits every climate. */
  in?: readonly Climate[];
}

/** Deals each card once before any is dealt twice. */
export class Stock<T extends Card> {
  private readonly cards: { card: T; dealt: number }[];

  constructor(
    cards: readonly T[],
    climate: Climate,
    private readonly repeats: boolean,
    chance: Chance,
  ) {
    const suited = cards.filter((card) => card.in?.includes(climate) ?? true);
    // A card that suits many places has many chances, so it starts further down, or it would be on every map.
    this.cards = suited
      .map((card) => ({ card, dealt: 0, place: chance.next() * (card.at?.length ?? 6) ** 0.7 }))
      .sort((a, b) => a.place - b.place);
  }

  /** For what a map can do without: nothing once the cards that suit are used up, unless the stock repeats. */
  draw(situation: readonly Situation[]): T | undefined {
    return this.repeats ? this.deal(situation) : this.take(situation, 1);
  }

  /** For what a map must have: the least used card that suits. */
  deal(situation: readonly Situation[]): T | undefined {
    return this.take(situation, Number.POSITIVE_INFINITY);
  }

  private take(situation: readonly Situation[], limit: number): T | undefined {
    let chosen: { card: T; dealt: number } | undefined;
    for (const entry of this.cards) {
      if (entry.dealt >= (chosen?.dealt ?? limit)) continue;
      if (entry.card.at?.some((one) => situation.includes(one)) ?? true) chosen = entry;
    }
    if (chosen) chosen.dealt++;
    return chosen?.card;
  }
}

// A forecast asks for the party's speed, loads and navigator at every stride, and they seldom change. Live play works
// them out each time, so the test that the two agree is also the test that nothing here goes stale.
import type { Happening } from "./events.ts";
import type { Game } from "./game.ts";

let spells = 0;

/** A number for a stretch of play in which the party and its orders stay as they are. */
export const newSpell = (): number => ++spells;

/** Something about the party may have changed. */
export function unsettle(game: Game): void {
  if (game.spell !== undefined) game.spell = newSpell();
}

const LEAVING_STEADY: ReadonlySet<Happening["type"]> = new Set([
  ...(["dawn", "weather", "found", "lost", "realised", "reoriented", "fixed", "halted"] as const),
  ...(["watered", "foraged", "acted", "shortage", "spells"] as const),
]);

/** What can happen with no change to the party or its orders. */
export const leavesSteady = (type: Happening["type"]): boolean => LEAVING_STEADY.has(type);

type Remembering = <G extends Game, Value>(workOut: (game: G) => Value) => (game: G) => Value;

/** Works an answer out again only when the number that stands for what it depends on has changed. */
function remembering(spellOf: (game: Game) => number): Remembering {
  return (workOut) => {
    let spell = 0;
    let value: ReturnType<typeof workOut>;
    return (game) => {
      if (game.spell === undefined) return workOut(game);
      const now = spellOf(game);
      if (now !== spell) {
        value = workOut(game);
        spell = now;
      }
      return value;
    };
  };
}

/** For what depends only on the party and its standing orders. The answer is shared: do not change it. */
export const steady = remembering((game) => game.spell as number);

const laden = { party: 0, food: 0.5, water: 0.5, spell: 0 };

function spellOfStock({ spell, state: { supplies } }: Game): number {
  const food = supplies.food ?? 0;
  const water = supplies.water ?? 0;
  if (laden.party !== spell || laden.food !== food || laden.water !== water) {
    laden.party = spell as number;
    laden.food = food;
    laden.water = water;
    laden.spell = newSpell();
  }
  return laden.spell;
}

/** The same, for what depends on the party's food and water too. */
export const steadyWithStock = remembering(spellOfStock);

// The ways in which a campaign's party could make its journey, to be forecast side by side.
import type { Game } from "../travel/game.ts";
import { MODES, type Mode, PACES, type StandingOrders } from "../travel/orders.ts";
import type { Route } from "./routes.ts";
import type { Venture } from "./runs.ts";

export interface Plan {
  /** Its route's place in the list of routes. */
  route: number;
  standing: StandingOrders;
  /** These are the orders that were asked about, not an alternative to them. */
  asked: boolean;
}

const modeName = (mode: readonly Mode[] | undefined): string => (mode ? mode.toSorted().join() || "normal" : "");

/** W9, D5: each mode or pace, and whether it is the one ordered. With no mode, a journey chooses its own. */
function mannersOf({ ruleset }: Game, ordered: StandingOrders): [manner: StandingOrders, asked: boolean][] {
  if (ruleset.id === "day") return PACES.map((pace) => [{ pace }, pace === (ordered.pace ?? "normal")]);
  const modes: (Mode[] | undefined)[] = [undefined, ...MODES.map((mode) => [mode])];
  const isOrdered = (mode: Mode[] | undefined): boolean => modeName(mode) === modeName(ordered.mode);
  if (!modes.some(isOrdered)) modes.push(ordered.mode);
  return modes.map((mode) => [{ mode }, isOrdered(mode)]);
}

export function plansFor(game: Game, ordered: StandingOrders, routes: readonly Route[]): Plan[] {
  const isOrdered = ({ kind }: Route): boolean => routes.length === 1 || kind === (ordered.route ?? "quickest");
  return routes.flatMap((route, at) =>
    mannersOf(game, ordered).map(([manner, asked]) => ({
      route: at,
      standing: { ...ordered, ...manner, route: isOrdered(route) ? ordered.route : route.kind },
      asked: asked && isOrdered(route),
    })),
  );
}

/** What the table's presses would come to under these standing orders, with nothing stopping for the GM. */
export function ventureUnder(standing: StandingOrders): Venture {
  return {
    orders: [
      { do: "set", standing },
      { do: "next", until: "event" },
    ],
    fromOutset: false,
  };
}

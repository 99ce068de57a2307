import { type Part, productOf } from "../../dice/roll.ts";
import { afflictedPace } from "../../travel/afflictions.ts";
import type { Speed } from "../../travel/events.ts";
import { boatOn, type Going, type Ground, slowestOf, wheelParts } from "../../travel/ground.ts";
import type { Burden } from "../../travel/load.ts";
import type { Mode } from "../../travel/orders.ts";
import { vehiclesOn } from "../../travel/party.ts";
import { BEATEN } from "../../world/land.ts";
import { conditionsOn, isCrossing } from "./conditions.ts";
import { isExhausted, isStaggered } from "./health.ts";
import { burdensOf, isLaden, ladenSpeed } from "./load.ts";
import type { WatchGame, WatchRules } from "./state.ts";

function base({ figures }: WatchGame, feet: number): Part {
  return { name: `${feet} ft`, value: feet / figures.speed.feetPerMph, figure: "speed.feetPerMph" };
}

/** W6, W11, W12: a member's own speed, in miles an hour. */
export function ownSpeed(game: WatchGame, burden: Burden<WatchRules>): Part[] {
  const { figures } = game;
  const { member } = burden;
  const parts = [base(game, member.speed)];
  if (member.speed > 0 && isLaden(figures, burden)) {
    parts.push({ name: "load", value: ladenSpeed(figures, member.speed) / member.speed, figure: "load.speed" });
  }
  if (isExhausted(game, member))
    parts.push({ name: "exhausted", value: figures.fatigue.exhaustedSpeed, figure: "fatigue.exhaustedSpeed" });
  if (isStaggered(member))
    parts.push({ name: "staggered", value: figures.fatigue.staggeredSpeed, figure: "fatigue.staggeredSpeed" });
  return [...parts, ...afflictedPace(game, member)];
}

/** C13: the party goes at the speed of its slowest walker or vehicle. */
function walkingSpeed(game: WatchGame): Speed {
  const paces = [
    ...burdensOf(game).map((burden) => ({ slowest: burden.member.name, parts: ownSpeed(game, burden) })),
    ...vehiclesOn(game, "wheels").map((vehicle) => ({ slowest: vehicle.name, parts: [base(game, vehicle.speed)] })),
  ].map((pace) => ({ ...pace, mph: productOf(pace.parts) }));
  const [first = { mph: 0, parts: [], slowest: "" }] = paces.sort((a, b) => a.mph - b.mph);
  return first.mph < (paces.at(-1)?.mph ?? 0) ? first : { mph: first.mph, parts: first.parts };
}

/** C8 */
function terrainPart({ figures }: WatchGame, { terrain, ways }: Ground): Part {
  const column = ways & BEATEN ? "road" : "trackless";
  const name = column === "road" ? `${terrain} by path` : `trackless ${terrain}`;
  return { name, value: figures.terrains[terrain]?.[column] ?? 1, figure: `terrains.${terrain}.${column}` };
}

/** W6: speed, times the terrain's factor, the mode's and every condition's. A boat goes at its own speed (C15). */
export function speedOn(game: WatchGame, ground: Ground, mode: readonly Mode[]): Speed {
  const { figures } = game;
  const boat = boatOn(game, ground);
  const walking = boat ? { parts: [base(game, boat.speed)], slowest: boat.name } : walkingSpeed(game);
  const parts = [
    ...walking.parts,
    ...(boat ? [] : [terrainPart(game, ground), ...wheelParts(game, ground)]),
    ...mode.flatMap((name) =>
      name === "normal" ? [] : [{ name, value: figures[name].speed, figure: `${name}.speed` }],
    ),
    ...conditionsOn(game, ground).map((id) => ({
      name: id,
      value: figures.conditions[id] ?? 1,
      figure: `conditions.${id}`,
    })),
  ];
  return { ...walking, parts, mph: productOf(parts) };
}

/** Routes need only what differs from one piece of ground to another. */
export function goingOf(game: WatchGame): Going {
  const { conditions, lifted } = game.state;
  const boat = slowestOf(vehiclesOn(game, "water"));
  const afloat = boat ? base(game, boat.speed).value / (walkingSpeed(game).mph || 1) : 0;
  return {
    key: `${afloat} ${conditions.includes("river-crossing")} ${lifted.includes("river-crossing")}`,
    factor: (ground) => {
      const crossing = isCrossing(game, ground) ? (game.figures.conditions["river-crossing"] ?? 1) : 1;
      return (
        crossing * (boatOn(game, ground) ? afloat : productOf([terrainPart(game, ground), ...wheelParts(game, ground)]))
      );
    },
  };
}

// What marching costs: forced hours, heavy loads and foul weather.
import { onTheHour } from "../../travel/clock.ts";
import { isOverloaded } from "../../travel/load.ts";
import { company, people } from "../../travel/party.ts";
import type { Attempt } from "../../travel/rolling.ts";
import { isStorm } from "../../world/weather.ts";
import { exhaust, saveOrTire } from "./exhaustion.ts";
import { burdensOf } from "./load.ts";
import type { DayGame, DayMember, DayTurn, Hardship } from "./state.ts";

/** How long the party can go before its pace changes, or an hour that costs something is completed. */
export function hoursToNextToll(game: DayGame, overloaded: DayMember[]): number {
  const { marched } = game.state.today;
  const { march, load } = game.figures;
  const tolls = overloaded.map(({ body }) => load.hours - body.overloaded).filter((hours) => hours > 0);
  return Math.min(Math.max(march.freeHours, Math.floor(marched) + 1) - marched, ...tolls);
}

export const overloadedOn = (game: DayGame, afloat: boolean): DayMember[] =>
  burdensOf(game, afloat)
    .filter(isOverloaded)
    .map(({ member }) => member);

/** D6: 11 for the ninth hour, and 1 more for each after. */
export function marchAttempt(
  { figures: { march } }: DayGame,
  who: DayMember,
  hour: number,
): Attempt & { who: DayMember } {
  const dc = [
    { name: "forced march", value: march.dc, figure: "march.dc" },
    { name: `hour ${hour}`, value: (hour - march.freeHours) * march.dcPerHour, figure: "march.dcPerHour" },
  ];
  return { kind: "march", rule: "D6", who, skill: "constitution", dc };
}

/** D6, D17, D18: everyone rolls as each forced hour is completed, animals too; a day over capacity needs no roll. */
export function takeToll(turn: DayTurn, marchedBefore: number, overloaded: DayMember[]): void {
  const { state, figures } = turn;
  const { marched } = state.today;
  for (const member of overloaded) {
    const before = member.body.overloaded;
    member.body.overloaded = onTheHour(before + marched - marchedBefore);
    if (before < figures.load.hours && member.body.overloaded >= figures.load.hours) exhaust(turn, member, "load");
  }
  const hour = Math.floor(marched);
  if (hour <= Math.max(Math.floor(marchedBefore), figures.march.freeHours)) return;
  const marchers = company(turn).filter(({ presence }) => presence === "present");
  saveOrTire(
    turn,
    "march",
    marchers.map((member) => marchAttempt(turn, member, hour)),
  );
}

function hardshipsOf({ state: { weather } }: DayGame): Hardship[] {
  const temperature: Hardship[] =
    weather.temperature === "mild" ? [] : [weather.temperature === "hot" ? "heat" : "cold"];
  return isStorm(weather.sky) ? [...temperature, "storm"] : temperature;
}

/** D9: travel in heat, cold or any storm is owed one roll a turn. */
export function braveTheWeather(turn: DayTurn): void {
  const { rules, period, manner } = turn.state;
  const hardships = hardshipsOf(turn);
  if (hardships.length === 0 || rules.exposedIn === period || manner === "abridged") return;
  rules.exposedIn = period;
  rules.exposure = hardships;
}

/** D9, C16: warm clothing spares a member the roll for cold. */
export function feels({ sheet, talents }: DayMember, hardship: Hardship): boolean {
  if (hardship === "cold") return !sheet.warmClothing && !talents.ignoreCold;
  return hardship === "storm" || !talents.ignoreHeat;
}

/** D9: the roll is made when the march ends, or the turn if that is sooner. */
export function rollExposure(turn: DayTurn): void {
  const hardships = turn.state.rules.exposure.splice(0);
  if (hardships.length === 0) return;
  const saves = people(turn).flatMap((who) => {
    const name = hardships.filter((hardship) => feels(who, hardship)).join(" and ");
    return name
      ? [
          {
            kind: "exposure" as const,
            rule: "D9",
            who,
            dc: [{ name, value: turn.figures.exposure.dc, figure: "exposure.dc" }],
          },
        ]
      : [];
  });
  saveOrTire(turn, "exposure", saves);
}

import type { Encounter } from "../../travel/events.ts";
import { amount, capitalised, counted, hours, listed } from "../amounts.ts";
import { plainName } from "../names.ts";
import { countsHours } from "../time.ts";
import { backedBy, dotted, secret, type Teller } from "./moment.ts";
import { secretNote } from "./places.ts";

/** The rolls that set an encounter up. */
export const STAGING = ["number", "distance", "surprise", "lookout", "stealth", "reaction", "meat"];

/** Tracks and weather are not met at a distance. */
const isAfar = ({ kind }: Encounter): boolean => kind !== "weather" && kind !== "tracks";

function watchers({ doing, guards }: Encounter): string | false {
  return doing === "rest" && (guards.length > 0 ? `${listed(guards)} on guard` : "nobody on guard");
}

/** C17: all of it is the GM's, who tells the players what they see of it. */
export const tellEncounter: Teller<"encounter"> = (event, moment) => {
  const { encounter } = event;
  const { name, text, distance, surprised, unnoticed, reaction, spotDc, meat, chase, affliction, hex } = encounter;
  const detail = dotted(
    isAfar(encounter) && `${distance} ft`,
    surprised && "party surprised",
    unnoticed && "party unnoticed",
    isAfar(encounter) && countsHours(moment.game) && `DC ${amount(spotDc)} to see`,
    reaction,
    meat !== undefined && `${counted(meat, "pound")} of meat${chase ? ` for a chase of ${hours(chase)}` : ""}`,
    affliction && `risk of ${plainName(affliction)}`,
    watchers(encounter),
  );
  const rolls = moment.takeCauses(event, STAGING);
  const told = text.toLowerCase().includes(name.toLowerCase()) ? capitalised(text) : `${capitalised(name)}: ${text}`;
  return [
    secret("encounter", told, { encounter, hex, ...backedBy(rolls), ...(detail && { detail }) }),
    ...secretNote(encounter.secret, { hex }),
  ];
};

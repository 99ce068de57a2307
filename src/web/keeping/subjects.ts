// What is on the GM's printed map, and on the players'.
import type { MapSubject } from "../../campaign/exports/files.ts";
import { miles } from "../../story/words.ts";
import { isUndiscovered } from "../gm/atlas/places.ts";
import type { Print } from "./print.ts";

const subtitle = (whose: string, day: number, hexMiles: number): string =>
  `${whose}  ·  day ${day}  ·  ${miles(hexMiles)} to a hex`;

function gmPrint({ view, land, track }: Extract<MapSubject, { kind: "map" }>): Print {
  const sites = [...land.sites, ...view.places].map((site) => ({ ...site, secret: isUndiscovered(view, site) }));
  const secrets = sites.some(({ secret }) => secret) ? "  ·  a dashed ring marks what is still hidden" : "";
  return {
    title: view.name,
    subtitle: subtitle("The GM’s map", view.day, land.hexMiles) + secrets,
    numbered: true,
    picture: {
      theme: "light",
      land: { ...land, terrain: new Uint8Array(land.terrain), region: new Uint16Array(land.region), sites },
      party: { at: view.position, believed: view.lost === "no" ? undefined : view.believed },
      track,
    },
  };
}

export const printOf = (subject: MapSubject): Print => gmPrint(subject as never);

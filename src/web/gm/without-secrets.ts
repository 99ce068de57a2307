// With secrets hidden the players' own screen takes the place of the map, the party and the journal. What is left of
// the GM's screen, its orders, cards and sheets, is handed this, and so cannot tell whether the party is lost.
import type { GmView } from "../../campaign/gm-view.ts";
import type { Outlook } from "../../planning/outlook.ts";
import type { Preview } from "../../planning/rehearsal.ts";
import type { Site } from "../../world/world.ts";
import type { Held } from "../link/held.ts";
import { isCharted } from "./atlas/places.ts";

/** A rehearsal is played on the true ground, so its miles, hours, odds and halts all tell of where the party is. */
const blank = ({ refusal, tries }: Preview): Preview => ({
  refusal,
  tries,
  doing: [],
  hours: 0,
  miles: 0,
  stretches: [],
  risks: [],
  hopes: [],
  harm: [],
  arrives: null,
  halt: null,
  unslept: [],
});

/** A party that knows it is lost knows what it can try. */
function waysBackOnly({ outlook }: GmView): Outlook | null {
  if (!outlook || outlook.waysBack.length === 0) return null;
  return {
    watch: blank(outlook.watch),
    day: blank(outlook.day),
    tonight: null,
    route: [],
    arrival: null,
    runsOut: [],
    waysBack: outlook.waysBack.map(({ how, preview }) => ({ how, preview: blank(preview) })),
  };
}

/** The reason for a refusal may name ground that the party does not know it is on. */
export const reasonToShow = (reason: string | undefined, hidden: boolean): string | undefined =>
  reason !== undefined && hidden ? "That cannot be done just now. Show secrets to see why." : reason;

export function withoutSecrets({ view, land, ...rest }: Held): Held {
  const charted = (sites: Site[]): Site[] => sites.filter((site) => isCharted(view, site));
  return {
    ...rest,
    land: { ...land, sites: charted(land.sites) },
    view: {
      ...view,
      position: view.believed,
      lost: view.lost === "aware" ? "aware" : "no",
      veer: 0,
      encounter: null,
      outlook: waysBackOnly(view),
      places: charted(view.places),
      tableHere: null,
      undoLabel: null,
      redoLabel: null,
    },
  };
}

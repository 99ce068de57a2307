// "Hide secrets" is this one function: the screen is handed less, and no part of it decides what to keep back.
import type { GmView, JournalItem, LandView } from "../../campaign/gm-view.ts";
import type { Outlook } from "../../planning/outlook.ts";
import type { Preview } from "../../planning/rehearsal.ts";
import type { Site } from "../../world/world.ts";
import type { Held } from "../link/held.ts";

const unkeyed = <Keyed extends { secret?: string }>({ secret: _secret, ...open }: Keyed) => open;

function knownSites(sites: Site[], { chartedSites, foundSites }: GmView): Site[] {
  return sites
    .filter(({ id, visibility }) => visibility === "known" || chartedSites.includes(id) || foundSites.includes(id))
    .map(unkeyed);
}

/** Odds, speeds and arrival all change once the party is lost, so none is shown whether it is or not. */
function plainOutlook(outlook: Outlook): Outlook {
  const blank = { miles: 0, stretches: [], risks: [], hopes: [], arrives: null, halt: null };
  const plain = (preview: Preview): Preview => ({ ...preview, ...blank });
  return {
    ...outlook,
    watch: plain(outlook.watch),
    day: plain(outlook.day),
    arrival: null,
    runsOut: [],
    waysBack: outlook.waysBack.map(({ how, preview }) => ({ how, preview: plain(preview) })),
  };
}

export function openEntries(items: readonly JournalItem[]): JournalItem[] {
  return items
    .filter(({ secret }) => !secret)
    .map(({ id, at, day, time, kind, text, quiet }) => ({ id, at, day, time, kind, text, quiet, secret: false }));
}

export function withoutSecrets({ view, land, rulebook, journal, track }: Held): Held {
  const keys = Object.entries(land.keys).map(([hex, key]) => [hex, unkeyed(key)]);
  const openLand: LandView = {
    ...land,
    sites: knownSites(land.sites, view),
    regions: land.regions.map(unkeyed),
    keys: Object.fromEntries(keys),
  };
  return {
    rulebook,
    land: openLand,
    journal: { ...journal, items: openEntries(journal.items) },
    track: track.map(({ believed, ...stretch }) => ({ ...stretch, points: believed ?? stretch.points })),
    view: {
      ...view,
      position: view.believed,
      lost: view.lost === "aware" ? "aware" : "no",
      veer: 0,
      encounter: null,
      outlook: view.outlook && plainOutlook(view.outlook),
      hexesInSight: [],
      places: knownSites(view.places, view),
      undoLabel: null,
      redoLabel: null,
    },
  };
}

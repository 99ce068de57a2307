// The map's key, as the party comes to it.
import { stirText } from "../../dice/seeded.ts";
import { hexNumber } from "../../hex/numbering.ts";
import { regionAt, type Site } from "../../world/world.ts";
import { miles } from "../amounts.ts";
import { directionName, placeName, siteNoun, terrainName } from "../names.ts";
import type { Narrator } from "../narrator.ts";
import { noteVisit } from "../scene/lookout.ts";
import { backedBy, type Draft, open, quietIf, secret, type Teller } from "./moment.ts";
import { scored } from "./rolls.ts";

const MOST_KEYED = 24;
const MOST_SIGHTINGS = 4;

/** A road that winds in and out of a region should not bring its notes each time. */
function isNews(narrator: Narrator, key: string): boolean {
  const hash = stirText(0, key);
  if (narrator.keyed.includes(hash)) return false;
  narrator.keyed = [...narrator.keyed, hash].slice(-MOST_KEYED);
  return true;
}

export const secretNote = (text: string | undefined, more?: Partial<Draft>): Draft[] =>
  text ? [secret("key", `Secret: ${text}`, more)] : [];

export const tellEntered: Teller<"entered"> = (event, { game, narrator }) => {
  const { hex, terrain, newRegion, note } = event;
  const { world } = game.land;
  const key = `${hexNumber(world.grid, hex)} ${terrainName(terrain)}${newRegion ? `, in ${placeName(event.region ?? "")}` : ""}`;
  const region = newRegion ? regionAt(world, hex) : undefined;
  // A region's name and note would tell a lost party where it is, so the GM chooses when to read them out.
  const told = region && isNews(narrator, `${region.name} ${region.note} ${region.secret}`) ? region : undefined;
  return [
    secret("key", told?.note ? `${key}. ${told.note}` : key, { hex, ...quietIf(!told && !note && !event.secret) }),
    ...secretNote(told?.secret, { hex }),
    ...(note ? [open("key", note)] : []),
    ...secretNote(event.secret, { hex }),
  ];
};

export const siteName = (site: Site): string => (site.unnamed ? siteNoun(site.kind).a : placeName(site.name));

export const tellSighted: Teller<"sighted"> = (_, moment) => {
  const sightings = moment.take("sighted").sort((a, b) => a.miles - b.miles);
  const named = sightings.map(({ site, bearing, miles: away }) =>
    away < 0.5
      ? `${siteName(site)}, close by`
      : `${siteName(site)}, ${miles(Math.round(away))} ${directionName(bearing)}`,
  );
  const more = named.splice(named.length > MOST_SIGHTINGS + 1 ? MOST_SIGHTINGS : named.length);
  const text = `Sighted ${[...named, ...(more.length > 0 ? [`and ${more.length} more`] : [])].join("; ")}`;
  return [open("line", text)];
};

export const tellFound: Teller<"found"> = (event, moment) => {
  const { site, again } = event;
  const { hex } = site;
  noteVisit(moment.narrator.scenes.last, site.id);
  if (again) return [open("key", `At ${site.unnamed ? siteNoun(site.kind).the : siteName(site)} again`)];
  const rolls =
    site.visibility === "hidden" ? moment.takeCauses(event, ["discover"], (roll) => roll.success === true) : [];
  const name = `${site.visibility === "hidden" ? "Discovered" : "At"} ${siteName(site)}`;
  return [
    ...rolls.map((roll) => secret("roll", `${scored(roll)}: found`, { ...backedBy([roll]), quiet: true })),
    open("key", site.note ? `${name}. ${site.note}` : name),
    ...secretNote(site.secret, { hex }),
  ];
};

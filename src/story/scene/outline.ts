// D21: what a scene will say, and in what order.
import { faceOf, stir } from "../../dice/seeded.ts";
import type { View } from "../../travel/events.ts";
import { BEATEN, WAY } from "../../world/land.ts";
import type { Beat } from "./beat.ts";
import type { Condition } from "./conditions.ts";
import type { Glance, Remark } from "./lookout.ts";
import { groundOf, lookOf } from "./subjects.ts";

const MOST_SENTENCES = 5;
const USUAL_SENTENCES = 4;

/** Sentences that belong together stay together, whichever part comes first. */
type Part = "weather" | "country" | "horizon";

interface Option {
  part: Part;
  beat: Beat;
  /** Worth a fifth sentence. */
  news: boolean;
  remark?: Remark;
}

export interface Outline {
  beats: Beat[];
  /** The remarks that there was room for. */
  made: Remark[];
}

function borderBeat(view: View, last: Glance | null): Beat | undefined {
  const [old, now] = [groundOf(last?.terrain ?? view.terrain), groundOf(view.terrain)];
  if (old.kind === now.kind) return undefined;
  return { topics: ["border"], slots: { old: old.the, new: now.within }, plural: old.plural ?? false };
}

/** The road or the river: whichever is new, or else each in its turn. */
function wayOption(view: View, last: Glance | null, holds: Set<Condition>, scene: number): Option | undefined {
  const present = [
    ...(holds.has("river") ? [{ topic: "river", bits: WAY.river } as const] : []),
    ...(holds.has("land") && view.ways & BEATEN ? [{ topic: "road", bits: BEATEN } as const] : []),
  ];
  const fresh = present.find(({ bits }) => !((last?.ways ?? 0) & bits));
  const way = fresh ?? present[(scene >> 1) % present.length];
  return way && { part: "country", beat: { topics: [way.topic] }, news: fresh !== undefined };
}

/** Snow on the ground, or else how the day feels. It is news when the sky's sentence might leave a change untold. */
function airOption(view: View, last: Glance | null, holds: Set<Condition>, scene: number): Option {
  const newCover = view.weather.cover !== last?.weather.cover;
  if (holds.has("snowy") && (newCover || scene % 3 !== 0)) {
    return { part: "country", beat: { topics: ["cover", "air"] }, news: newCover };
  }
  return { part: "weather", beat: { topics: ["air"] }, news: false };
}

export function outline(
  view: View,
  last: Glance | null,
  remarks: Remark[],
  conditions: Condition[],
  scene: number,
  seed: number,
): Outline {
  const holds = new Set(conditions);
  const chance = (salt: number, sides: number): boolean => faceOf(stir(stir(seed, scene), salt), sides) === 1;
  const sky: Option = {
    part: "weather",
    beat: { topics: holds.has("gale") ? ["gale", "sky"] : ["turn", "sky"] },
    news: true,
  };
  const border = borderBeat(view, last);
  const country: Option = { part: "country", beat: { topics: [lookOf(view.terrain)] }, news: !border };
  const sights = remarks.map((remark): Option => ({ part: "horizon", beat: remark.beat, news: remark.news, remark }));
  const outlook: Option[] =
    sights.length === 0 && (holds.has("empty") || view.shutIn) && (!last || chance(1, 2))
      ? [{ part: "horizon", beat: { topics: ["outlook"] }, news: false }]
      : [];
  const [air, way] = [airOption(view, last, holds, scene), wayOption(view, last, holds, scene)];
  const [first, ...others] = [...sights, ...outlook];
  const extras = [...others, ...(border ? [country] : []), ...(!way ? [air] : chance(2, 3) ? [air, way] : [way, air])];

  const needed = [
    sky,
    border ? ({ part: "country", beat: border, news: true } as Option) : country,
    ...(first ? [first] : []),
  ];
  const news = extras.filter((option) => option.news);
  const chosen = [...needed, ...news].slice(0, MOST_SENTENCES);
  // A scene that is all directions is a poor one, so what can be felt or touched comes before more of them.
  const rest = extras
    .filter((option) => !option.news)
    .sort((a, b) => Number(a.part === "horizon") - Number(b.part === "horizon"));
  const room = border || !last || chance(3, 3) ? MOST_SENTENCES : USUAL_SENTENCES;
  chosen.push(...rest.slice(0, Math.max(0, room - chosen.length)));

  const countryFirst = !holds.has("turned") && !holds.has("storm") && (border !== undefined || chance(4, 3));
  const parts: Part[] = countryFirst ? ["country", "weather", "horizon"] : ["weather", "country", "horizon"];
  const inOrder = parts.flatMap((part) =>
    [...needed, country, ...extras].filter(
      (option, at, all) => option.part === part && chosen.includes(option) && all.indexOf(option) === at,
    ),
  );
  return { beats: inOrder.map(({ beat }) => beat), made: chosen.flatMap(({ remark }) => remark ?? []) };
}

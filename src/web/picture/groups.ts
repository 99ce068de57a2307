// Hexes of like colour, in as many groups as are asked for.
import { meanOf, type Tone, unlikeness } from "./colours.ts";

export const MOST_GROUPS = 24;

export interface Group {
  cells: number[];
  tone: Tone;
}

/** `byCount[n]` has n groups, or as many as there are colours. Each list differs from the next by one group's splitting. */
export interface Groupings {
  byCount: Group[][];
  suggested: number;
}

function gathered(tones: readonly Tone[], centres: readonly Tone[]): Group[] {
  const members = centres.map((): number[] => []);
  tones.forEach((tone, cell) => {
    const distances = centres.map((centre) => unlikeness(tone, centre));
    members[distances.indexOf(Math.min(...distances))]?.push(cell);
  });
  return members.filter((cells) => cells.length > 0).map((cells) => groupOf(tones, cells));
}

const groupOf = (tones: readonly Tone[], cells: number[]): Group => ({
  cells,
  tone: meanOf(cells.map((cell) => tones[cell] as Tone)),
});

/** Many small groups. Each begins from the hex least like those before, so that one lake on a map gets its own. */
function finest(tones: readonly Tone[]): Group[] {
  const centres: Tone[] = [];
  let distances = tones.map(() => Number.POSITIVE_INFINITY);
  while (centres.length < 64) {
    const farthest = distances.reduce((best, each, at) => (each > (distances[best] ?? 0) ? at : best), 0);
    const tone = tones[farthest];
    if (!tone || (distances[farthest] ?? 0) < 0.7) break;
    centres.push(tone);
    distances = distances.map((each, at) => Math.min(each, unlikeness(tone, tones[at] as Tone)));
  }
  let groups = gathered(tones, centres);
  for (let round = 0; round < 5; round++) {
    groups = gathered(
      tones,
      groups.map(({ tone }) => tone),
    );
  }
  return groups;
}

/** A few odd hexes, under a town or a label, join a neighbour sooner than two broad terrains do. */
const costOf = (a: Group, b: Group): number =>
  unlikeness(a.tone, b.tone) * ((a.cells.length * b.cells.length) / (a.cells.length + b.cells.length)) ** 0.3;

/** Groups that cost more than this to join are likely two terrains. */
const DISTINCT = 7;
const MOST_SUGGESTED = 14;

export function groupingsOf(tones: readonly Tone[]): Groupings {
  let groups = finest(tones);
  const byCount: Group[][] = Array(MOST_GROUPS + 1).fill(groups.toSorted((a, b) => b.cells.length - a.cells.length));
  let suggested = 1;
  while (groups.length > 1) {
    const { a, b, cost } = groups
      .flatMap((one, at) => groups.slice(0, at).map((other) => ({ a: one, b: other, cost: costOf(one, other) })))
      .reduce((best, pair) => (pair.cost < best.cost ? pair : best));
    if (cost > DISTINCT) suggested = Math.max(suggested, Math.min(MOST_SUGGESTED, groups.length));
    groups = [...groups.filter((group) => group !== a && group !== b), groupOf(tones, [...a.cells, ...b.cells])];
    if (groups.length <= MOST_GROUPS) byCount[groups.length] = groups.sort((x, y) => y.cells.length - x.cells.length);
  }
  return { byCount, suggested };
}

/** The hexes that are most like their group as a whole, to stand for it. */
export const samplesOf = ({ cells, tone }: Group, tones: readonly Tone[], count: number): number[] =>
  cells.toSorted((a, b) => unlikeness(tones[a] as Tone, tone) - unlikeness(tones[b] as Tone, tone)).slice(0, count);

// The true odds of the dice that a table is rolled with.
import type { Range } from "./range.ts";

/** Every total that some dice can show, from `from` to `to`. */
export interface Odds extends Range {
  /** The ways of rolling within a range. */
  ways(range: Range): number;
}

const DIE = String.raw`\d{0,2}[dw](?:\d{1,6}|%)`;
const DICE = new RegExp(
  String.raw`(?<![\p{L}\d])${DIE}(?: ?\+ ?${DIE}| ?[+-] ?\d{1,3}(?![\dd])){0,5}(?![\p{L}\d])`,
  "giu",
);
/** Totals of several dice. Each costs time for every die, so past this the dice count as unknown. */
const WIDEST_SUM = 400;

/** The dice in some words, each as "2d6", "1d100" or "1d8+1d12". */
export function allDiceNamed(words: string): string[] {
  return (words.slice(0, 300).match(DICE) ?? []).map((found) => {
    const plain = found.toLowerCase().replaceAll(" ", "").replaceAll("w", "d");
    return plain
      .replace(/d(%|00)/g, "d100")
      .replace(/(?<!\d)d/g, "1d")
      .replace(/[+-]0$/, "");
  });
}

export const diceNamed = (words: string): string | undefined => allDiceNamed(words)[0];

/** "d66" is a d6 for the tens and a d6 for the ones. */
function digitOdds(sides: number, digits: number): Odds {
  let faces = [0];
  for (let die = 0; die < digits; die++) {
    faces = faces.flatMap((tens) => Array.from({ length: sides }, (_, at) => tens * 10 + at + 1));
  }
  const ways = ({ from, to }: Range): number => faces.filter((face) => face >= from && face <= to).length;
  return { from: faces[0] ?? 0, to: faces.at(-1) ?? 0, ways };
}

function sumOdds(dice: number[], plus: number): Odds {
  let counts = [1];
  for (const sides of dice) {
    const before = counts;
    let window = 0;
    counts = Array.from({ length: before.length + sides - 1 }, (_, at) => {
      window += (before[at] ?? 0) - (before[at - sides] ?? 0);
      return window;
    });
  }
  const least = dice.length + plus;
  const ways = ({ from, to }: Range): number =>
    counts.slice(Math.max(from - least, 0), Math.max(to - least + 1, 0)).reduce((sum, count) => sum + count, 0);
  return { from: least, to: least + counts.length - 1, ways };
}

/** For dice as `diceNamed` writes them, or "d66" and its kin. */
export function oddsOf(written: string): Odds | undefined {
  const [, digits, sides] = /^d(([2-8])\2{1,2})$/.exec(written) ?? [];
  if (digits) return digitOdds(Number(sides), digits.length);
  const dice: number[] = [];
  let plus = 0;
  for (const [term, count, faces] of written.slice(0, 100).matchAll(/(\d{1,2})d(\d+)|[+-]\d+(?![\dd])/g)) {
    if (faces) dice.push(...Array<number>(Number(count)).fill(Number(faces)));
    else plus += Number(term);
  }
  const [die = 0] = dice;
  if (die === 0 || dice.includes(0)) return undefined;
  if (dice.length > 1) {
    const isCountable =
      dice.reduce((sum, each) => sum + each) <= WIDEST_SUM && dice.reduce((all, each) => all * each) < 2 ** 53;
    return isCountable ? sumOdds(dice, plus) : undefined;
  }
  const ways = ({ from, to }: Range): number => Math.max(Math.min(to, die + plus) - Math.max(from, 1 + plus) + 1, 0);
  return { from: 1 + plus, to: die + plus, ways };
}

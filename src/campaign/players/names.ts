// Imported keys often have a place's hex number in its name, which would tell a lost party where it is.
import { hexNumber } from "../../hex/numbering.ts";
import { siteNoun } from "../../story/names.ts";
import type { Game } from "../../travel/game.ts";

export type Unnumbered = (text: string) => string;

/** Gives a way to take such numbers out of any text. It knows each site by the name that the party saw. */
export function unnumbering({ chart, land }: Game): Unnumbered {
  const names = new Map<string, string>();
  for (const mark of chart.marks) {
    if (mark.mark !== "site" || !mark.as || !/\d/.test(mark.as.name)) continue;
    const { name, kind } = mark.as;
    const numbers = [land.world.grid.numbering, "plain" as const, "dotted" as const].map((numbering) =>
      hexNumber({ ...land.world.grid, numbering }, mark.hex).replace(".", "\\."),
    );
    const number = new RegExp(
      `(\\b(at|in|of) )?(\\bhex )?[(\\[#]?(?<!\\w)(${numbers.join("|")})(?!\\w)[)\\]:.]?`,
      "gi",
    );
    const bare = name.replace(number, "");
    // Prose lowers a leading "The", so the rest is what is looked for.
    const rest = (text: string): string => text.replace(/^The /, "");
    const tidy = bare.replace(/ +/g, " ").replace(/^[\s,–-]+|[\s,–-]+$/g, "");
    if (bare !== name) names.set(rest(name), rest(tidy) || siteNoun(kind).a);
  }
  const longestFirst = [...names].sort(([a], [b]) => b.length - a.length);
  return (text) => longestFirst.reduce((told, [name, bare]) => told.replaceAll(name, () => bare), text);
}

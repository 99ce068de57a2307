// The entries of a key that is written out: headings, list items or paragraphs that start with a hex number.
import { isTerrainName } from "../../game/terrain-words.ts";
import type { Block, TextBlock } from "../../text/markdown.ts";
import { asName } from "../../text/plain.ts";
import { numberReader } from "./numbers.ts";
import type { NumberedEntry } from "./rows.ts";

/** After the word "Hex", any form of number will do. */
const LEAD =
  /^(?:hex:? ?#?[([]?(\d{3,6}|-?\d{1,3}[.,_-] ?-?\d{1,3}|[a-z]{1,2}-?\d{1,3})|[#([]?(\d{4}|\d{6}|\d\d\.\d\d|[a-z]\d\d?))(?![\p{L}\d%]|[-–./,:]\d)[)\]]?[\s.:,;|–—-]*/iu;
const FIELD = /^(terrain|biome|region|name|site|settlement) ?[:=] ?(.+)/i;
const PART_END = /[.:;|()[\]\n–—]|\s-\s/;

interface Passage {
  number: string;
  /** It is marked as a hex, or starts with a zero, which no year or sum of money does. */
  isSure: boolean;
  line: number;
  /** What follows the number. */
  lead: string;
  isHeading: boolean;
  lines: string[];
}

function passageAt(text: string, line: number, isHeading: boolean): Passage | undefined {
  const [whole, marked, bare = ""] = LEAD.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const lead = text.slice(whole.length);
  return { number: marked ?? bare, isSure: !!marked || bare.startsWith("0"), line, lead, isHeading, lines: [] };
}

const linesOf = (block: Block): string[] =>
  block.kind === "table" ? block.rows.map(({ cells }) => cells.join(": ")) : block.text.split("\n");

function underHeadings(blocks: Block[]): Passage[] {
  const passages: Passage[] = [];
  let depth = 0;
  for (const block of blocks) {
    const passage = block.kind === "heading" ? passageAt(block.text, block.line, true) : undefined;
    if (block.kind === "heading" && (passage || block.depth <= depth)) depth = passage ? block.depth : 0;
    if (passage) passages.push(passage);
    else if (depth > 0) for (const line of linesOf(block)) passages.at(-1)?.lines.push(line);
  }
  return passages;
}

function inText(blocks: Block[]): Passage[] {
  const passages: Passage[] = [];
  let opener: TextBlock | undefined;
  for (const block of blocks) {
    const leavesList =
      opener?.kind === "item" && (block.kind === "table" || block.depth < opener.depth + Number(block.kind === "item"));
    if (block.kind === "heading" || leavesList) opener = undefined;
    if (block.kind === "heading") continue;
    linesOf(block).forEach((text, at) => {
      const passage = block.kind === "table" ? undefined : passageAt(text, block.line + at, false);
      if (passage && block.kind !== "table") {
        opener = block;
        passages.push(passage);
      } else if (opener) passages.at(-1)?.lines.push(text);
    });
  }
  return passages;
}

/** Short, with every long word a capital's: "The Well of Crows". */
const isName = (words: string): boolean =>
  /^\p{Lu}/u.test(words) && words.split(" ").length <= 6 && !/(^| )\p{Ll}\p{L}{3}/u.test(words);

/** Takes the terrain and the name, in either order, from the start of an entry. */
function contentOf({ lead, lines, isHeading }: Passage): Omit<NumberedEntry, "col" | "row" | "line" | "numbering"> {
  const fields = new Map<string, string>();
  const body = lines.filter((line) => {
    const [, field, value = ""] = FIELD.exec(line) ?? [];
    const key = field?.toLowerCase().replace("biome", "terrain").replace("site", "name");
    return !key || fields.has(key) || !fields.set(key, asName(value));
  });
  let [rest, terrain, name] = [lead, "", ""];
  for (let parts = 0; parts < 2; parts++) {
    rest = rest.replace(/^[\s.:,;|()[\]–—-]+/, "").replace(/^terrain ?: ?/i, "");
    const end = rest.search(PART_END);
    const part = rest.slice(0, end < 0 ? undefined : end).trim();
    const [beforeComma = ""] = part.split(",", 1);
    const ground = [part, beforeComma].find(isTerrainName);
    if (!terrain && ground) [terrain, rest] = [ground, rest.slice(ground.length)];
    else if (!name && (isHeading ? part.length <= 60 : isName(part))) [name, rest] = [part, rest.slice(part.length)];
  }
  const siteName = fields.get("settlement") ?? fields.get("name") ?? name;
  const spare = [siteName === name ? "" : name, rest.replace(/^[\s.:,;|)\]–—-]+/, "")];
  return {
    terrain: fields.get("terrain") ?? terrain,
    region: fields.get("region") ?? "",
    ...(siteName && { site: { name: siteName, kind: fields.has("settlement") ? "village" : undefined } }),
    description: [...spare, ...body].filter(Boolean).join("\n"),
  };
}

/** Years, and the rooms of a dungeon, start headings too. */
function areHexes(passages: Passage[]): boolean {
  const sure = passages.filter(({ isSure }) => isSure).length;
  if (sure > 0) return passages.length > 1 || passages.every(({ isHeading }) => isHeading);
  const likely = passages.filter(
    (passage) => contentOf(passage).terrain || /^1[0-8](?!00)[0-4]\d$/.test(passage.number),
  );
  return likely.length > 1 && likely.length >= passages.length / 2;
}

/** Nothing, if the text is no hex key. Under numbered headings, a paragraph that starts with a number is only text. */
export function entriesOfProse(blocks: Block[]): NumberedEntry[] {
  const passages = [underHeadings(blocks), inText(blocks)].find(areHexes) ?? [];
  const read = numberReader(passages.map(({ number }) => number));
  return passages.flatMap((passage) => {
    const place = read(passage.number);
    return place ? { ...place, line: passage.line, ...contentOf(passage) } : [];
  });
}

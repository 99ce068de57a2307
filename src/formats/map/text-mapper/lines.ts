/** The lines of a file that hold its map. */
export interface MapLines {
  lines: string[];
  /** The number, in the file, of the first of them. */
  firstLine: number;
  /** How many fenced maps the file holds, if it is an Obsidian note. */
  blocks: number;
}

const OPENING = /^[\s>]*(```+|~~~+)\s*text-?mapper\b/i;
const CLOSING = /^(```|~~~)/;

/** The whole of a plain file, or the first `text-mapper` block of a note. */
export function mapLines(text: string): MapLines {
  const all = text.split(/\r\n?|\n/);
  const opening = all.findIndex((line) => OPENING.test(line));
  if (opening < 0) return { lines: all, firstLine: 1, blocks: 0 };
  // In a callout, every line of the block starts with ">".
  const rest = all.slice(opening + 1).map((line) => line.replace(/^[\s>]+/, ""));
  const closing = rest.findIndex((line) => CLOSING.test(line));
  return {
    lines: closing < 0 ? rest : rest.slice(0, closing),
    firstLine: opening + 2,
    blocks: all.filter((line) => OPENING.test(line)).length,
  };
}

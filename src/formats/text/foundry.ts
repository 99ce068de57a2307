// What Foundry VTT exports, as JSON or YAML.
import { isMapping } from "../schema/spelling.ts";
import { textAt, valueAt } from "./loose.ts";
import { oneLine, textOfHtml } from "./plain.ts";

/** Macros and modules wrap a document in other objects and lists. */
const DEEPEST_WRAPPING = 4;

/** The documents of one kind in a file. */
export function documentsIn(value: unknown, isWanted: (value: unknown) => boolean, depth = 0): unknown[] {
  if (typeof value !== "object" || value === null) return [];
  if (isWanted(value)) return [value];
  // A scene's tokens hold parts of actors, which are not what was exported.
  if (depth >= DEEPEST_WRAPPING || Array.isArray(valueAt(value, "walls"))) return [];
  return Object.values(value).flatMap((part) => documentsIn(part, isWanted, depth + 1));
}

/** A document's game data, which was under `data` before version 10. */
export const systemOf = (document: unknown): unknown => valueAt(document, "system") ?? valueAt(document, "data");

export const systemIdOf = (document: unknown): string =>
  textAt(document, "_stats.systemId") || textAt(document, "flags.exportSource.system");

export const isActor = (value: unknown): boolean =>
  isMapping(valueAt(systemOf(value), "attributes")) &&
  isMapping(valueAt(systemOf(value), "abilities") ?? valueAt(value, "prototypeToken") ?? valueAt(value, "token"));

/** Text without its HTML, with links as their names and inline rolls as their dice. */
export function textOfFoundry(html: string): string {
  const text = textOfHtml(html)
    .replace(
      /[@&]\w{1,20}\[([^[\]]{0,300})\](?:\{([^{}]{0,300})\})?/g,
      (link, target: string, label?: string) =>
        label ??
        (link.startsWith("&")
          ? target.replace(/^\w+=| \w+=.*/g, "")
          : ((target.split(" ")[0]?.includes(".")
              ? target
                  .replace(/ \w+=.*/, "")
                  .split(".")
                  .at(-1)
              : target) ?? "")),
    )
    .replace(
      /\[\[(?:\/\w+ )?((?:[^[\]]|\[\w*\]){0,200})\]\](?:\{([^{}]{0,300})\})?/g,
      (_, roll: string, label?: string) => label ?? roll.replace(/#.*|\[\w*\]| \w+=\S+/g, "").trim(),
    );
  return oneLine(text);
}

// The page's painter under Node, for the command line. It is bundled apart from the page, with its fonts.

import italic from "@fontsource/alegreya/files/alegreya-latin-500-italic.woff2?inline";
import upright from "@fontsource/alegreya/files/alegreya-latin-500-normal.woff2?inline";
import boldItalic from "@fontsource/alegreya/files/alegreya-latin-700-italic.woff2?inline";
import bold from "@fontsource/alegreya/files/alegreya-latin-700-normal.woff2?inline";
import moreItalic from "@fontsource/alegreya/files/alegreya-latin-ext-500-italic.woff2?inline";
import moreBold from "@fontsource/alegreya/files/alegreya-latin-ext-700-normal.woff2?inline";
import sans from "@fontsource/alegreya-sans/files/alegreya-sans-latin-700-normal.woff2?inline";
import { type Canvas, createCanvas, DOMMatrix, GlobalFonts, ImageData, Path2D } from "@napi-rs/canvas";
import type { MapSubject } from "../../campaign/exports/files.ts";
import { drawPrint } from "./print.ts";
import { printOf } from "./subjects.ts";

/** A family here holds one file for each face, so accented letters go by the next name in the painter's list. */
const FAMILIES = {
  Alegreya: [upright, italic, bold, boldItalic],
  Georgia: [moreItalic, moreBold],
  "Alegreya Sans": [sans],
};

for (const [family, files] of Object.entries(FAMILIES)) {
  for (const file of files) GlobalFonts.register(Buffer.from(file.split(",")[1] ?? "", "base64"), family);
}
// All that the painter asks of a browser.
Object.assign(globalThis, { Path2D, ImageData, DOMMatrix, document: { createElement: () => createCanvas(1, 1) } });

export async function pngOf(subject: MapSubject): Promise<Uint8Array> {
  return ((await drawPrint(printOf(subject))) as unknown as Canvas).encode("png");
}

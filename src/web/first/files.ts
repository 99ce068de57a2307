import type { Source } from "../../campaign/commands.ts";
import { isExported, openExported } from "../keeping/exported.ts";

/** Far past any map, and short of what would hang the page in reading it. */
const MOST_BYTES = 64_000_000;

/** A chosen or dropped file as the source of a campaign, or the reason that it cannot be one. An export just opens. */
export async function sourceOf(file: File): Promise<Source | string | undefined> {
  if (await isExported(file)) return openExported(file);
  if (file.size > MOST_BYTES) return `${file.name} is too large to be a map or a trip. Choose another file.`;
  return file.text().then(
    (text): Source => ({ from: "file", name: file.name, text }),
    () => `${file.name} cannot be read. Choose a file, not a folder.`,
  );
}

import { readFileSync, statSync } from "node:fs";
import { BadFile } from "./bad-file.ts";
import { MOST_FILE_BYTES } from "./limits.ts";

/** Gives the text of the file at a path. */
export type ReadFile = (path: string) => string;

const MISSING = ["There is no such file.", "Check its name and folder."] as const;
const FAULTS = new Map<unknown, readonly [reason: string, remedy: string]>([
  ["ENOENT", MISSING],
  ["ENOTDIR", MISSING],
  ["EACCES", ["Sixwatch is not allowed to read it.", "Check its permissions."]],
  ["ERR_ENCODING_INVALID_ENCODED_DATA", ["It is not text in UTF-8.", "Save it as plain text, in UTF-8."]],
]);

/** A file's text, or a BadFile that says why there is none. */
export function readText(file: string): string {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) {
      throw new BadFile({ file }, stats.isDirectory() ? "It is a folder." : "It is not a plain file.", "Name a file.");
    }
    if (stats.size > MOST_FILE_BYTES) {
      throw new BadFile({ file }, `It is over ${MOST_FILE_BYTES / 2 ** 20} MB.`, "Check that it is the right file.");
    }
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    if (error instanceof BadFile) throw error;
    const { code } = error as NodeJS.ErrnoException;
    const [reason, remedy] = FAULTS.get(code) ?? [`It cannot be read (${code}).`, MISSING[1]];
    throw new BadFile({ file }, reason, remedy);
  }
}

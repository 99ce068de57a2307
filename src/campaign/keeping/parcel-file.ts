// Exported campaigns on disk.
import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { BadFile } from "../../formats/file/bad-file.ts";
import { readBytes } from "../../formats/file/bytes.ts";
import { MOST_PACKED_MB } from "./limits.ts";
import { isParcel, LONGEST_LABEL } from "./parcel.ts";

/** One that has lost its first line is still told by its name. Why a file cannot be read is left to its reader. */
export function holdsParcel(file: string): boolean {
  if (/\.sixwatch$/i.test(file)) return true;
  try {
    if (!statSync(file).isFile()) return false;
    const [start, handle] = [Buffer.alloc(LONGEST_LABEL), openSync(file, "r")];
    readSync(handle, start);
    closeSync(handle);
    return isParcel(start);
  } catch {
    return false;
  }
}

export function readParcel(file: string): Buffer {
  try {
    const stats = statSync(file);
    if (stats.size > MOST_PACKED_MB * 2 ** 20) {
      throw new BadFile({ file }, `It is over ${MOST_PACKED_MB} MB.`, "Check that it is the right file.");
    }
    if (stats.isFile()) return readFileSync(file);
  } catch (error) {
    if (error instanceof BadFile) throw error;
  }
  // This says what is wrong with it.
  return Buffer.from(readBytes(file));
}

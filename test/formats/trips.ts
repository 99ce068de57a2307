import { BadFile } from "../../src/formats/file/bad-file.ts";
import { readTrip, type Trip } from "../../src/formats/trip.ts";

const NEEDED = { rules: "watch", map: "{ cols: 9, rows: 9 }", party: "[Alice, Bob]", start: "0505" };

/** Some lines of a trip, and below them whichever needed keys they lack, so that a test's lines count from 1. */
export function tripText(lines: string): string {
  const lacking = Object.entries(NEEDED).filter(([key]) => !new RegExp(`^${key}:`, "im").test(lines));
  return [lines, ...lacking.map(([key, value]) => `${key}: ${value}`)].join("\n");
}

export function read(lines: string, files: Record<string, string> = {}): Trip {
  return readTrip(tripText(lines), "trip.yaml", (path) => {
    const text = files[path.replaceAll("\\", "/")];
    if (text === undefined) throw new BadFile({ file: path }, "There is no such file.", "Check its name and folder.");
    return text;
  });
}

/** The message of the BadFile that something throws. */
export function refusalOf(attempt: () => unknown): string {
  try {
    attempt();
  } catch (error) {
    if (error instanceof BadFile) return error.message;
    throw error;
  }
  return "Nothing was refused.";
}

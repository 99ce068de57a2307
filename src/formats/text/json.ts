import { BadFile } from "../file/bad-file.ts";
import { MOST_JSON_MARKS } from "../limits.ts";
import { counted } from "../schema/mistake.ts";

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The value of a JSON text, or a list where each line is one, as in Foundry's packs. Other text gives nothing. */
export function jsonOf(text: string, file: string): unknown {
  if (!/^\s*[[{]/.test(text)) return undefined;
  let marks = 0;
  for (const _ of text.matchAll(/[,[{\n]/g)) {
    if (++marks <= MOST_JSON_MARKS) continue;
    const reason = `It holds over ${counted(MOST_JSON_MARKS)} values.`;
    throw new BadFile({ file }, reason, "Export one map, table or character at a time.");
  }
  const whole = parsed(text);
  if (whole !== undefined) return whole;
  const values: unknown[] = [];
  for (const line of text.split("\n").filter((each) => each.trim())) {
    const value = line.startsWith("{") ? parsed(line) : undefined;
    if (value === undefined) return undefined;
    values.push(value);
  }
  return values;
}

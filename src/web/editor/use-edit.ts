import type { Edit } from "../../campaign/editing/edits.ts";
import { type Outcome, useHands } from "../gm/table.ts";

/** Sends some edits as one undo. The screen tells the GM if they are refused. */
export type SendEdits = (...edits: Edit[]) => Outcome;

export function useEdit(): SendEdits {
  const { send } = useHands();
  return (...edits) => send({ type: "edit", edits });
}

/** "New region", or "New region 2" if that is taken. */
export function freeName(wanted: string, taken: readonly { name: string }[]): string {
  const names = new Set(taken.map(({ name }) => name.toLowerCase()));
  for (let count = 1; ; count++) {
    const name = count === 1 ? wanted : `${wanted} ${count}`;
    if (!names.has(name.toLowerCase())) return name;
  }
}

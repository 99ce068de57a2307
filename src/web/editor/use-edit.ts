import type { Edit } from "../../campaign/editing/edits.ts";
import { type Outcome, useHands } from "../gm/table.ts";
import type { Held } from "../link/held.ts";

/** Sends some edits as one undo. The screen tells the GM if they are refused. */
export type SendEdits = (...edits: Edit[]) => Outcome;

/** Regions and tables go by name. A new one is sent on leaving its field, so the press that left it has the old. */
const renamings = new Map<string, { to: string; settled: boolean }>();

function underNewNames(edit: Edit, { land, view }: Held): Edit {
  const now = (kind: string, name: string, names: string[]): string => {
    const renaming = renamings.get(`${kind} ${name}`);
    return renaming && !(renaming.settled && names.includes(name)) ? renaming.to : name;
  };
  const region = (name: string): string =>
    now(
      "region",
      name,
      land.regions.map((each) => each.name),
    );
  const table = (name: string): string => now("table", name, view.tables);
  switch (edit.edit) {
    case "paint":
    case "fill":
      return edit.layer === "region" ? { ...edit, with: region(edit.with) } : edit;
    case "change-region":
    case "remove-region":
      return { ...edit, name: region(edit.name) };
    case "change-table":
    case "prefer-table":
    case "remove-table":
      return { ...edit, name: table(edit.name) };
    case "add-row":
    case "change-row":
    case "remove-row":
      return { ...edit, table: table(edit.table) };
    default:
      return edit;
  }
}

export function useEdit(): SendEdits {
  const { send, link } = useHands();
  return async (...given) => {
    const held = link.now().held as Held;
    const edits = given.map((edit) => underNewNames(edit, held));
    const sent = edits.flatMap((edit) => {
      if ((edit.edit !== "change-region" && edit.edit !== "change-table") || !edit.set.name) return [];
      const renaming = { to: edit.set.name, settled: false };
      const taken = edit.edit === "change-table" ? held.view.tables : held.land.regions.map(({ name }) => name);
      // It will be refused, and what follows must not fall on the one that has that name.
      if (taken.some((name) => name.toLowerCase() === renaming.to.toLowerCase())) return [];
      renamings.set(`${edit.edit === "change-region" ? "region" : "table"} ${edit.name}`, renaming);
      return renaming;
    });
    const reason = await send({ type: "edit", edits });
    for (const renaming of sent) renaming.settled = true;
    return reason;
  };
}

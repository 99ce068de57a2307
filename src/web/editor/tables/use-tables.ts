import { useCallback, useEffect, useRef, useState } from "react";
import type { Table } from "../../../world/tables.ts";
import { useView } from "../../gm/table.ts";
import { call } from "../../link/call.ts";
import { type SendEdits, useEdit } from "../use-edit.ts";

/** The campaign's tables, once they have come. An edit settles only when they show it, so no field flickers. */
export function useTables(): { tables: readonly Table[] | undefined; edit: SendEdits } {
  const { id, revision } = useView();
  const send = useEdit();
  const [tables, setTables] = useState<readonly Table[]>();
  const turns = useRef({ asked: 0, shown: 0 });
  const fetchAgain = useCallback(async (): Promise<void> => {
    const turn = ++turns.current.asked;
    // The screen itself tells of a lost connection.
    const answer = await call("GET /api/campaigns/:id/tables", { id }).catch(() => undefined);
    if (!answer || turn < turns.current.shown) return;
    turns.current.shown = turn;
    setTables(answer.tables);
  }, [id]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: an undo, or another page, may have changed them
  useEffect(() => void fetchAgain(), [fetchAgain, revision]);

  const edit: SendEdits = async (...edits) => {
    const reason = await send(...edits);
    if (!reason) await fetchAgain();
    return reason;
  };
  return { tables, edit };
}

// The two sheets of the GM's menu, for the campaign in play.
import type { ReactElement } from "react";
import type { SheetOpening } from "../gm/sheets/OpenSheet.tsx";
import { useView } from "../gm/table.ts";
import { Warning } from "../ui/marks.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { BackupList, HowBackupsWork } from "./BackupList.tsx";
import { Exports } from "./Exports.tsx";
import { useKept } from "./use-kept.ts";
import "./keeping.css";

export const Export = ({ onClose }: SheetOpening): ReactElement => <Exports id={useView().id} onClose={onClose} />;

export function Backups({ onClose }: SheetOpening): ReactElement {
  const { id } = useView();
  const keeping = useKept();
  const kept = keeping.kept?.find((one) => one.id === id);
  return (
    <Sheet title="Backups" onClose={onClose}>
      <HowBackupsWork />
      {keeping.refusal && <Warning alert>{keeping.refusal}</Warning>}
      {kept && <BackupList of={kept} keeping={keeping} />}
      <p className="keeping-news" role="status">
        {keeping.said}
      </p>
    </Sheet>
  );
}

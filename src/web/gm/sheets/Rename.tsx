import { type ReactElement, useState } from "react";
import { TextField } from "../../ui/fields.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { useHands, useView } from "../table.ts";
import type { SheetOpening } from "./OpenSheet.tsx";

export default function Rename({ onClose }: SheetOpening): ReactElement {
  const view = useView();
  const { link } = useHands();
  const [name, setName] = useState(view.name);
  const [about, setAbout] = useState(view.about);
  return (
    <Sheet
      title="Rename"
      submit={{ label: "Save", run: () => link.send({ type: "rename", name, about }) }}
      onClose={onClose}
    >
      <TextField label="The campaign's name" required value={name} onChange={setName} />
      <label className="field">
        <span>What it is about</span>
        <textarea className="input aloud" value={about} onChange={({ target }) => setAbout(target.value)} />
      </label>
    </Sheet>
  );
}

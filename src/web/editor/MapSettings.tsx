import { type ReactElement, useState } from "react";
import type { Edit, MapFields } from "../../campaign/editing/edits.ts";
import { hexOfCell, type Numbering } from "../../hex/grid.ts";
import { hexNumber } from "../../hex/numbering.ts";
import { CLIMATES, type Climate } from "../../world/world.ts";
import { useHands, useHeld } from "../gm/table.ts";
import { OneOf, optionsOf } from "../ui/choices.tsx";
import { NumberField, type Option, Select, TextField } from "../ui/fields.tsx";
import { Sheet } from "../ui/Sheet.tsx";

const NUMBERINGS: Option<Numbering>[] = [
  { value: "plain", label: "0101" },
  { value: "dotted", label: "01.01" },
  { value: "lettered", label: "A1" },
];

type Numbers = Omit<Extract<Edit, { edit: "number" }>, "edit">;

/** It holds only what the GM has touched, and sends only that. */
export function MapSettings({ onClose }: { onClose: () => void }): ReactElement {
  const { land } = useHeld();
  const { link } = useHands();
  const [set, setFields] = useState<MapFields>({});
  const [numbers, setNumbers] = useState<Numbers>({});
  const map = { ...land, ...set };
  const typed = { numbering: "plain" as const, ...land.grid, ...numbers };
  const grid = { ...typed, firstCol: Math.round(typed.firstCol ?? 1), firstRow: Math.round(typed.firstRow ?? 1) };
  const [first, last] = [0, grid.cols * grid.rows - 1].map((cell) => hexNumber(grid, hexOfCell(grid, cell)));
  const run = async (): Promise<string | undefined> => {
    const edits: Edit[] = [];
    if (Object.keys(set).length > 0) edits.push({ edit: "map", set });
    if (Object.keys(numbers).length > 0) edits.push({ edit: "number", ...numbers });
    return edits.length > 0 ? link.send({ type: "edit", edits }) : undefined;
  };
  return (
    <Sheet title="Map settings" onClose={onClose} submit={{ label: "Save", run }}>
      <TextField label="Map's name" required value={map.name} onChange={(name) => setFields({ ...set, name })} />
      <div className="row fields">
        <NumberField
          label="Miles to a hex"
          required
          min={0.1}
          max={1000}
          value={map.hexMiles}
          onChange={(hexMiles) => setFields({ ...set, hexMiles })}
        />
        <Select<Climate | "">
          label="Climate"
          options={[{ value: "", label: "As each terrain has it" }, ...optionsOf(CLIMATES)]}
          value={map.climate ?? ""}
          onChange={(climate) =>
            setFields({ ...set, climate: climate || undefined, unset: climate ? [] : ["climate"] })
          }
        />
      </div>
      <h3>Hex numbers</h3>
      <div className="row fields">
        <OneOf
          label="Style"
          options={NUMBERINGS}
          value={grid.numbering}
          onChange={(numbering) => setNumbers({ ...numbers, numbering })}
        />
        <NumberField
          label="First column"
          required
          step={1}
          min={-5000}
          max={5000}
          value={typed.firstCol}
          onChange={(firstCol) => setNumbers({ ...numbers, firstCol })}
        />
        <NumberField
          label="First row"
          required
          step={1}
          min={-5000}
          max={5000}
          value={typed.firstRow}
          onChange={(firstRow) => setNumbers({ ...numbers, firstRow })}
        />
      </div>
      <p role="status">
        The map runs from <strong>{first}</strong> at the top left to <strong>{last}</strong>.
      </p>
      <p className="hint">
        Nothing on the map moves. Numbers already written in the journal or in notes stay as they are.
      </p>
    </Sheet>
  );
}

import type { ReactElement } from "react";
import { plainName } from "../../../story/words.ts";
import type { VehicleEntry } from "../../../travel/sheets.ts";
import { Button } from "../../ui/Button.tsx";
import { AnyOf } from "../../ui/choices.tsx";
import { NumberField, type Option, TextField } from "../../ui/fields.tsx";
import { freeName } from "../../ui/free-name.ts";
import { useHeld } from "../table.ts";

interface Props {
  animals: Option[];
  value: VehicleEntry[];
  onChange: (vehicles: VehicleEntry[]) => void;
}

/** C15 */
export function VehiclesForm({ animals, value, onChange }: Props): ReactElement {
  const kinds = useHeld().rulebook.figures.vehicles;
  const add = (kind: string): void => onChange([...value, { kind, name: freeName(plainName(kind), value) }]);
  return (
    <div className="stack">
      {value.length === 0 && (
        <p className="faint">The party has no vehicle. Wheels carry much but want a road; a boat crosses water.</p>
      )}
      {value.map((vehicle, at) => {
        const set = (change: Partial<VehicleEntry>): void => onChange(value.with(at, { ...vehicle, ...change }));
        const kind = kinds[vehicle.kind];
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: every field of a vehicle can change
          <div key={at} className="row fields">
            <TextField
              label={`Name of the ${plainName(vehicle.kind)}`}
              required
              value={vehicle.name ?? ""}
              onChange={(name) => set({ name })}
            />
            <NumberField
              label="Speed, ft"
              usual={kind?.speed}
              value={vehicle.speed}
              onChange={(speed) => set({ speed })}
            />
            <NumberField
              label="Carries, lb"
              usual={kind?.capacity}
              value={vehicle.capacity}
              onChange={(capacity) => set({ capacity })}
            />
            {kind?.moves === "wheels" && animals.length > 0 && (
              <AnyOf
                label={vehicle.drawnBy ? "Drawn by" : "Drawn by spare animals, or"}
                options={animals}
                value={vehicle.drawnBy ?? []}
                onChange={(drawnBy) => set({ drawnBy })}
              />
            )}
            <Button tone="plain" icon="close" onClick={() => onChange(value.toSpliced(at, 1))}>
              Remove
            </Button>
          </div>
        );
      })}
      <div className="row">
        {Object.keys(kinds).map((kind) => (
          <Button key={kind} icon="plus" onClick={() => add(kind)}>
            Add a {plainName(kind)}
          </Button>
        ))}
      </div>
    </div>
  );
}

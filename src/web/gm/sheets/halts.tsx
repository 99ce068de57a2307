// Orders that keep the party where it is.
import { type ReactElement, useState } from "react";
import { counted, placeName } from "../../../story/words.ts";
import { NumberField, Select, TextField } from "../../ui/fields.tsx";
import { taskIn, taskOptions, withTask } from "../orders/tasks.ts";
import { useView } from "../table.ts";
import type { SheetOpening } from "./OpenSheet.tsx";
import { OrderSheet } from "./OrderSheet.tsx";

/** W1, D10 */
export function Work({ onClose }: SheetOpening): ReactElement {
  const { members, standing, rules } = useView();
  const [hours, setHours] = useState<number | undefined>(4);
  const [tasks, setTasks] = useState(standing.campTasks);
  return (
    <OrderSheet
      title="Work here"
      verb="Set to work"
      order={{ do: "active", hours, tasks }}
      rule={rules === "watch" ? "W22" : "D10"}
      onClose={onClose}
    >
      <NumberField label="Hours" step={1} min={0.25} required value={hours} onChange={setHours} />
      <div className="row fields">
        {members
          .filter(({ animal, presence, down }) => !animal && !down && presence === "present")
          .map(({ name }) => (
            <Select
              key={name}
              label={name}
              options={taskOptions(rules).with(0, { value: "", label: "Nothing" })}
              value={taskIn(tasks, name) ?? ""}
              onChange={(task) => setTasks(withTask(tasks, name, task))}
            />
          ))}
      </div>
    </OrderSheet>
  );
}

/** W5, D14 */
export function Rest({ onClose }: SheetOpening): ReactElement {
  const { standing, rules } = useView();
  const [hours, setHours] = useState<number>();
  const [wakings, setWakings] = useState("");
  const wakeAt = wakings.match(/\d+(\.\d+)?/g)?.map(Number);
  const { guard, healAll } = standing;
  return (
    <OrderSheet
      title="Rest now"
      verb="Rest"
      order={{ do: "rest", hours, wakeAt, guard, healAll }}
      rule={rules === "watch" ? "W4" : "D14"}
      onClose={onClose}
    >
      <div className="row fields">
        <NumberField label="Hours" usual="a night" min={0.25} value={hours} onChange={setHours} />
        <TextField
          label="Everyone is roused after so many hours"
          placeholder="never, or 3, 6"
          value={wakings}
          onChange={setWakings}
        />
      </div>
    </OrderSheet>
  );
}

export function Stay({ onClose }: SheetOpening): ReactElement {
  const { settlement } = useView();
  const [days, setDays] = useState<number | undefined>(1);
  return (
    <OrderSheet
      title={`Stay in ${placeName(settlement ?? "town")}`}
      verb={`Stay ${counted(days ?? 1, "day")}`}
      order={{ do: "stay", days: days ?? 1 }}
      onClose={onClose}
    >
      <NumberField label="Days" step={1} min={1} required value={days} onChange={setDays} />
      <p className="hint">No rations are used and no encounters are rolled. Everyone sleeps, and heals.</p>
    </OrderSheet>
  );
}

export function StockUp({ onClose }: SheetOpening): ReactElement {
  const { stocks } = useView();
  const [days, setDays] = useState<number | undefined>(7);
  const need = (use: number, unit: string): string => counted(Math.ceil(use * (days ?? 0)), unit);
  return (
    <OrderSheet title="Stock up" verb="Stock up" order={{ do: "stock-up", days: days ?? 1 }} onClose={onClose}>
      <NumberField label="Days" step={1} min={1} required value={days} onChange={setDays} />
      <p className="hint">
        This makes the stock up to {need(stocks.food.dailyUse, "ration")} and {need(stocks.water.dailyUse, "gallon")},
        with containers for the water. It all has to be carried.
      </p>
    </OrderSheet>
  );
}

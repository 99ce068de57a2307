import { type ReactElement, useState } from "react";
import { OneOf, Tick } from "../../ui/choices.tsx";
import { NumberField } from "../../ui/fields.tsx";
import { useView } from "../table.ts";
import type { SheetOpening } from "./OpenSheet.tsx";
import { OrderSheet } from "./OrderSheet.tsx";

const MINUTES = ["0", "10", "30", "60", "120", "240"];
const LABELS = ["None", "10 min", "30 min", "1 hour", "2 hours", "4 hours"];

/** C17: fights are played elsewhere, and this takes their outcome. */
export default function Aftermath({ onClose }: SheetOpening): ReactElement {
  const { members, rules } = useView();
  const [minutes, setMinutes] = useState<number | undefined>(0);
  const [wounds, setWounds] = useState(new Map<string, number | undefined>());
  const [food, setFood] = useState<number>();
  const [water, setWater] = useState<number>();
  const [said, setFight] = useState<boolean>();
  const hurt = [...wounds].flatMap(([name, points]) => (points ? [[name, points] as const] : []));
  const fight = said ?? hurt.length > 0;
  const order = {
    do: "aftermath",
    hours: (minutes ?? 0) / 60,
    fight,
    wounds: Object.fromEntries(hurt),
    food,
    water,
  } as const;
  return (
    <OrderSheet title="What came of it" verb="Record it" order={order} onClose={onClose}>
      <h3>Wounds taken</h3>
      <div className="row fields">
        {members
          .filter(({ presence }) => presence !== "left")
          .map(({ name }) => (
            <NumberField
              key={name}
              label={name}
              step={1}
              min={0}
              usual={0}
              value={wounds.get(name)}
              onChange={(points) => setWounds(new Map(wounds).set(name, points))}
            />
          ))}
      </div>
      <Tick
        label="It came to a fight"
        hint={rules === "watch" ? "A fight interrupts sleep." : "A fight breaks the rest. Clear this if it was brief."}
        value={fight}
        onChange={setFight}
      />
      <h3>Time spent</h3>
      <div className="row fields">
        <OneOf
          label="Time spent"
          bare
          options={MINUTES.map((value, at) => ({ value, label: LABELS[at] ?? value }))}
          value={String(minutes)}
          onChange={(value) => setMinutes(Number(value))}
        />
        <NumberField label="Minutes" min={0} value={minutes} onChange={setMinutes} />
      </div>
      <h3>Supplies gained or lost</h3>
      <div className="row fields">
        <NumberField label="Rations" step={1} usual={0} value={food} onChange={setFood} />
        <NumberField label="Gallons" step={1} usual={0} value={water} onChange={setWater} />
      </div>
    </OrderSheet>
  );
}

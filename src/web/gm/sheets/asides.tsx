// Orders that take no time.
import { type ReactElement, useState } from "react";
import { capitalised } from "../../../story/words.ts";
import { SKILLS, type Skill } from "../../../travel/orders.ts";
import { AnyOf, namesAsOptions, OneOf, optionsOf } from "../../ui/choices.tsx";
import { NumberField, Select } from "../../ui/fields.tsx";
import { useHeld, useView } from "../table.ts";
import type { SheetOpening } from "./OpenSheet.tsx";
import { OrderSheet } from "./OrderSheet.tsx";

function useCompany(): { everyone: string[]; people: string[] } {
  const company = useView().members.filter(({ presence }) => presence !== "left");
  return {
    everyone: company.map(({ name }) => name),
    people: company.flatMap(({ name, animal }) => (animal ? [] : name)),
  };
}

/** C18 */
export function Check({ onClose }: SheetOpening): ReactElement {
  const { everyone, people } = useCompany();
  const [who, setWho] = useState(people);
  const [skill, setSkill] = useState<Skill>("perception");
  const [dc, setDc] = useState<number | undefined>(15);
  return (
    <OrderSheet
      title="Call for a check"
      verb="Roll"
      order={{ do: "check", who, skill, dc: dc ?? 0 }}
      rule="C18"
      onClose={onClose}
    >
      <OneOf label="Skill" options={optionsOf(SKILLS)} value={skill} onChange={setSkill} />
      <AnyOf label="Who rolls" options={namesAsOptions(everyone)} value={who} onChange={setWho} />
      <NumberField label="DC" step={1} required value={dc} onChange={setDc} />
    </OrderSheet>
  );
}

/** C17 */
export function AnyTable({ onClose }: SheetOpening): ReactElement {
  const { tables, tableHere } = useView();
  const [table, setTable] = useState(tableHere ?? tables[0]);
  return (
    <OrderSheet title="Roll on a table" verb="Roll" order={{ do: "encounter", table }} rule="C17" onClose={onClose}>
      <Select
        label="Table"
        options={optionsOf([...new Set(tables)].toSorted(), capitalised)}
        value={table ?? ""}
        onChange={setTable}
      />
    </OrderSheet>
  );
}

export function Heal({ about, onClose }: SheetOpening): ReactElement {
  const { members, rules } = useView();
  const { everyone } = useCompany();
  const hurt = members.find(({ wounds, report }) => wounds + report.nonlethal > 0)?.name;
  const [who, setWho] = useState(about ?? hurt ?? everyone[0] ?? "");
  const [points, setPoints] = useState<number | undefined>(5);
  return (
    <OrderSheet
      title="Heal by magic"
      verb="Heal"
      order={{ do: "heal", who, points: points ?? 0 }}
      rule={rules === "watch" ? "W21" : undefined}
      onClose={onClose}
    >
      <NumberField label="Hit points" step={1} min={1} required value={points} onChange={setPoints} />
      <OneOf label="Who" options={namesAsOptions(everyone)} value={who} onChange={setWho} />
    </OrderSheet>
  );
}

/** D19 */
export function Expose({ about, onClose }: SheetOpening): ReactElement {
  const { afflictions } = useHeld().rulebook.figures;
  const { everyone, people } = useCompany();
  const ids = Object.keys(afflictions);
  const [affliction, setAffliction] = useState(about ?? ids[0] ?? "");
  const [who, setWho] = useState(people);
  const { dc, days, fighting, cure } = afflictions[affliction] ?? {};
  return (
    <OrderSheet
      title="Expose to an affliction"
      verb="Roll"
      order={{ do: "expose", affliction, who }}
      rule="D19"
      onClose={onClose}
    >
      <OneOf label="Affliction" options={optionsOf(ids)} value={affliction} onChange={setAffliction} />
      <p>
        Constitution DC {dc}, or it lasts {days} days. In a fight: {fighting}. Cure: {cure}.
      </p>
      <AnyOf label="Who is exposed" options={namesAsOptions(everyone)} value={who} onChange={setWho} />
    </OrderSheet>
  );
}

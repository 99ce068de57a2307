import { type ReactElement, useState } from "react";
import { FORMATIONS, type Formation, type MemberEntry } from "../../../travel/sheets.ts";
import { Button } from "../../ui/Button.tsx";
import { OneOf, optionsOf } from "../../ui/choices.tsx";
import { Select } from "../../ui/fields.tsx";
import { freeName } from "../../ui/free-name.ts";
import { type Drafted, freeKey, membersAsOptions } from "./draft.ts";
import { MemberForm } from "./MemberForm.tsx";

interface Props {
  party: Drafted[];
  /** The name of the member to begin with. */
  first: string | undefined;
  formation: Formation;
  onChange: (party: Drafted[]) => void;
  onFormation: (formation: Formation) => void;
}

/** The marching order, with the sheet of whoever is chosen in it. */
export function Roster({ party, first, formation, onChange, onFormation }: Props): ReactElement {
  const [key, choose] = useState(party.find(({ entry }) => entry.name === first)?.key);
  const at = Math.max(
    0,
    party.findIndex((one) => one.key === key),
  );
  const chosen = party[at];

  function add(entry: MemberEntry): void {
    const added = freeKey(party);
    const name = freeName(
      entry.name,
      party.map((one) => one.entry),
    );
    onChange([...party, { key: added, entry: { ...entry, name } }]);
    choose(added);
  }

  function move(by: number): void {
    if (!chosen) return;
    onChange(party.toSpliced(at, 1).toSpliced(at + by, 0, chosen));
    choose(chosen.key);
  }

  return (
    <div className="roster">
      <div className="stack tight">
        <OneOf
          label="Marching order, front first"
          listed
          options={party.map((one, place) => ({ value: String(one.key), label: `${place + 1}. ${one.entry.name}` }))}
          value={String(chosen?.key)}
          onChange={(value) => choose(Number(value))}
        />
        <div className="roster-buttons">
          <Button icon="up" repeats idle={at === 0} onClick={() => move(-1)}>
            Forward
          </Button>
          <Button icon="down" repeats idle={at === party.length - 1} onClick={() => move(1)}>
            Back
          </Button>
          <Button icon="plus" onClick={() => add({ name: "Newcomer" })}>
            <span className="unseen">Add a </span>Person
          </Button>
          <Button icon="plus" onClick={() => add({ name: "Mule", animal: true, kind: "mule" })}>
            <span className="unseen">Add an </span>Animal
          </Button>
        </div>
        <Select label="Formation" options={optionsOf(FORMATIONS)} value={formation} onChange={onFormation} />
      </div>
      {chosen && (
        <MemberForm
          key={chosen.key}
          entry={chosen.entry}
          people={membersAsOptions(party, "people")}
          onChange={(entry) => onChange(party.with(at, { ...chosen, entry }))}
          onRemove={() => onChange(party.toSpliced(at, 1))}
        />
      )}
    </div>
  );
}

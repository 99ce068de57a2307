import type { ReactElement } from "react";
import type { MemberEntry } from "../../travel/sheets.ts";
import { isAnimal } from "../gm/muster/draft.ts";
import { bring } from "../importing/inbox.ts";
import { Button } from "../ui/Button.tsx";
import { NumberField, TextField } from "../ui/fields.tsx";
import { freeName } from "../ui/free-name.ts";

/** Just enough of a party to set out with. The rest is in the party editor. */
export function QuickParty({
  party,
  onChange,
}: {
  party: MemberEntry[];
  onChange: (party: MemberEntry[]) => void;
}): ReactElement {
  /** A mount keeps its rider through a change of name, and loses one who is removed. */
  const replace = (at: number, next: MemberEntry | undefined): void => {
    const was = party[at]?.name;
    const members = next ? party.with(at, next) : party.toSpliced(at, 1);
    onChange(members.map((one) => (one.rider === was ? { ...one, animal: true, rider: next?.name } : one)));
  };
  return (
    <div className="quick-party">
      <h2 className="rubric">The party</h2>
      <span className="hint" aria-hidden="true">
        Hit points
      </span>
      <span className="hint" aria-hidden="true">
        Survival
      </span>
      {party.map((member, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the name is being typed
        <div key={at} className="quick-member">
          <TextField
            label={`Member ${at + 1}`}
            bare
            required
            value={member.name}
            onChange={(name) => replace(at, { ...member, name })}
          />
          <NumberField
            label={`${member.name}'s hit points`}
            bare
            min={1}
            usual={isAnimal(member) ? "" : 10}
            value={member.hp}
            onChange={(hp) => replace(at, { ...member, hp })}
          />
          {isAnimal(member) ? (
            <span className="hint">{member.kind ?? "animal"}</span>
          ) : (
            <NumberField
              label={`${member.name}'s Survival`}
              bare
              usual="–"
              value={member.survival}
              onChange={(survival) => replace(at, { ...member, survival })}
            />
          )}
          <Button tone="small" onClick={() => replace(at, undefined)}>
            Remove<span className="unseen"> {member.name}</span>
          </Button>
        </div>
      ))}
      <div className="row ends">
        <Button tone="plain" icon="plus" onClick={() => onChange([...party, { name: freeName("Newcomer", party) }])}>
          Add someone
        </Button>
        <Button tone="plain" icon="file" onClick={() => bring()}>
          Import characters or tables
        </Button>
      </div>
    </div>
  );
}

import { type ReactElement, useState } from "react";
import type { Character } from "../../formats/characters/character.ts";
import { listed } from "../../story/words.ts";
import type { MemberEntry } from "../../travel/sheets.ts";
import { OneOf, Tick } from "../ui/choices.tsx";
import { NumberField, TextField } from "../ui/fields.tsx";
import { Sheet } from "../ui/Sheet.tsx";
import { joined } from "./joining.ts";
import { allOf, Remarks } from "./Remarks.tsx";
import type { Read } from "./sorting.ts";

const FIGURES = [
  ["level", "Level"],
  ["hp", "Hit points"],
  ["speed", "Speed"],
  ["survival", "Survival"],
  ["perception", "Perception"],
  ["stealth", "Stealth"],
  ["conSave", "Constitution save"],
  ["str", "Strength"],
  ["dex", "Dexterity"],
  ["con", "Constitution"],
  ["wis", "Wisdom"],
  ["load", "Load, in pounds"],
] as const;

interface Offer extends Character {
  read: MemberEntry;
  chosen: boolean;
}

function Figures({
  offer,
  known,
  onChange,
}: {
  offer: Offer;
  known: boolean;
  onChange: (offer: Offer) => void;
}): ReactElement {
  const { member, read, working, chosen } = offer;
  const set = (change: Partial<MemberEntry>): void => onChange({ ...offer, member: { ...member, ...change } });
  return (
    <fieldset className="character stack tight">
      <legend className="unseen">{read.name}</legend>
      <div className="row">
        <Tick label="Take" value={chosen} onChange={(take) => onChange({ ...offer, chosen: take })} />
        <TextField label="Name" bare required value={member.name} onChange={(name) => set({ name })} />
        <Tick label="Animal" value={member.animal} onChange={(animal) => set({ animal })} />
        <Tick label="Arcane caster" value={member.arcane} onChange={(arcane) => set({ arcane })} />
      </div>
      {known && <p className="hint">The party has a member of this name, whose figures these will replace.</p>}
      {chosen && (
        <div className="workings">
          {FIGURES.map(([key, label]) => (
            <div key={key}>
              <NumberField label={label} usual="–" value={member[key]} onChange={(value) => set({ [key]: value })} />
              <span className="hint">
                {member[key] !== read[key]
                  ? "as you have set it"
                  : (working[key] ?? (read[key] === undefined ? "not set" : "on the sheet"))}
              </span>
            </div>
          ))}
        </div>
      )}
    </fieldset>
  );
}

interface Props {
  readings: readonly Read<"party">[];
  party: readonly MemberEntry[];
  /** The party so far is only the ready-made one. */
  readyMade?: boolean;
  onTake: (party: MemberEntry[]) => Promise<string | undefined>;
  onClose: () => void;
}

const WAYS = [
  { value: "join", label: "They join the party" },
  { value: "replace", label: "They are the whole party" },
];

export function PartySheet({ readings, party, readyMade, onTake, onClose }: Props): ReactElement {
  const [offers, setOffers] = useState(() =>
    readings.flatMap(({ characters }) =>
      characters.map((each): Offer => ({ ...each, read: each.member, chosen: true })),
    ),
  );
  const [way, setWay] = useState(readyMade ? "replace" : "join");
  const newcomers = offers.filter(({ chosen }) => chosen).map(({ member }) => member);
  // A ready-made member who happens to share a name has nothing to hand on.
  const before = readyMade && way === "replace" ? [] : party;
  const run = async (): Promise<string | undefined> =>
    newcomers.length > 0 ? onTake(joined(before, newcomers, way === "replace")) : "Tick someone to take.";
  return (
    <Sheet title="Import characters" size="broad" submit={{ label: "Confirm the figures", run }} onClose={onClose}>
      <div className="row ends">
        <p>From {listed(readings.map(({ name }) => name))}. Check each figure, and correct any that is wrong.</p>
        <OneOf label="The party" bare options={WAYS} value={way} onChange={setWay} />
      </div>
      <Remarks of={allOf(readings)} />
      {offers.map((offer, at) => (
        <Figures
          // biome-ignore lint/suspicious/noArrayIndexKey: the name is being typed
          key={at}
          offer={offer}
          known={before.some(({ name }) => name.toLowerCase() === offer.member.name.toLowerCase())}
          onChange={(next) => setOffers(offers.with(at, next))}
        />
      ))}
    </Sheet>
  );
}

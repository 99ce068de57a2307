import { type FormEvent, type ReactElement, useState } from "react";
import type { NewCampaign as Answers, Proposal, Source } from "../../campaign/commands.ts";
import { hexNumber } from "../../hex/numbering.ts";
import { counted } from "../../story/words.ts";
import type { RulesetId } from "../../travel/game.ts";
import { type BuiltInTerrain, TERRAINS } from "../../world/terrain.ts";

import { PartySheet } from "../importing/PartySheet.tsx";
import { type Extras, uploadOf } from "../importing/sorting.ts";
import { TablesSheet } from "../importing/TablesSheet.tsx";
import { stillToAssign } from "../importing/TerrainWords.tsx";
import { openCampaign, openEditor } from "../link/address.ts";
import { call, reasonOf } from "../link/call.ts";
import { useAnswer } from "../link/use-answer.ts";
import { Button } from "../ui/Button.tsx";
import { NumberField, TextField } from "../ui/fields.tsx";
import { Warning } from "../ui/marks.tsx";
import { LandQuestions } from "./LandQuestions.tsx";
import { ProposedMap } from "./ProposedMap.tsx";
import { QuickParty } from "./QuickParty.tsx";
import { RulesChoice } from "./RulesChoice.tsx";

/** All but the land. It is held above this page, so that it outlasts a change of map. */
export type Given = Omit<Answers, "source" | "start" | "name">;

export interface Making {
  /** As chosen on the first page. A trip file has its own. */
  rules: RulesetId;
  extras: Extras;
  /** Some of the extras have been looked over, and these are left. */
  onLeft: (left: Partial<Extras>) => void;
  given: Given;
  onGive: (given: Given) => void;
  onLeave: () => void;
}

interface Props extends Making {
  source: Source;
  /** The file behind a picture's source, which is sent only at the end. */
  picture?: File;
  onBack?: () => void;
}

/** A table that was given to a region of some other map goes without it. */
function tablesFor({ land }: Proposal, { tables }: Given): Given["tables"] {
  const isThere = (region: string): boolean => land.regions.some(({ name }) => name === region);
  return tables?.map((table) => ({ ...table, regions: table.regions.filter(isThere) }));
}

/** A ruleset, a party and a place to start. Each has an answer ready, so Begin can be the first press. */
export default function NewCampaign(props: Props): ReactElement {
  const { extras, given, picture, onLeft, onGive } = props;
  const [{ source, serial }, setSource] = useState({ source: props.source, serial: 0 });
  const {
    value: proposal,
    error,
    stale,
  } = useAnswer(`${serial}`, (signal) => call("POST /api/proposals", { body: source, signal }));
  const [name, setName] = useState<string>();
  const [placed, place] = useState<string>();
  const [hexMiles, setHexMiles] = useState<number | null>();
  const [starting, setStarting] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const land = proposal?.land;
  const start = placed ?? proposal?.start;
  const bare = proposal?.kind === "map" && source.from !== "demo" && source.from !== "campaign";
  const rules = given.rules ?? (bare ? props.rules : undefined);

  function change(next: Source): void {
    setSource({ source: next, serial: serial + 1 });
    setRefusal(undefined);
    if (next.from === "generator" || next.from === "blank") place(undefined);
  }
  const [key] = extras.keys;
  const [laid, setLaid] = useState<typeof key>();
  if (bare && key && key !== laid) {
    setLaid(key);
    change({ ...source, key: { ...key, terrainWords: source.from === "file" ? source.terrainWords : undefined } });
  }

  /** With no event, it is the button that leads on to drawing. */
  async function begin(event?: FormEvent): Promise<void> {
    event?.preventDefault();
    if (starting || !proposal) return;
    if (!stale && proposal.unmatched.length > 0) return setRefusal(stillToAssign(proposal.unmatched));
    setStarting(true);
    try {
      const whole = { ...source, ...(hexMiles && { hexMiles }), ...(picture && (await uploadOf(picture))) };
      const body = { ...given, rules, source: whole, name, start: placed, tables: tablesFor(proposal, given) };
      openCampaign((await call("POST /api/campaigns", { body })).id);
      if (!event) openEditor("blank");
      props.onLeave();
    } catch (failure) {
      setRefusal(reasonOf(failure));
      setStarting(false);
    }
  }

  const take = async (answer: Given): Promise<undefined> => void onGive({ ...given, ...answer });
  const tables = given.tables ?? [];
  const unused = extras.keys.slice(bare ? 1 : 0).map((each) => each.name);
  return (
    <main className="frontispiece making">
      <form className="leaf" onSubmit={begin}>
        <div className="row ends">
          <h1>A new campaign {picture && <small className="hint">step 3 of 3</small>}</h1>
          <Button tone="plain" icon="close" onClick={props.onLeave}>
            Cancel
          </Button>
        </div>
        {error && <Warning alert>{error}</Warning>}
        {proposal && (
          <div className="row fields">
            <TextField label="Name" required value={name ?? proposal.name} onChange={setName} />
            {bare && (
              <NumberField
                label="Miles to a hex"
                min={0.1}
                max={1000}
                usual={proposal.land.hexMiles}
                value={hexMiles === null ? undefined : (hexMiles ?? proposal.land.hexMiles)}
                onChange={(miles) => setHexMiles(miles ?? null)}
              />
            )}
          </div>
        )}
        <LandQuestions source={source} proposal={proposal} onChange={change} />
        {proposal && (
          <>
            {unused.length > 0 && <Warning>Drop {unused.join(", ")} again once the campaign has begun.</Warning>}
            <RulesChoice value={rules ?? proposal.rules} onChange={(rules) => take({ rules })} />
            <QuickParty party={given.party ?? proposal.party} onChange={(party) => take({ party })} />
            {tables.length > 0 && <p>With {counted(tables.length, "encounter table")} of your own.</p>}
            <div className="leaf-foot stack tight">
              {refusal && <Warning alert>{refusal}</Warning>}
              <p role="status">
                The party starts at <strong>{start}</strong>. Tap the map to move it.
              </p>
              <div className="onward">
                {props.onBack && <Button onClick={props.onBack}>Back</Button>}
                {(source.from === "blank" || picture) && (
                  <Button tone={picture ? "usual" : "main"} icon="quill" idle={starting} onClick={() => begin()}>
                    {picture ? "Touch up first" : "Draw the map"}
                  </Button>
                )}
                <Button tone={source.from === "blank" ? "usual" : "main"} type="submit" idle={starting}>
                  Begin
                </Button>
              </div>
            </div>
          </>
        )}
      </form>
      <div>
        {land && (
          <ProposedMap
            land={hexMiles ? { ...land, hexMiles } : land}
            start={start}
            unmatched={proposal?.unmatched}
            onChoose={(hex) => place(hexNumber(land.grid, hex))}
          />
        )}
      </div>
      {proposal && extras.parties.length > 0 && (
        <PartySheet
          key={extras.parties.length}
          readings={extras.parties}
          party={given.party ?? proposal.party}
          readyMade={!given.party}
          onTake={(party) => take({ party })}
          onClose={() => onLeft({ parties: [] })}
        />
      )}
      {proposal && !stale && extras.parties.length === 0 && extras.tables.length > 0 && (
        <TablesSheet
          key={extras.tables.length}
          readings={extras.tables}
          land={{
            ...proposal.land,
            palette: proposal.land.palette.filter(({ id }) => !proposal.unmatched.includes(id)),
          }}
          familyOf={(id) => TERRAINS[id as BuiltInTerrain]?.family.value ?? id}
          taken={[...proposal.tables, ...tables.map((table) => table.name)]}
          onTake={(added) => take({ tables: [...tables, ...added] })}
          onClose={() => onLeft({ tables: [] })}
        />
      )}
    </main>
  );
}

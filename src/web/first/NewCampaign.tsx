import { type FormEvent, type ReactElement, useState } from "react";
import type { NewCampaign as Answers, Source } from "../../campaign/commands.ts";
import { hexNumber } from "../../hex/numbering.ts";
import { openEditor } from "../editor/address.ts";
import { openCampaign } from "../link/address.ts";
import { call, reasonOf } from "../link/call.ts";
import { useAnswer } from "../link/use-answer.ts";
import { Button } from "../ui/Button.tsx";
import { TextField } from "../ui/fields.tsx";
import { Warning } from "../ui/marks.tsx";
import { LandQuestions } from "./LandQuestions.tsx";
import { ProposedMap } from "./ProposedMap.tsx";
import { QuickParty } from "./QuickParty.tsx";
import { RulesChoice } from "./RulesChoice.tsx";

/** A ruleset, a party and a place to start. Each has an answer ready, so Begin can be the first press. */
export default function NewCampaign(props: { source: Source; onLeave: () => void }): ReactElement {
  const [{ source, serial }, setSource] = useState({ source: props.source, serial: 0 });
  const { value: proposal, error } = useAnswer(`${serial}`, (signal) =>
    call("POST /api/proposals", { body: source, signal }),
  );
  const [given, setGiven] = useState<Omit<Answers, "source">>({});
  const [starting, setStarting] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const give = (answer: typeof given): void => setGiven({ ...given, ...answer });
  const start = given.start ?? proposal?.start;

  /** With no event, it is the button that leads on to drawing. */
  async function begin(event?: FormEvent): Promise<void> {
    event?.preventDefault();
    if (starting || !proposal) return;
    setStarting(true);
    try {
      // A word that the GM has left alone is the plains that the map shows for it.
      const assumed = Object.fromEntries(proposal.unmatched.map((word) => [word, "plains"]));
      const from =
        source.from === "file" ? { ...source, terrainWords: { ...assumed, ...source.terrainWords } } : source;
      openCampaign((await call("POST /api/campaigns", { body: { source: from, ...given } })).id);
      if (!event) openEditor("blank");
      props.onLeave();
    } catch (failure) {
      setRefusal(reasonOf(failure));
      setStarting(false);
    }
  }

  return (
    <main className="frontispiece making">
      <form className="leaf" onSubmit={begin}>
        <div className="row ends">
          <h1>A new campaign</h1>
          <Button tone="plain" icon="close" onClick={props.onLeave}>
            Cancel
          </Button>
        </div>
        {error && <Warning alert>{error}</Warning>}
        {proposal && (
          <TextField label="Name" required value={given.name ?? proposal.name} onChange={(name) => give({ name })} />
        )}
        <LandQuestions
          source={source}
          proposal={proposal}
          onChange={(next) => setSource({ source: next, serial: serial + 1 })}
        />
        {proposal && (
          <>
            <RulesChoice value={given.rules ?? proposal.rules} onChange={(rules) => give({ rules })} />
            <QuickParty party={given.party ?? proposal.party} onChange={(party) => give({ party })} />
            <div className="leaf-foot stack tight">
              {refusal && <Warning alert>{refusal}</Warning>}
              <p role="status">
                The party starts at <strong>{start}</strong>. Tap the map to move it.
              </p>
              {source.from === "blank" && (
                <Button tone="main" icon="quill" idle={starting} onClick={() => begin()}>
                  Draw the map
                </Button>
              )}
              <Button tone={source.from === "blank" ? "usual" : "main"} type="submit" idle={starting}>
                Begin
              </Button>
            </div>
          </>
        )}
      </form>
      <div className="plate">
        {proposal && (
          <ProposedMap
            land={proposal.land}
            start={start}
            onChoose={(hex) => give({ start: hexNumber(proposal.land.grid, hex) })}
          />
        )}
      </div>
    </main>
  );
}

import type { ReactElement } from "react";
import type { FileSource, Proposal, Source } from "../../campaign/commands.ts";
import { counted, listed, terrainName } from "../../story/words.ts";
import { BUILT_IN_TERRAINS } from "../../world/terrain.ts";
import { CLIMATES } from "../../world/world.ts";
import { KeyChoices, OpenKey } from "../importing/KeyChoices.tsx";
import { LieChoice } from "../importing/LieChoice.tsx";
import { Remarks } from "../importing/Remarks.tsx";
import { TerrainWords } from "../importing/TerrainWords.tsx";
import { Button } from "../ui/Button.tsx";
import { optionsOf } from "../ui/choices.tsx";
import { NumberField, Select } from "../ui/fields.tsx";
import { anySeed } from "./beginnings.ts";

type MapSource = Exclude<Source, { from: "demo" | "campaign" }>;

interface Props<Kind extends Source> {
  source: Kind;
  proposal: Proposal | undefined;
  onChange: (source: Source) => void;
}

const TERRAINS = optionsOf<string>(BUILT_IN_TERRAINS, terrainName);
const SIZES = ["10 × 10", "20 × 15", "30 × 22", "60 × 45", "100 × 100"].map((value) => ({ value, label: value }));

function Size({ source, onChange }: Props<Source & { from: "blank" | "generator" }>): ReactElement {
  const resize = (size: string): void => {
    const [cols = 0, rows = 0] = size.split(" × ").map(Number);
    onChange({ ...source, cols, rows });
  };
  return <Select label="Hexes" options={SIZES} value={`${source.cols} × ${source.rows}`} onChange={resize} />;
}

function Region(props: Props<Source & { from: "generator" }>): ReactElement {
  const { source, onChange } = props;
  return (
    <div className="row fields region-questions">
      <NumberField
        label="Seed"
        usual={0}
        value={source.seed || undefined}
        onChange={(seed = 0) => onChange({ ...source, seed })}
      />
      <Button icon="die" repeats onClick={() => onChange({ ...source, seed: anySeed() })}>
        Another
      </Button>
      <Size {...props} />
      <Select
        label="Climate"
        options={optionsOf(CLIMATES)}
        value={source.climate}
        onChange={(climate) => onChange({ ...source, climate })}
      />
    </div>
  );
}

function WhatWasRead({ proposal: { formats, land } }: { proposal: Proposal }): ReactElement {
  const rivers = land.paths.filter(({ kind }) => kind === "river").length;
  const counts: [number, string, string?][] = [
    [land.sites.length, "site"],
    [land.regions.length, "region"],
    [land.paths.length - rivers, "road or trail", "roads and trails"],
    [rivers, "river"],
    [Object.keys(land.keys).length, "keyed hex", "keyed hexes"],
  ];
  const held = counts.filter(([count]) => count > 0).map((count) => counted(...count));
  return (
    <p>
      <strong>{listed(formats)}:</strong> {[`${land.grid.cols} × ${land.grid.rows} hexes`, ...held].join(", ")}.
    </p>
  );
}

function KeyAsMap({ source, onChange }: Props<FileSource>): ReactElement {
  const { orientation = "flat", shifted = "even" } = source;
  return (
    <>
      <LieChoice value={{ orientation, shifted }} onChange={(lie) => onChange({ ...source, ...lie })} />
      <OpenKey value={source.open} onChange={(open) => onChange({ ...source, open })} />
    </>
  );
}

function Read({ source, proposal, onChange }: Props<MapSource> & { proposal: Proposal }): ReactElement {
  const { key } = source;
  const isKey =
    source.from === "file" && proposal.formats.length > (key ? 1 : 0) && proposal.formats[0]?.endsWith("key");
  // A word means the same in the map and in its key.
  const assign = (terrainWords: Record<string, string>): void =>
    onChange({ ...source, ...(source.from === "file" && { terrainWords }), key: key && { ...key, terrainWords } });
  return (
    <>
      <WhatWasRead proposal={proposal} />
      <TerrainWords
        unmatched={proposal.unmatched}
        value={source.from === "file" ? source.terrainWords : key?.terrainWords}
        onChange={assign}
      />
      {isKey && <KeyAsMap {...{ source, proposal, onChange }} />}
      {key && (
        <div>
          <div className="row ends">
            <h2 className="rubric">{key.name}, laid over the map</h2>
            <Button tone="small" onClick={() => onChange({ ...source, key: undefined })}>
              Take it off
            </Button>
          </div>
          <KeyChoices value={key} onChange={(next) => onChange({ ...source, key: next })} />
        </div>
      )}
    </>
  );
}

/** What a source leaves open about the land, and what was made of its files. */
export function LandQuestions({ source, proposal, onChange }: Props<Source>): ReactElement | null {
  if (source.from === "demo" || source.from === "campaign") return null;
  return (
    <>
      {source.from === "generator" && <Region {...{ source, proposal, onChange }} />}
      {source.from === "blank" && (
        <div className="row fields">
          <Size {...{ source, proposal, onChange }} />
          <Select
            label="Terrain"
            options={TERRAINS}
            value={source.terrain ?? "plains"}
            onChange={(terrain) => onChange({ ...source, terrain })}
          />
        </div>
      )}
      {proposal && proposal.formats.length > 0 && <Read {...{ source, proposal, onChange }} />}
      {proposal && <Remarks of={proposal} />}
    </>
  );
}

import type { ReactElement } from "react";
import type { Proposal, Source } from "../../campaign/commands.ts";
import { counted, terrainName } from "../../story/words.ts";
import { BUILT_IN_TERRAINS } from "../../world/terrain.ts";
import { optionsOf } from "../ui/choices.tsx";
import { Select } from "../ui/fields.tsx";

interface Props {
  source: Source;
  proposal: Proposal | undefined;
  onChange: (source: Source) => void;
}

const TERRAINS = optionsOf<string>(BUILT_IN_TERRAINS, terrainName);
const SIZES = ["10 × 10", "20 × 15", "30 × 22", "60 × 45", "100 × 100"].map((value) => ({ value, label: value }));

/** What a source leaves open about the land: a blank map's size, or what a file's own words stand for. */
export function LandQuestions({ source, proposal, onChange }: Props): ReactElement | null {
  if (source.from === "blank") {
    const resize = (size: string): void => {
      const [cols = 0, rows = 0] = size.split(" × ").map(Number);
      onChange({ ...source, cols, rows });
    };
    return (
      <div className="row fields">
        <Select label="Hexes" options={SIZES} value={`${source.cols} × ${source.rows}`} onChange={resize} />
        <Select
          label="Terrain"
          options={TERRAINS}
          value={source.terrain ?? "plains"}
          onChange={(terrain) => onChange({ ...source, terrain })}
        />
      </div>
    );
  }
  if (source.from !== "file" || !proposal) return null;
  const assigned = new Map(Object.entries(source.terrainWords ?? {}));
  const words = [...new Set([...assigned.keys(), ...proposal.unmatched])].sort();
  return (
    <>
      {words.length > 0 && (
        <div className="row fields">
          {words.map((word) => (
            <Select
              key={word}
              label={`“${word}” is`}
              options={TERRAINS}
              value={assigned.get(word) ?? "plains"}
              onChange={(terrain) =>
                onChange({ ...source, terrainWords: Object.fromEntries(assigned.set(word, terrain)) })
              }
            />
          ))}
        </div>
      )}
      {proposal.warnings.length > 0 && (
        <details className="hint">
          <summary>{counted(proposal.warnings.length, "note")} on reading this file</summary>
          {[...new Set(proposal.warnings)].map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </details>
      )}
    </>
  );
}

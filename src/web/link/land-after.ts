import type { Runs } from "../../campaign/editing/delta.ts";
import type { LandView } from "../../campaign/gm-view.ts";
import { call } from "./call.ts";

function withRuns(cells: number[], runs: Runs | undefined): number[] {
  if (!runs) return cells;
  const changed = cells.slice();
  for (let at = 0; at < runs.length; at += 3) {
    const [first = 0, count = 0, value = 0] = runs.slice(at, at + 3);
    changed.fill(value, first, first + count);
  }
  return changed;
}

/** The land as it now is. Given one from before, it fetches only what has changed, and keeps the rest as it was. */
export async function landAfter(id: string, before: LandView | undefined): Promise<LandView> {
  const asked = before && (await call("GET /api/campaigns/:id/land/changes", { id, query: { since: before.version } }));
  if (!before || !asked?.changes) return call("GET /api/campaigns/:id/land", { id });
  const { parts, terrain, region } = asked.changes;
  const { climate: _climate, ...kept } = before;
  return { ...kept, ...parts, terrain: withRuns(before.terrain, terrain), region: withRuns(before.region, region) };
}

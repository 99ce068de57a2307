import type { ReactElement } from "react";
import { PlayersScreen } from "../players/PlayersScreen.tsx";
import { usePlayers } from "./players.ts";

/** The players' own screen, from the same messages as theirs. */
export function AsPlayersSee(): ReactElement {
  const { view, chunks = {} } = usePlayers() ?? {};
  return <div className="as-players-see">{view && <PlayersScreen view={view} chunks={chunks} heading="h2" />}</div>;
}

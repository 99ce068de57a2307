import { startTrip, withoutIdleTables } from "../formats/play.ts";
import { loadAny } from "../formats/trip.ts";
import { print, printJson } from "./output.ts";
import { reportOf } from "./report.ts";
import { summaryOf } from "./summary.ts";

export function inspect(file: string, { json }: { json?: boolean }): void {
  const loaded = loadAny(file);
  // Only the rules can tell that a rider or a starting hex is wrong.
  const members = loaded.kind === "trip" ? startTrip(withoutIdleTables(loaded.trip)).game.state.members : [];
  if (json) printJson(reportOf(loaded, members));
  else print(summaryOf(loaded));
}

import type { Hex } from "../hex/hex.ts";
import { isSettlement, type Region } from "../world/world.ts";
import { fixPosition, realise } from "./astray.ts";
import { emit, spotHere, type Turn } from "./game.ts";
import { findSitesHere, lookAbout } from "./looking.ts";
import { isConcealed, isKnown, sitesAt } from "./sites.ts";
import { takeWater } from "./stock.ts";

/** Tells of the hex that the party is now in, and finds what there is to find. */
export function arriveIn(turn: Turn, formerRegion: Region | undefined): void {
  if (turn.events) {
    const { hex, id, region } = spotHere(turn);
    const { note, secret } = turn.land.world.keys[hex] ?? {};
    emit(turn, {
      type: "entered",
      hex,
      terrain: id,
      ...(region && { region: region.name }),
      newRegion: region !== undefined && region !== formerRegion,
      ...(note && { note }),
      ...(secret && { secret }),
    });
  }
  findSitesHere(turn);
}

export function enterHex(turn: Turn, hex: Hex): void {
  const { state } = turn;
  const formerRegion = spotHere(turn).region;
  state.position.hex = hex;
  if (state.lost === "no") state.believed.hex = hex;
  // W16: a known site says where the party is. So does the place that it is making for, and anyone who lives here.
  const telling = sitesAt(turn, hex).some(
    (site) =>
      !isConcealed(turn, site) &&
      (isKnown(turn, site) || isSettlement(site) || site.id === state.course?.goals[0]?.site),
  );
  arriveIn(turn, formerRegion);
  if (telling && state.lost !== "no") {
    realise(turn, "known-site");
    fixPosition(turn, "site");
  }
  takeWater(turn);
  lookAbout(turn);
}

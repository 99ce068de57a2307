// A hex key, laid over a map that is about to be played or is in play.
import { BadFile } from "../../formats/file/bad-file.ts";
import type { Remarked } from "../../formats/file/remarks.ts";
import { layKeyOver } from "../../formats/map/key/lay.ts";
import type { MapReading } from "../../formats/map/reading.ts";
import { quoted } from "../../formats/schema/mistake.ts";
import { listed } from "../../story/amounts.ts";
import { Refusal } from "../../travel/orders.ts";
import type { World } from "../../world/world.ts";
import type { Campaign } from "../campaign.ts";
import type { Held } from "../change.ts";
import { redrawn } from "../editing/edited.ts";
import type { LandView } from "../gm-view.ts";
import { showLand } from "../show/setting.ts";
import { hashOfWorld } from "../store/groundwork.ts";
import { assignmentsOf, readUpload, type Upload } from "./uploads.ts";

export interface KeyLaying extends Upload {
  terrainWords?: Record<string, string>;
  /** Players are told a hex's description on entering it. */
  open?: boolean;
  /** The key's terrain takes the place of the map's. */
  repaint?: boolean;
}

export interface KeyPreview extends Remarked {
  format: string;
  land: LandView;
  unmatched: string[];
}

export function withKey(world: World, laying: KeyLaying, terrains?: readonly string[]): MapReading {
  const { name: file, open, repaint } = laying;
  const loaded = readUpload(laying);
  if (loaded.kind !== "map" || !loaded.key) {
    throw new BadFile({ file }, "It is not a hex key.", 'Give a table with a column headed "hex".');
  }
  return layKeyOver(world, loaded.key, { assignments: assignmentsOf(laying.terrainWords, terrains), open, repaint });
}

export function keyPreview({ groundwork, game: { figures } }: Held, laying: KeyLaying): KeyPreview {
  const reading = withKey(groundwork.world, laying, Object.keys(figures.terrains));
  const { format, world, warnings, guessed, leftOut } = reading;
  const land = showLand(hashOfWorld(world), { world, figures });
  return { format, land, unmatched: reading.unmatched.map(({ word }) => word), warnings, guessed, leftOut };
}

/** As one undo. */
export function layKey(campaign: Campaign, laying: KeyLaying): void {
  campaign.apply((held) => {
    if (held.head.state.question) throw new Refusal("A question is waiting. Answer it, and then import the key.");
    const { world, unmatched } = withKey(held.groundwork.world, laying, Object.keys(held.game.figures.terrains));
    if (unmatched.length > 0) {
      const words = listed(unmatched.map(({ word }) => quoted(word)));
      throw new Refusal(`Sixwatch knows no terrain for ${words}. Assign each one.`, undefined, ["terrainWords"]);
    }
    return redrawn(held, campaign.header.cursor, "Import a hex key", (draft) => {
      // The reader's ids may be those of sites that were removed, and that the party's map still shows.
      const kept = draft.world.sites.length;
      const sites = world.sites.map((site, at) => (at < kept ? site : { ...site, id: draft.newSiteId() }));
      draft.world = { ...world, sites };
    });
  });
}

// The routes that take a campaign away, bring one in, and look after those that are here.
import type { MapSubject } from "../campaign/exports/files.ts";
import type { CampaignSummary } from "../campaign/gm-view.ts";
import type { Kept } from "../campaign/keeping/kept.ts";

export interface KeepingRoutes {
  /** The answer is the file, and Content-Disposition names it. A map is drawn by the page, from `map-subject`. */
  "GET /api/campaigns/:id/export": {
    query: { as?: "campaign" | "journal" | "players-journal" | "key" };
    response: Blob;
  };
  "GET /api/campaigns/:id/map-subject": {
    query: { as: "map" | "players-map" };
    response: { file: string; subject: MapSubject };
  };
  /** The body is a .sixwatch file, as it is. `name` is only for messages. */
  "POST /api/imports": { query: { name?: string }; request: Blob; response: CampaignSummary };

  /** Every campaign with its backups, deleted and damaged ones too. The next three give the same. */
  "GET /api/kept": { response: Kept[] };
  "POST /api/campaigns/:id/delete": { response: Kept[] };
  "POST /api/campaigns/:id/undelete": { response: Kept[] };
  "POST /api/campaigns/:id/backups": { response: Kept[] };
  /** Makes a campaign of a backup, with a new id, and deletes this one. */
  "POST /api/campaigns/:id/restore": { request: { backup: string }; response: CampaignSummary };
}

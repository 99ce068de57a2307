// Every route, with what it takes and gives. All need `Authorization: Bearer TOKEN`, and bodies are JSON.
//
// The GM's page is served at `/`, and opened as `/#token=TOKEN&campaign=ID`, or as `/#token=TOKEN` for the first page.
// Its policy allows scripts, styles, fonts and calls from its own origin only, and images from there, data: and blob:.

import type { Command, NewCampaign, Proposal, Source } from "../campaign/commands.ts";
import type { CampaignSummary, GmUpdate, JournalPage, LandView, RulebookView } from "../campaign/gm-view.ts";
import type { LandChanges } from "../campaign/show/land-changes.ts";
import type { Outlook } from "../planning/outlook.ts";
import type { Preview } from "../planning/rehearsal.ts";
import type { Order, StandingOrders } from "../travel/orders.ts";
import type { Result } from "../travel/result.ts";
import type { Table } from "../world/tables.ts";
import type { ForecastRoutes } from "./forecast-api.ts";
import type { ImportingRoutes } from "./importing-api.ts";
import type { KeepingRoutes } from "./keeping-api.ts";
import type { PlayersRoutes } from "./players/api.ts";

export type { Command, NewCampaign, Proposal, Source };

export interface CommandRequest {
  /** Any text of up to 100 characters that is new for each press. Sent again, it succeeds again and plays nothing. */
  id: string;
  /** The revision on screen at the press. If the campaign has moved on, the answer is 409. */
  revision: number;
  command: Command;
}

/**
 * The body of every answer but 200. Nothing has changed. 400: not JSON. 401: no token, or a wrong one. 403: a wrong
 * Host or Origin. 404: no such campaign or route. 409: a stale revision. 413: too large. 422: refused, by the rules
 * or as a mistake. 500: a fault of Sixwatch's own. 503: the data folder cannot be written or read.
 */
export interface Failure {
  /** Cause and remedy, fit to show as it is. */
  error: string;
  /** The id of the rule that forbids it. */
  rule?: string;
  /** Where the fault lies within the order: `["party", 2, "rider"]`. For a house rule, `["houseRules", path]`. */
  about?: (string | number)[];
}

/** The `data` of each event on a campaign's stream. One is sent on connecting; lines that start with ":" are heartbeats. */
export interface RevisionEvent {
  revision: number;
}

/** `:id` is a campaign's id, or `latest` for the one last played. */
export interface Routes extends ForecastRoutes, ImportingRoutes, KeepingRoutes, PlayersRoutes {
  /** Latest played first. `unreadable` has a sentence for each campaign file that cannot be opened. */
  "GET /api/campaigns": { response: { campaigns: CampaignSummary[]; unreadable: string[] } };
  /** Stores nothing. */
  "POST /api/proposals": { request: Source; response: Proposal };
  "POST /api/campaigns": { request: NewCampaign; response: CampaignSummary };

  /** Without `since`, a revision that the page holds, the journal is reset and the track is whole. */
  "GET /api/campaigns/:id/view": { query: { since?: number }; response: GmUpdate };
  /** The update is since the request's `revision`. */
  "POST /api/campaigns/:id/commands": { request: CommandRequest; response: GmUpdate };
  /** Server-sent events, to be read by `fetch`, since `EventSource` cannot send the token. A heartbeat every 15 s. */
  "GET /api/campaigns/:id/events": { response: RevisionEvent };
  "GET /api/campaigns/:id/land": { response: LandView };
  /** `since` is the version of a land that the page holds. Without `changes`, fetch all of it. */
  "GET /api/campaigns/:id/land/changes": { query: { since: string }; response: { changes: LandChanges | null } };
  /** In order of rank. */
  "GET /api/campaigns/:id/tables": { response: { tables: readonly Table[] } };
  "GET /api/campaigns/:id/rulebook": { response: RulebookView };
  /** The last `limit` (100, and 500 at most) entries before an id that hold the text `search`, in any letter case. */
  "GET /api/campaigns/:id/journal": {
    query: { before?: number; search?: string; limit?: number };
    response: JournalPage;
  };
  /** What an order would do. One that the rules forbid is a 200, with `refusal`. */
  "POST /api/campaigns/:id/preview": { request: Order; response: Preview };
  /** The outlook if these were the standing orders. */
  "POST /api/campaigns/:id/outlook": { request: StandingOrders; response: Outlook };

  // For macros and bots. These are fixed.
  "GET /api/campaigns/:id": { response: Result };
  /** Played as `sixwatch play` would: with no questions and no stops. */
  "POST /api/campaigns/:id/orders": { request: Order; response: Result };
  "POST /api/campaigns/:id/undo": { response: Result };
}

export type ResponseOf<Route extends keyof Routes> = Routes[Route]["response"];
export type RequestOf<Route extends keyof Routes> = Routes[Route] extends { request: infer Body } ? Body : undefined;

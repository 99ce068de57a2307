import type { KeyLaying, KeyPreview } from "../campaign/importing/keys.ts";
import type { Reading } from "../campaign/importing/uploads.ts";

export interface ImportingRoutes {
  /** Says what a file holds, and stores nothing. The body is the file. */
  "POST /api/readings": { request: Blob; query: { name: string; prefer?: "tables" }; response: Reading };
  /** Stores nothing. */
  "POST /api/campaigns/:id/key/preview": { request: KeyLaying; response: KeyPreview };
  "POST /api/campaigns/:id/key": { request: KeyLaying; response: { revision: number } };
  /** The picture's own bytes. */
  "GET /api/campaigns/:id/picture": { response: never };
}

// What the page is told of backups and of campaigns that are out of play.
import type { CampaignSummary } from "../gm-view.ts";

export interface Backup {
  /** Its file's name. */
  name: string;
  /** Milliseconds since 1970. */
  at: number;
  /** The game day; or null if it was made just before a migration, and is kept for good. */
  day: number | null;
}

export interface Kept {
  id: string;
  /** Null if it cannot be read. `fault` then says why. */
  summary: CampaignSummary | null;
  fault: string | null;
  deleted: boolean;
  /** Latest first. */
  backups: Backup[];
  /** Why the last backup that was tried could not be made. */
  backupFault: string | null;
}

// Where each campaign's files are. A campaign's file is never moved or removed: deleting puts a marker beside it.
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { storageError } from "../store/database.ts";

export class NoSuchCampaign extends Error {
  override readonly name = "NoSuchCampaign";
}

/** A folder that is not there is as good as empty. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes((error as NodeJS.ErrnoException).code ?? "")) return [];
    throw storageError(folder, error);
  }
}

export class Shelf {
  readonly campaigns: string;
  private readonly backups: string;

  constructor(folder: string) {
    this.campaigns = join(folder, "campaigns");
    this.backups = join(folder, "backups");
  }

  readonly fileOf = (id: string): string => join(this.campaigns, `${id}.sqlite`);
  readonly backupsOf = (id: string): string => join(this.backups, id);
  private readonly markerOf = (id: string): string => join(this.campaigns, `${id}.deleted`);

  /** Every id that anything is left of, in order. */
  ids(): string[] {
    const names = [...namesIn(this.campaigns), ...namesIn(this.backups)];
    const ids = names.flatMap((name) => /^([1-9]\d{0,8})(\.sqlite|\.deleted)?$/.exec(name)?.[1] ?? []);
    return [...new Set(ids)].sort((a, b) => Number(a) - Number(b));
  }

  isDeleted(id: string): boolean {
    return existsSync(this.markerOf(id));
  }

  /** It was once a campaign, so an empty file is damage and not a place for a new one. */
  wasUsed(id: string): boolean {
    return this.isDeleted(id) || existsSync(this.backupsOf(id));
  }

  setDeleted(id: string, deleted: boolean): void {
    const marker = this.markerOf(id);
    try {
      if (deleted) writeFileSync(marker, "", { flush: true });
      else rmSync(marker, { force: true });
    } catch (error) {
      throw storageError(marker, error);
    }
  }
}

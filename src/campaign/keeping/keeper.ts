// Looks after a library's campaigns: backs them up, restores them, deletes them and brings them back.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../../travel/orders.ts";
import type { Campaign } from "../campaign.ts";
import type { Library } from "../library.ts";
import { storageError } from "../store/database.ts";
import { addBackup, backupsIn } from "./backups.ts";
import type { Backup, Kept } from "./kept.ts";
import { newestFormat } from "./migrations.ts";
import { packApart } from "./packing.ts";
import { unpack } from "./parcel.ts";
import { NoSuchCampaign } from "./shelf.ts";

const EVERY_MS = 10 * 60_000;
/** Our own backups are not held to the limits on imports, but only to what a Buffer is sure to hold. */
const MOST_RESTORED = { megabytes: 2047, rows: Number.POSITIVE_INFINITY };

/** One that was made under a fast clock must not stand for all play until that time comes. */
const isBackedUp = (playedAt: number, backups: readonly Backup[]): boolean =>
  backups.some(({ at }) => at >= playedAt && at <= Math.max(Date.now(), playedAt));

export class Keeper {
  private queue: Promise<unknown> = Promise.resolve();
  private rounds: Promise<void> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private readonly faults = new Map<string, string>();

  constructor(private readonly library: Library) {}

  /** Every campaign there has been, in the order made. */
  list(): Kept[] {
    const { shelf } = this.library;
    return shelf.ids().flatMap((id) => {
      const { summary = null, fault = null } = this.library.look(id);
      if (!summary && !fault) return [];
      const [backups, backupFault] = [backupsIn(shelf.backupsOf(id)), this.faults.get(id) ?? null];
      return { id, summary, fault, deleted: shelf.isDeleted(id), backups, backupFault };
    });
  }

  private kept(id: string): Kept {
    const kept = this.list().find((one) => one.id === id);
    if (kept) return kept;
    throw new NoSuchCampaign("There is no such campaign. Choose one on the first page.");
  }

  setDeleted(id: string, deleted: boolean): void {
    this.library.setDeleted(this.kept(id).id, deleted);
  }

  /** The backup becomes a campaign of its own. The one that it replaces is only deleted, so it can be brought back. */
  restore(id: string, name: string): Campaign {
    const { library } = this;
    if (!this.kept(id).backups.some((backup) => backup.name === name)) {
      throw new Refusal("That backup is no longer kept. Choose another.");
    }
    const file = join(library.shelf.backupsOf(id), name);
    const parcel = unpack(readBackup(file), file, newestFormat(library.migrations), MOST_RESTORED);
    const campaign = library.admit({ file, parcel });
    library.setDeleted(id, true);
    return campaign;
  }

  /** One at a time, since they share a folder. */
  backUp(id: string): Promise<void> {
    const { shelf } = this.library;
    const done = this.queue.then(async () => {
      const { id: found, day, playedAt } = this.library.open(id).summary();
      // Dated from before it is read, so that an order given meanwhile is not taken to be in it.
      const at = Math.max(Date.now(), playedAt);
      await addBackup(shelf.backupsOf(found), at, day, (await packApart(shelf.fileOf(found))).bytes);
      this.faults.delete(found);
    });
    this.queue = done.catch(() => {});
    return done;
  }

  /** Backs up each campaign that has been played since its last backup. A failure is told once, and stops nothing. */
  async round(): Promise<void> {
    for (const { id, summary, deleted, backups } of this.list()) {
      if (!summary || deleted || isBackedUp(summary.playedAt, backups)) continue;
      await this.backUp(id).catch(({ message }: Error) => {
        if (this.faults.get(id) !== message) console.error(`No backup of campaign ${id} could be made. ${message}`);
        this.faults.set(id, message);
      });
    }
  }

  private readonly tryRound = (): Promise<void> => {
    this.rounds = this.rounds.then(() => this.round()).catch(({ message }: Error) => console.error(message));
    return this.rounds;
  };

  start(): void {
    this.timer = setInterval(this.tryRound, EVERY_MS).unref();
    void this.tryRound();
  }

  /** The end of an evening's play is the moment most worth keeping. */
  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.tryRound();
  }
}

function readBackup(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw storageError(file, error);
  }
}

// The data folder: a file for each campaign, and a lock that keeps a second copy of Sixwatch out.
import { createHash } from "node:crypto";
import { accessSync, constants, mkdirSync } from "node:fs";
import { join } from "node:path";
import { BadFile } from "../formats/file/bad-file.ts";
import { Refusal } from "../travel/orders.ts";
import { Campaign } from "./campaign.ts";
import type { NewCampaign, Proposal, Source } from "./commands.ts";
import { type Choices, found, proposalOf } from "./founding/found.ts";
import { type Plan, planOfSource, readOrigin } from "./founding/sources.ts";
import type { CampaignSummary } from "./gm-view.ts";
import { type Arrival, arrive } from "./keeping/arrival.ts";
import { Keeper } from "./keeping/keeper.ts";
import { MIGRATIONS, newestFormat } from "./keeping/migrations.ts";
import { openShelved } from "./keeping/opening.ts";
import { unpack } from "./keeping/parcel.ts";
import { holdsParcel, readParcel } from "./keeping/parcel-file.ts";
import { NoSuchCampaign, Shelf } from "./keeping/shelf.ts";
import { Database, faultOf, StorageError } from "./store/database.ts";
import { closeFile, isEmpty } from "./store/format.ts";

function prepare(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    const reason = `Campaigns cannot be kept in ${folder} (${(error as NodeJS.ErrnoException).code}).`;
    throw new StorageError(`${reason} Check that it is a folder that you may write in, or name another with --data.`);
  }
}

/** SQLite's lock is the operating system's, so it goes when the process does, however that ends. */
function lock(folder: string): Database {
  const database = new Database(join(folder, "lock"));
  try {
    database.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return database;
  } catch (error) {
    database.close();
    if ((error as StorageError).code !== "SQLITE_BUSY") throw error;
    const remedy = "Use that one or stop it, or name another folder with --data.";
    throw new StorageError(`Another Sixwatch is already running on ${folder}. ${remedy}`, "SQLITE_BUSY");
  }
}

export class Library {
  readonly shelf: Shelf;
  readonly keeper: Keeper = new Keeper(this);
  private readonly lock: Database;
  private readonly files = new Map<string, Database>();
  private readonly campaigns = new Map<string, Campaign>();

  constructor(
    readonly folder: string,
    readonly migrations = MIGRATIONS,
  ) {
    this.shelf = new Shelf(folder);
    prepare(folder);
    prepare(this.shelf.campaigns);
    this.lock = lock(folder);
  }

  private file(id: string): Database {
    const database = this.files.get(id) ?? openShelved(this.shelf, id, this.migrations);
    this.files.set(id, database);
    return database;
  }

  private find(id: string): Campaign | undefined {
    if (!this.campaigns.has(id) && this.shelf.ids().includes(id) && !isEmpty(this.file(id))) {
      this.campaigns.set(id, new Campaign(id, this.file(id)));
    }
    return this.campaigns.get(id);
  }

  /** One file that cannot be read does not keep the GM from the others. An empty one gives neither of these. */
  look(id: string): { summary?: CampaignSummary; fault?: string } {
    try {
      return { summary: this.find(id)?.summary() };
    } catch (error) {
      return { fault: faultOf(this.shelf.fileOf(id), error) };
    }
  }

  /** Latest played first. */
  list(): { campaigns: CampaignSummary[]; unreadable: string[] } {
    const looks = this.shelf.ids().flatMap((id) => (this.shelf.isDeleted(id) ? [] : this.look(id)));
    const campaigns = looks.flatMap(({ summary }) => summary ?? []);
    const unreadable = looks.flatMap(({ fault }) => fault ?? []);
    return { campaigns: campaigns.sort((a, b) => b.playedAt - a.playedAt), unreadable };
  }

  latest(): Campaign | undefined {
    const [first] = this.list().campaigns;
    return first && this.find(first.id);
  }

  open(id: string): Campaign {
    const campaign = id === "latest" ? this.latest() : this.find(id);
    if (campaign && this.shelf.isDeleted(campaign.id)) {
      throw new NoSuchCampaign("This campaign has been deleted. It can be brought back on the first page.");
    }
    if (campaign) return campaign;
    throw new NoSuchCampaign("There is no such campaign. Choose one, or make one, on the first page.");
  }

  /** Deleting hangs up on all who watch the campaign, and lets go of its map. */
  setDeleted(id: string, deleted: boolean): void {
    this.shelf.setDeleted(id, deleted);
    if (!deleted) return;
    this.campaigns.get(id)?.putAway();
    this.campaigns.delete(id);
  }

  /** Ids count up, so an address can be given out for a campaign that is yet to be made. */
  nextId(): string {
    const last = this.shelf.ids().reduce((most, id) => Math.max(most, Number(id)), 0);
    try {
      // A campaign that was refused, or cut short, has left its file empty.
      if (last > 0 && isEmpty(this.file(String(last)))) return String(last);
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
    }
    return String(last + 1);
  }

  private add(plan: Plan, choices: Choices, origin: string | null): Campaign {
    const id = this.nextId();
    const campaign = found(id, this.file(id), plan, choices, origin);
    this.campaigns.set(id, campaign);
    return campaign;
  }

  private plan(source: Source): Plan {
    return planOfSource(source, (id) => this.open(id));
  }

  propose(source: Source): Proposal {
    return proposalOf(this.plan(source));
  }

  create({ source, ...choices }: NewCampaign): Campaign {
    return this.add(this.plan(source), choices, null);
  }

  admit(arrival: Arrival): Campaign {
    const id = this.nextId();
    arrive(this.file(id), arrival, this.migrations);
    return this.open(id);
  }

  /** An exported campaign, as a new one. If the file is refused, with a BadFile, nothing has changed. */
  import(bytes: Buffer, file: string, origin: string | null = null): Campaign {
    return this.admit({ file, parcel: unpack(bytes, file, newestFormat(this.migrations)), origin, foreign: true });
  }

  private resumed(origin: string): Campaign | undefined {
    const known = this.list()
      .campaigns.map(({ id }) => this.open(id))
      .find(({ header }) => header.origin === origin);
    known?.resume();
    return known;
  }

  /** The campaign that a file on disk has become, or else a new one. A mistake in the file throws a BadFile. */
  fromFile(file: string): Campaign {
    if (holdsParcel(file)) {
      const bytes = readParcel(file);
      const origin = createHash("sha256").update(bytes).digest("hex");
      return this.resumed(origin) ?? this.import(bytes, file, origin);
    }
    const { origin, plan } = readOrigin(file);
    try {
      return this.resumed(origin) ?? this.add(plan(), {}, origin);
    } catch (error) {
      throw error instanceof Refusal ? new BadFile({ file }, error.message, "") : error;
    }
  }

  close(): void {
    for (const database of this.files.values()) closeFile(database);
    this.lock.close();
  }
}

// The data folder: a file for each campaign, and a lock that keeps a second copy of Sixwatch out.
import { accessSync, constants, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { BadFile } from "../formats/bad-file.ts";
import { Refusal } from "../travel/orders.ts";
import { Campaign } from "./campaign.ts";
import type { NewCampaign, Proposal, Source } from "./commands.ts";
import { type Choices, found, proposalOf } from "./founding.ts";
import type { CampaignSummary } from "./gm-view.ts";
import { type Plan, planOfSource, readOrigin } from "./sources.ts";
import { Database, StorageError } from "./store/database.ts";
import { closeFile, isEmpty, openFile } from "./store/format.ts";

export class NoSuchCampaign extends Error {
  override readonly name = "NoSuchCampaign";
}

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
    throw new StorageError(`Another Sixwatch is already running on ${folder}. ${remedy}`);
  }
}

export class Library {
  private readonly shelf: string;
  private readonly lock: Database;
  private readonly files = new Map<string, Database>();
  private readonly campaigns = new Map<string, Campaign>();

  constructor(readonly folder: string) {
    this.shelf = join(folder, "campaigns");
    prepare(folder);
    prepare(this.shelf);
    this.lock = lock(folder);
  }

  private ids(): string[] {
    return readdirSync(this.shelf).flatMap((name) => /^([1-9]\d{0,8})\.sqlite$/.exec(name)?.[1] ?? []);
  }

  private file(id: string): Database {
    const database = this.files.get(id) ?? openFile(join(this.shelf, `${id}.sqlite`));
    this.files.set(id, database);
    return database;
  }

  private find(id: string): Campaign | undefined {
    if (!this.campaigns.has(id) && this.ids().includes(id) && !isEmpty(this.file(id))) {
      this.campaigns.set(id, new Campaign(id, this.file(id)));
    }
    return this.campaigns.get(id);
  }

  /** Latest played first. One file that cannot be read does not keep the GM from the others. */
  list(): { campaigns: CampaignSummary[]; unreadable: string[] } {
    const unreadable: string[] = [];
    const campaigns = this.ids().flatMap((id) => {
      try {
        return this.find(id)?.summary() ?? [];
      } catch (error) {
        if (!(error instanceof StorageError)) throw error;
        unreadable.push(error.message);
        return [];
      }
    });
    return { campaigns: campaigns.sort((a, b) => b.playedAt - a.playedAt), unreadable };
  }

  latest(): Campaign | undefined {
    const [first] = this.list().campaigns;
    return first && this.find(first.id);
  }

  open(id: string): Campaign {
    const campaign = id === "latest" ? this.latest() : this.find(id);
    if (campaign) return campaign;
    throw new NoSuchCampaign("There is no such campaign. Choose one, or make one, on the first page.");
  }

  /** Ids count up, so an address can be given out for a campaign that is yet to be made. */
  nextId(): string {
    const last = this.ids().reduce((most, id) => Math.max(most, Number(id)), 0);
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

  /** The campaign that a file on disk has become, or else a new one. A mistake in the file throws a BadFile. */
  fromFile(file: string): Campaign {
    const { origin, plan } = readOrigin(file);
    const known = this.list()
      .campaigns.map(({ id }) => this.open(id))
      .find(({ header }) => header.origin === origin);
    known?.resume();
    try {
      return known ?? this.add(plan(), {}, origin);
    } catch (error) {
      throw error instanceof Refusal ? new BadFile({ file }, error.message, "") : error;
    }
  }

  close(): void {
    for (const database of this.files.values()) closeFile(database);
    this.lock.exec("ROLLBACK");
    this.lock.close();
  }
}

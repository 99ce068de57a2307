import type { Command } from "../../campaign/commands.ts";
import type { GmUpdate, GmView } from "../../campaign/gm-view.ts";
import { CallFailed, call, newCommandId, reasonOf } from "./call.ts";
import { type Held, journalAfter, trackAfter } from "./held.ts";
import { landAfter } from "./land-after.ts";
import { followRevisions } from "./revisions.ts";

export interface LinkState {
  held?: Held;
  connected: boolean;
  /** A command is on its way. */
  busy: boolean;
  /** Why the campaign cannot be opened at all. */
  fault?: string;
}

const RETRY_AFTER = 1000;

/** Keeps the page in step with one campaign. Calls go one at a time, so each update applies to what is held. */
export class CampaignLink {
  private state: LinkState = { connected: true, busy: false };
  private held: Held | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  /** The commands on their way, each with what it is expected to change. */
  private readonly pending = new Map<string, { guess?: Partial<GmView>; done: Promise<string | undefined> }>();
  /** How many revisions this page has been told of that it did not make. */
  private overtaken = 0;
  private readonly listeners = new Set<() => void>();

  constructor(readonly id: string) {}

  readonly now = (): LinkState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Follows the campaign, through any number of lost connections, until told to stop. */
  async follow(stop: AbortSignal): Promise<void> {
    while (!stop.aborted) {
      const broken = new AbortController();
      const fail = (error: unknown): void => {
        if (error instanceof CallFailed && error.status !== 0) this.publish({ fault: error.message });
        broken.abort();
      };
      await followRevisions(this.id, AbortSignal.any([stop, broken.signal]), (revision) => {
        this.inTurn(() => this.catchUp(revision)).catch(fail);
      }).catch(fail);
      this.publish({ connected: false });
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    }
  }

  /** Gives the reason if it is refused. `guess` is shown at once, so that a switch does not wait on the server. */
  send(command: Command, guess?: Partial<GmView>): Promise<string | undefined> {
    const key = JSON.stringify(command);
    const same = this.pending.get(key);
    if (same) return same.done;
    const { overtaken } = this;
    const shown = this.held?.view.revision ?? 0;
    const done = this.inTurn(async () => {
      // It follows this page's own commands, but is refused if another page has moved the campaign on since the press.
      const revision = overtaken === this.overtaken ? (this.held?.view.revision ?? 0) : shown;
      try {
        const body = { id: newCommandId(), revision, command };
        await this.take(await call("POST /api/campaigns/:id/commands", { id: this.id, body }));
        return undefined;
      } catch (error) {
        return reasonOf(error);
      } finally {
        this.pending.delete(key);
        this.publish();
      }
    });
    this.pending.set(key, { guess, done });
    this.publish();
    return done;
  }

  loadEarlier(): Promise<void> {
    return this.inTurn(async () => {
      if (!this.held) return;
      const { items } = this.held.journal;
      const page = await call("GET /api/campaigns/:id/journal", { id: this.id, query: { before: items[0]?.id } });
      this.held = { ...this.held, journal: { items: [...page.items, ...items], more: page.more } };
      this.publish();
    }).catch(() => {});
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  private async catchUp(revision: number): Promise<void> {
    const since = this.held?.view.revision;
    const news = since === undefined || revision > since;
    if (!news && this.state.connected) return;
    // After a break, the campaign may even have been put back from a copy, so all of it is fetched.
    const query = { since: this.state.connected ? since : undefined };
    await this.take(await call("GET /api/campaigns/:id/view", { id: this.id, query }));
    if (news) this.overtaken += 1;
    this.publish({ connected: true, fault: undefined });
  }

  private async take({ view, journal, track }: GmUpdate): Promise<void> {
    const { id, held } = this;
    const [land, rulebook] = await Promise.all([
      held?.land.version === view.landVersion ? held.land : landAfter(id, held?.land),
      held?.rulebook.version === view.rulebookVersion ? held.rulebook : call("GET /api/campaigns/:id/rulebook", { id }),
    ]);
    this.held = {
      view,
      land,
      rulebook,
      journal: journalAfter(held?.journal, journal),
      track: trackAfter(held?.track, track),
    };
  }

  private publish(change: Partial<LinkState> = {}): void {
    const guesses = [...this.pending.values()].flatMap(({ guess }) => guess ?? []);
    const held =
      this.held && guesses.length > 0
        ? { ...this.held, view: Object.assign({}, this.held.view, ...guesses) }
        : this.held;
    this.state = { ...this.state, ...change, held, busy: this.pending.size > 0 };
    for (const listener of this.listeners) listener();
  }
}

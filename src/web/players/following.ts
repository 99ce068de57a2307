import type { Chunks, PlayersMessage } from "../../campaign/players/view.ts";
import { eventIn, linesOf, SILENCE } from "../link/stream.ts";

const RETRY_AFTER = 1500;

export interface Followed<Message> {
  /** The latest, with all of its chunks. */
  message?: Message;
  connected: boolean;
  /** Why the link is refused. */
  fault?: string;
}

/** Follows a stream for as long as anything subscribes, through sleep and lost connections. */
export class Following<Message extends PlayersMessage> {
  private state: Followed<Message> = { connected: true };
  private readonly listeners = new Set<() => void>();
  private line: AbortController | undefined;
  private timer: number | undefined;

  constructor(
    private readonly path: () => string,
    private readonly token: string,
  ) {}

  readonly now = (): Followed<Message> => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    if (this.listeners.size === 1) this.attend("addEventListener");
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) this.attend("removeEventListener");
    };
  };

  /** A phone that wakes cannot tell whether its line still stands, so it opens another. A hidden page holds none. */
  readonly redial = (): void => {
    this.line?.abort();
    clearTimeout(this.timer);
    if (this.listeners.size === 0 || (document.hidden && this.state.message)) return;
    const line = new AbortController();
    this.line = line;
    void this.read(line.signal)
      .catch(() => {})
      .then(() => {
        if (line.signal.aborted || this.state.fault) return;
        this.publish({ connected: this.state.message?.view === null });
        this.redialAfter(RETRY_AFTER);
      });
  };

  private attend(how: "addEventListener" | "removeEventListener"): void {
    document[how]("visibilitychange", this.redial);
    window[how]("online", this.redial);
    this.redial();
  }

  private redialAfter(wait: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(this.redial, wait);
  }

  private async read(signal: AbortSignal): Promise<void> {
    this.redialAfter(SILENCE);
    const response = await fetch(this.path(), { headers: { authorization: `Bearer ${this.token}` }, signal });
    if (response.status === 401) {
      clearTimeout(this.timer);
      this.publish({ message: undefined, fault: (await response.json()).error });
    }
    if (!response.ok) return;
    for await (const line of linesOf(response, () => signal.aborted || this.redialAfter(SILENCE))) {
      if (signal.aborted) return;
      const message = eventIn<Message>(line);
      if (message) this.take(message);
    }
  }

  private take(message: Message): void {
    const held = this.state.message?.chunks ?? {};
    const names = message.view?.map.chunks ?? [];
    // The same object for the same ground, so that the map keeps its drawing.
    const chunks: Chunks =
      names.join() === Object.keys(held).join()
        ? held
        : Object.fromEntries(names.map((name) => [name, message.chunks[name] ?? held[name] ?? []]));
    this.publish({ message: { ...message, chunks }, connected: true, fault: undefined });
  }

  private publish(change: Partial<Followed<Message>>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}

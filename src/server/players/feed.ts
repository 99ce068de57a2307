import type { Shown } from "../../campaign/players/table.ts";
import type { Chunks } from "../../campaign/players/view.ts";

export const WAITING: Shown = { json: "null", chunks: {} };

/** What one screen has been sent. A change that it cannot see makes no message at all. */
export class Feed {
  private last: { json: string; chunks: Chunks; more: string } | undefined;

  /** The next message, as JSON, if there is news. `more` is further fields, for the GM. */
  next({ json, chunks }: Shown, more = ""): string | undefined {
    const { last } = this;
    if (last?.json === json && last.more === more) return undefined;
    const fresh = Object.entries(chunks).filter(([name]) => !last?.chunks[name]);
    this.last = { json, chunks, more };
    return `{"view":${json},"chunks":${JSON.stringify(Object.fromEntries(fresh))}${more}}`;
  }
}

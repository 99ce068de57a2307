import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import type { Campaign } from "../campaign/campaign.ts";
import type { RevisionEvent } from "./api.ts";

/** By this a page can tell a quiet campaign from a dead connection. */
const HEARTBEAT_MS = 15_000;

/** Tells a page the revision now, and each new one, until either side hangs up. */
export function revisionStream(context: Context, campaign: Campaign): Response {
  const { revision: first } = campaign.header;
  return streamSSE(context, async (stream) => {
    const tell = (revision: number): Promise<void> =>
      stream.writeSSE({ data: JSON.stringify({ revision } satisfies RevisionEvent) });
    void tell(first);
    const unwatch = campaign.watch(tell);
    const heartbeat = setInterval(() => stream.write(":\n\n"), HEARTBEAT_MS).unref();
    await new Promise<void>((resolve) => stream.onAbort(resolve));
    clearInterval(heartbeat);
    unwatch();
  });
}

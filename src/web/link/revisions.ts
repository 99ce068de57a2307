import type { RevisionEvent } from "../../server/api.ts";
import { request } from "./call.ts";
import { eventIn, linesOf, SILENCE } from "./stream.ts";

/** Tells each revision of a campaign, the present one first, until the stream ends or breaks. */
export async function followRevisions(id: string, stop: AbortSignal, tell: (revision: number) => void): Promise<void> {
  const silent = new AbortController();
  const response = await request("GET /api/campaigns/:id/events", {
    id,
    signal: AbortSignal.any([stop, silent.signal]),
  });
  const giveUp = (): void => silent.abort();
  let timer = setTimeout(giveUp, SILENCE);
  const waitAgain = (): void => {
    clearTimeout(timer);
    timer = setTimeout(giveUp, SILENCE);
  };
  try {
    for await (const line of linesOf(response, waitAgain)) {
      const event = eventIn<RevisionEvent>(line);
      if (event) tell(event.revision);
    }
  } finally {
    clearTimeout(timer);
  }
}

import type { RevisionEvent } from "../../server/api.ts";
import { request } from "./call.ts";

/** The server beats every 15 seconds, so a longer silence means that the line is dead. */
const SILENCE = 35_000;

/** Tells each revision of a campaign, the present one first, until the stream ends or breaks. */
export async function followRevisions(id: string, stop: AbortSignal, tell: (revision: number) => void): Promise<void> {
  const silent = new AbortController();
  const response = await request("GET /api/campaigns/:id/events", {
    id,
    signal: AbortSignal.any([stop, silent.signal]),
  });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  while (reader) {
    const timer = setTimeout(() => silent.abort(), SILENCE);
    const { done, value } = await reader.read().finally(() => clearTimeout(timer));
    if (done) return;
    const lines = (unread + value).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data:")) tell((JSON.parse(line.slice(5)) as RevisionEvent).revision);
  }
}

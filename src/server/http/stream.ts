import type { Context } from "hono";
import { streamSSE } from "hono/streaming";

/** By the clock alone, so that it tells nothing. */
const HEARTBEAT_MS = 15_000;

export interface Source {
  /** The next message, if there is news. */
  next(): Uint8Array | undefined;
  /** Calls `tell` when there may be news, and `end` to hang up, until the function that it gives is called. */
  watch(tell: () => void, end: () => void): () => void;
}

/** A screen that reads slowly is sent only the latest news, so nothing piles up for it. */
export function streamOf(context: Context, source: Source): Response {
  // Without this, nginx holds events back.
  context.header("X-Accel-Buffering", "no");
  return streamSSE(context, async (stream) => {
    let wake = (): void => {};
    let [news, beat] = [true, false];
    const unwatch = source.watch(
      () => {
        news = true;
        wake();
      },
      () => stream.abort(),
    );
    const heartbeat = setInterval(() => {
      beat = true;
      wake();
    }, HEARTBEAT_MS).unref();
    stream.onAbort(() => {
      clearInterval(heartbeat);
      unwatch();
      wake();
    });
    try {
      while (!stream.aborted) {
        if (!news && !beat) await new Promise<void>((resolve) => (wake = resolve));
        const data = news && !stream.aborted ? source.next() : undefined;
        const text = data ?? (beat && ":\n\n");
        [news, beat] = [false, false];
        if (text) await stream.write(text);
      }
    } catch (error) {
      // Left to Hono, its message would be sent down the stream.
      console.error(error);
      stream.abort();
    }
  });
}

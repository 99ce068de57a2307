import type { Context } from "hono";
import { streamSSE } from "hono/streaming";

/** It lets a page tell a quiet campaign from a dead line, and goes by the clock alone, so that it tells nothing else. */
const HEARTBEAT_MS = 15_000;

export interface News {
  /** The next message, if there is one. */
  next(): Uint8Array | string | undefined;
  /** Calls `tell` when there may be news, and `end` to hang up, until the functions that it gives are called. */
  watch(tell: () => void, end: () => void): (() => void)[];
}

/** A screen that reads slowly is sent only the latest news, so nothing piles up for it. */
export function streamOf(context: Context, source: News): Response {
  // Without this, nginx holds events back.
  context.header("X-Accel-Buffering", "no");
  return streamSSE(context, async (stream) => {
    let wake = (): void => {};
    let [news, beat] = [true, false];
    const stops = source.watch(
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
      for (const stop of stops) stop();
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

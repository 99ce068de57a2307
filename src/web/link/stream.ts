/** The server beats every 15 seconds, so a longer silence on a stream of events means that the line is dead. */
export const SILENCE = 35_000;

/** Each whole line, as it arrives. `onHeard` is told of every piece, since one line can take long on a poor network. */
export async function* linesOf({ body }: Response, onHeard?: () => void): AsyncGenerator<string> {
  // Safari cannot iterate over a stream.
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    onHeard?.();
    const lines = (unread + read.value).split("\n");
    unread = lines.pop() ?? "";
    yield* lines;
  }
}

/** What a line of a stream of events says. A heartbeat says nothing. */
export const eventIn = <Event>(line: string): Event | undefined =>
  line.startsWith("data:") ? JSON.parse(line.slice(5)) : undefined;

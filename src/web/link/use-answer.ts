import { useEffect, useEffectEvent, useState } from "react";
import { reasonOf } from "./call.ts";

export interface Answered<Value> {
  value?: Value;
  error?: string;
  /** This is the answer to an earlier question, kept so that nothing flickers. */
  stale: boolean;
}

/** Asks the server again whenever `question` changes, and not at all while it is false. */
export function useAnswer<Value>(
  question: string | false,
  ask: (signal: AbortSignal) => Promise<Value>,
): Answered<Value> {
  const [answer, setAnswer] = useState<{ to: string; value?: Value; error?: string }>();
  const put = useEffectEvent(ask);
  useEffect(() => {
    if (question === false) return;
    const asking = new AbortController();
    put(asking.signal).then(
      (value) => asking.signal.aborted || setAnswer({ to: question, value }),
      (error) => asking.signal.aborted || setAnswer({ to: question, error: reasonOf(error) }),
    );
    return () => asking.abort();
  }, [question]);
  return question === false ? { stale: false } : { ...answer, stale: answer?.to !== question };
}

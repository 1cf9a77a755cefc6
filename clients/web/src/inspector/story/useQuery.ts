// An answer from the server that keeps up with the story.
import { useEffect, useRef, useState } from "preact/hooks";
import { Refresher } from "./refresher";

export interface Query<Value> {
  value?: Value;
  error?: unknown;
  /** Until there is one of those: the value for the subject before. */
  former?: Value;
}

/**
 * Asks at once about a new `subject`. Asks again, at a measured pace, whenever `revision` changes,
 * and gives the last answer meanwhile.
 */
export function useQuery<Value>(
  subject: string,
  revision: unknown,
  ask: (signal: AbortSignal) => Promise<Value>,
): Query<Value> {
  const [answer, setAnswer] = useState<Query<Value> & { subject: string }>();
  const refresher = useRef<Refresher>();
  const latestAsk = useRef(ask);
  latestAsk.current = ask;

  useEffect(() => {
    const controller = new AbortController();
    refresher.current = new Refresher(async () => {
      const outcome = await latestAsk.current(controller.signal).then(
        (value) => ({ value }),
        (error: unknown) => ({ error }),
      );
      if (!controller.signal.aborted) setAnswer({ subject, ...outcome });
    });
    return () => {
      refresher.current?.cancel();
      controller.abort();
    };
  }, [subject]);
  useEffect(() => refresher.current?.request(), [subject, revision]);

  return answer?.subject === subject ? answer : { former: answer?.value };
}

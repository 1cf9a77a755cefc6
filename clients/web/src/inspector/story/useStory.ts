// Follows a community's events, and keeps the latest of them.
import { useEffect, useState } from "preact/hooks";
import type { Api, Event } from "../../api";
import type { Story } from "./story";
import { useQuery, type Query } from "./useQuery";

const eventsKept = 5000;

export function useStory(api: Api, name: string): Query<Story> {
  const [events, setEvents] = useState<Event[]>([]);
  const [failure, setFailure] = useState<unknown>();

  useEffect(() => {
    const controller = new AbortController();
    follow(api, name, controller.signal, setEvents).catch((error: unknown) => {
      if (!controller.signal.aborted) setFailure(error);
    });
    return () => controller.abort();
  }, [api, name]);

  const { value: community, error } = useQuery(name, events.at(-1)?.sequence, (signal) =>
    api.call("getCommunity", { name }, signal),
  );
  return { value: community && { api, community, events }, error: error ?? failure };
}

async function follow(
  api: Api,
  name: string,
  signal: AbortSignal,
  onEvents: (kept: Event[]) => void,
): Promise<void> {
  const { lastSequence } = await api.call("getCommunity", { name }, signal);
  const afterSequence = lastSequence > eventsKept ? lastSequence - BigInt(eventsKept) : 0n;
  let kept: Event[] = [];
  for await (const batch of api.watch({ parent: name, afterSequence }, signal)) {
    kept = kept.concat(batch).slice(-eventsKept);
    onEvents(kept);
  }
}

// Follows a community's events, and keeps the latest of them.
import { useEffect, useState } from "preact/hooks";
import type { Client, Event, Role } from "../../api";
import type { Story } from "./story";
import { useQuery, type Query } from "./useQuery";

const mostEvents = 5000;
const fewestEvents = 50;
const mostBids = 50_000;

export function useStory(api: Client, name: string): Query<Story> {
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
    api.call("getCommunity", { name }, { signal }),
  );
  return { value: community && { api, community, events }, error: error ?? failure };
}

/** A turn carries a bid from each of those present, so a crowd makes its events large. */
function eventsToKeep(roles: Role[]): number {
  const heads = new Map<string, number>();
  for (const { place } of roles) heads.set(place, (heads.get(place) ?? 0) + 1);
  const affordable = Math.floor(mostBids / Math.max(1, ...heads.values()));
  return Math.min(Math.max(affordable, fewestEvents), mostEvents);
}

async function follow(
  api: Client,
  name: string,
  signal: AbortSignal,
  onEvents: (kept: Event[]) => void,
): Promise<void> {
  const { lastSequence, roles } = await api.call("getCommunity", { name }, { signal });
  const eventsKept = eventsToKeep(roles);
  const afterSequence = lastSequence > eventsKept ? lastSequence - BigInt(eventsKept) : 0n;
  let kept: Event[] = [];
  for await (const batch of api.watchBatches({ parent: name, afterSequence }, { signal })) {
    kept = kept.concat(batch).slice(-eventsKept);
    onEvents(kept);
  }
}

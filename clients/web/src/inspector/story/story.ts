// What every pane is given.
import type { Client, Community, Event } from "../../api";
import type { Inquiry } from "../why/inquiry";

export interface Story {
  api: Client;
  /** Its `lastSequence` tells a pane when to ask again. */
  community: Community;
  /** The latest, with no gap, and the oldest first. */
  events: Event[];
}

export interface PaneProps {
  story: Story;
  character: string;
  onCharacter: (name: string) => void;
  inquiry: Inquiry;
  /** Hears the name of a community that has been forked from this one. */
  onFork: (name: string) => void;
}

type Kind = NonNullable<Event["kind"]["case"]>;

export interface Occurrence<Name extends Kind> {
  event: Event;
  body: Extract<Event["kind"], { case: Name }>["value"];
}

export function occurrencesOf<Name extends Kind>(events: Event[], kind: Name): Occurrence<Name>[] {
  return events
    .filter((event) => event.kind.case === kind)
    .map((event) => ({ event, body: event.kind.value }) as Occurrence<Name>);
}

export function agentName({ community }: Story, character: string): string {
  return `${community.name}/agents/${character}`;
}

/** Whether the events go back to the start of the story. */
export function isWhole({ events }: Story): boolean {
  return (events[0]?.sequence ?? 1n) === 1n;
}

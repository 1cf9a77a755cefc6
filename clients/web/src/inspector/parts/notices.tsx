// What the inspector says when it has less than everything to show.
import type { ComponentChildren, JSX } from "preact";
import { messageOf } from "../../api";
import { counted } from "../notation";
import { isWhole, type Story } from "../story/story";
import type { Query } from "../story/useQuery";

export function Note({ children }: { children: ComponentChildren }): JSX.Element {
  return <p class="aside-text">{children}</p>;
}

export function Failure({ error }: { error: unknown }): JSX.Element | null {
  if (error === undefined) return null;
  return (
    <p class="failure" role="alert">
      {messageOf(error)}
    </p>
  );
}

/** Stands in for an answer that has not come. */
export function Pending({ query }: { query: Query<unknown> }): JSX.Element {
  return query.error === undefined ? <Note>Loading…</Note> : <Failure error={query.error} />;
}

export function Horizon({ story }: { story: Story }): JSX.Element | null {
  if (isWhole(story)) return null;
  return (
    <Note>
      Only the latest {counted(story.events.length, "event")} are kept here. They go back to turn{" "}
      {String(story.events[0]?.turnNumber)}.
    </Note>
  );
}

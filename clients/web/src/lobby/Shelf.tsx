// The communities that the server already has, a page at a time.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Community_Clock, Community_State, type Client, type Community } from "../api";
import { linkTo } from "../app/address";
import { Problem } from "../app/forms";
import { useTask } from "../app/tasks";
import { lastRoleIn } from "./roles";

const pageSize = 30;

export function Shelf({ api }: { api: Client }): VNode {
  const [listed, setListed] = useState({ communities: [] as Community[], nextPageToken: "" });
  const task = useTask();
  const listMore = (): void =>
    task.start(async () => {
      const page = await api.call("listCommunities", { pageSize, pageToken: listed.nextPageToken });
      setListed({ ...page, communities: [...listed.communities, ...page.communities] });
    });
  useEffect(listMore, [api]);

  return (
    <section class="shelf">
      {listed.communities.length > 0 && <h2>Stories so far</h2>}
      <ul>
        {listed.communities.map((community) => (
          <Issue key={community.name} community={community} />
        ))}
      </ul>
      {listed.nextPageToken && (
        <button class="button" onClick={listMore}>
          More
        </button>
      )}
      <Problem text={task.problem} />
    </section>
  );
}

function Issue({ community }: { community: Community }): VNode {
  const { name, title, turnCount, state, clock, playerRole } = community;
  const ended = state === Community_State.ENDED;
  const role = lastRoleIn(name) ?? playerRole;
  const facts = [
    name,
    `turn ${turnCount}`,
    ended ? "ended" : clock === Community_Clock.LIVE && "live",
  ];
  return (
    <li class="row">
      <strong>{title}</strong>
      <span>{facts.filter(Boolean).join(" · ")}</span>
      {role && !ended && <a href={linkTo(name, role)}>Play as {role}</a>}
      <a href={linkTo(name)}>Watch</a>
    </li>
  );
}

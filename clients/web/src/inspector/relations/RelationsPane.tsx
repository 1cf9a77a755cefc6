// How the characters stand toward each other, and what has moved them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Event } from "../../api";
import { Stroke } from "../charts/LineChart";
import { decimal, deed, grouped } from "../notation";
import { Choice } from "../parts/Choice";
import { Log, type Remark } from "../parts/Log";
import { Horizon, Note, Pending } from "../parts/notices";
import { Section, Table, Tag } from "../parts/Section";
import type { PaneProps } from "../story/story";
import { useQuery } from "../story/useQuery";
import { castRead, fetchCircle, largestCircle, type Circle } from "./circle";
import { RelationGraph } from "./RelationGraph";

export function RelationsPane({ story, character, onCharacter }: PaneProps): JSX.Element {
  const { name, lastSequence, roles } = story.community;
  const [kind, setKind] = useState("");
  const query = useQuery(JSON.stringify([name, character, kind]), lastSequence, (signal) =>
    fetchCircle(story, { character, kind }, signal),
  );
  // The old graph stays until the new one comes, so that the keyboard keeps its place in it.
  const circle = query.value ?? query.former;
  if (!circle) return <Pending query={query} />;
  if (circle.kinds.length === 0)
    return <Note>This story has no relations between characters.</Note>;
  return (
    <>
      <Section title="Relation graph">
        <Choice
          label="Relation"
          options={circle.kinds}
          value={kind || circle.kind}
          onChange={setKind}
        />
        <RelationGraph circle={circle} onCharacter={onCharacter} />
        <Legend circle={circle} />
        {roles.length > largestCircle && (
          <Note>
            {circle.members.length} of {grouped(roles.length)} characters: {circle.character}, and
            those for whom {circle.character}’s relation is furthest from 0.
            {roles.length > castRead && ` Only ties to the first ${grouped(castRead)} are read.`}
          </Note>
        )}
        <Matrix circle={circle} />
      </Section>
      <Section title={`Changes for ${character}`}>
        <Log
          remarks={story.events.flatMap((event) => changesIn(event, circle.kind, character))}
          none="No act has moved this relation."
        />
        <Horizon story={story} />
      </Section>
    </>
  );
}

function Legend({ circle: { ties } }: { circle: Circle }): JSX.Element {
  const { lowest = 0, highest = 0 } = ties[0] ?? {};
  return (
    <ul class="chart-legend">
      {highest > 0 && (
        <li>
          <Stroke look="tie-above" /> above 0, up to {decimal(highest)}
        </li>
      )}
      {lowest < 0 && (
        <li>
          <Stroke look="tie-below" /> below 0, down to {decimal(lowest)}
        </li>
      )}
      <li>thicker is stronger</li>
    </ul>
  );
}

function Matrix({ circle: { kind, members, ties } }: { circle: Circle }): JSX.Element {
  const cell = (owner: string, toward: string): string => {
    const tie = ties.find((each) => each.owner === owner && each.toward === toward);
    return tie ? decimal(tie.value) : "·";
  };
  return (
    <Table
      label={`${kind}, of each row toward each column`}
      columns={["toward\u00a0→", ...members]}
      rows={members.map((owner) => [owner, ...members.map((toward) => cell(owner, toward))])}
    />
  );
}

function changesIn({ kind, turnNumber }: Event, relation: string, character: string): Remark[] {
  if (!kind.value || !("relationChanges" in kind.value)) return [];
  const { act, relationChanges } = kind.value;
  return relationChanges
    .filter((change) => change.relation === relation)
    .filter(({ owner, toward }) => owner === character || toward === character)
    .map(({ owner, toward, before, after, unexpected }) => ({
      turn: turnNumber,
      words: (
        <>
          {owner} toward {toward}: {decimal(before, 2)} → <strong>{decimal(after, 2)}</strong>{" "}
          {unexpected && <Tag tone="marked">unexpected</Tag>}
          <div class="aside-text">
            {act?.actor} <code>{deed(act)}</code>
          </div>
        </>
      ),
    }));
}

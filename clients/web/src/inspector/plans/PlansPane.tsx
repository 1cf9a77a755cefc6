// What a character is set on, how she means to get it, and how she came to that.
import type { JSX } from "preact";
import type { Agent } from "../../api";
import { applied, clock, deed, grouped } from "../notation";
import { Log, type Remark } from "../parts/Log";
import { Horizon, Note, Pending } from "../parts/notices";
import { Section, Table } from "../parts/Section";
import { occurrencesOf, type PaneProps, type Story } from "../story/story";
import { useAgent } from "../story/useAgent";
import { IntentionCard } from "./IntentionCard";
import { wordsFor } from "./thoughts";

export function PlansPane({ story, character }: PaneProps): JSX.Element {
  const query = useAgent(story, character);
  if (!query.value) return <Pending query={query} />;
  const { intentions, goals } = query.value;
  return (
    <>
      <Section title="Intentions">
        <Commitments agent={query.value} />
        {intentions.length === 0 && <Note>{character} is pursuing no goal now.</Note>}
        {intentions.map((intention, rank) => (
          <IntentionCard intention={intention} character={character} attended={rank === 0} />
        ))}
      </Section>
      <Section title="Thoughts">
        <Log remarks={thoughtsOf(story, character)} none="No thoughts about any goal." />
        <Horizon story={story} />
      </Section>
      {goals.length > 0 && (
        <Section title="How goals have gone">
          <Table
            label="Outcomes of each goal"
            columns={["Goal", "Achieved", "Failed", "Given up"]}
            rows={goals.map(({ goal, successes, failures, givenUp }) => [
              <code>{goal}</code>,
              ...[successes, failures, givenUp].map(grouped),
            ])}
          />
        </Section>
      )}
    </>
  );
}

function Commitments({ agent }: { agent: Agent }): JSX.Element {
  const { role, request, undertaking, appointments } = agent;
  return (
    <>
      {role?.played && <p>A player holds this role.</p>}
      {request && (
        <p>
          Has asked to <code>{deed(request)}</code>
        </p>
      )}
      {undertaking && (
        <p>
          In the middle of <code>{deed(undertaking)}</code>
        </p>
      )}
      {appointments.map((meeting) => (
        <p>
          Is to meet {meeting.with} at {meeting.place} ({clock(meeting.time)}).
        </p>
      ))}
    </>
  );
}

function thoughtsOf({ events }: Story, character: string): Remark[] {
  return occurrencesOf(events, "thought")
    .filter(({ body }) => body.agent === character)
    .map(({ event, body }) => ({
      turn: event.turnNumber,
      words: (
        <>
          <code>{applied(body.goal, body.arguments)}</code> {wordsFor(body)}
        </>
      ),
    }));
}

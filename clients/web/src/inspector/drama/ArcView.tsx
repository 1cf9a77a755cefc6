// One arc: its state machine, its conditions, its beats and its rules.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DramaModel_Arc as Arc, DramaModel_State as State } from "../../api";
import { counted } from "../notation";
import { Log } from "../parts/Log";
import { Note } from "../parts/notices";
import { Section, Table, Tag } from "../parts/Section";
import { isWhole, occurrencesOf, type Story } from "../story/story";
import { StateMachine } from "./StateMachine";

interface ArcProps {
  story: Story;
  arc: Arc;
}

export function ArcView({ story, arc }: ArcProps): JSX.Element {
  const [chosen, setChosen] = useState("");
  const standing = story.community.arcs.find(({ name }) => name === arc.name);
  const current = standing?.state ?? "";
  const selected = arc.states.find(({ name }) => name === (chosen || current));
  const steps = occurrencesOf(story.events, "arcStep").filter(({ body }) => body.arc === arc.name);
  const path = steps.map(({ event, body }) => ({
    turn: event.turnNumber,
    words: `${body.fromState} → ${body.toState}`,
  }));
  return (
    <>
      <Section title={`Arc “${arc.name}”`}>
        <p>
          In <strong>{current}</strong> for {counted(standing?.turnsInState ?? 0, "turn")}.
        </p>
        <StateMachine
          arc={arc}
          current={current}
          path={steps.map(({ body }) => body)}
          selected={selected?.name ?? ""}
          // To choose the current state is to follow the story again.
          onSelect={(name) => setChosen(name === current ? "" : name)}
        />
        {selected && <StateCard state={selected} />}
      </Section>
      <Section title="Path taken">
        <Log remarks={path} none="No transition has been seen." />
      </Section>
      {arc.beats.length > 0 && <Beats story={story} arc={arc} />}
      {arc.effectors.length + arc.neverRules.length > 0 && <Rules story={story} arc={arc} />}
    </>
  );
}

function StateCard({ state }: { state: State }): JSX.Element {
  const { name, ending, undesirable, patience, transitions } = state;
  return (
    <article class="record" aria-label={`Ways out of ${name}`}>
      <header>
        <h4>Ways out of {name}</h4>
        {ending && <Tag tone="good">ending</Tag>}
        {undesirable && <Tag tone="bad">undesirable</Tag>}
        {patience !== undefined && <Tag>patience of {counted(patience, "turn")}</Tag>}
      </header>
      <ol class="plan-steps">
        {transitions.map(({ toState, leastTurns, condition }) => (
          <li>
            To <strong>{toState}</strong>
            {leastTurns > 0 && ` after ${counted(leastTurns, "turn")}`}
            {condition && " when "}
            {condition && <code>{condition}</code>}
          </li>
        ))}
      </ol>
      {transitions.length === 0 && <Note>There are none.</Note>}
      {transitions.length > 1 && <Note>The first that is open is taken.</Note>}
    </article>
  );
}

function Beats({ story, arc }: ArcProps): JSX.Element {
  const past = occurrencesOf(story.events, "beat").filter(({ body }) => body.arc === arc.name);
  const standingOf = (beat: string): JSX.Element => {
    const found = past.findLast(({ body }) => body.beat === beat);
    if (!found) return <Tag>{isWhole(story) ? "to come" : "not among the events kept"}</Tag>;
    return (
      <Tag tone={found.body.missed ? "bad" : "good"}>
        {found.body.missed ? "missed" : "happened"} at turn {String(found.event.turnNumber)}
      </Tag>
    );
  };
  return (
    <Section title="Beats">
      <Table
        label="Beats"
        columns={["Beat", "Standing"]}
        rows={arc.beats.map((beat) => [beat, standingOf(beat)])}
      />
    </Section>
  );
}

function Rules({ story, arc }: ArcProps): JSX.Element {
  const uses = occurrencesOf(story.events, "intervention").filter(
    ({ body }) => body.arc === arc.name,
  );
  const timesUsed = (effector: string): number =>
    uses.filter(({ body }) => body.effector === effector).length;
  return (
    <Section title="The manager’s rules">
      {arc.neverRules.map((rule) => (
        <p>
          <Tag tone="bad">never</Tag> {rule}
        </p>
      ))}
      {arc.effectors.length > 0 && (
        <Table
          label="Effectors"
          columns={["Effector", "Uses"]}
          rows={arc.effectors.map((effector) => [effector, timesUsed(effector)])}
        />
      )}
    </Section>
  );
}

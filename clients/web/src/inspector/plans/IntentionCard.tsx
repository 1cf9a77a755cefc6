// One goal that a character is pursuing, and her plan for it.
import type { JSX } from "preact";
import type { Intention, Intention_Step as Step } from "../../api";
import { applied, decimal, deed, percent } from "../notation";
import { Note } from "../parts/notices";
import { Figures, Tag } from "../parts/Section";

interface IntentionCardProps {
  intention: Intention;
  character: string;
  attended: boolean;
}

export function IntentionCard({ intention, character, attended }: IntentionCardProps): JSX.Element {
  const { steps, riskedInterests } = intention;
  const goal = applied(intention.goal, intention.arguments);
  return (
    <article class="record" aria-label={goal}>
      <header>
        <h4>
          <code>{goal}</code>
        </h4>
        {attended && <Tag tone="marked">has attention</Tag>}
      </header>
      <Figures
        figures={{
          Chance: steps.length > 0 ? percent(intention.probability) : "unknown",
          "Worth winning": decimal(intention.importanceOfSuccess),
          "Cost of failing": decimal(intention.importanceOfFailure),
          "Expected utility": decimal(intention.expectedUtility),
          Urgency: percent(intention.urgency),
          Uncertainty: percent(intention.uncertainty),
        }}
      />
      {steps.length === 0 ? (
        <Note>No plan yet.</Note>
      ) : (
        <ol class="plan-steps" aria-label="Plan">
          {steps.map((step) => (
            <PlanStep step={step} character={character} />
          ))}
        </ol>
      )}
      {riskedInterests.length > 0 && (
        <p>
          <Tag tone="bad">at risk</Tag> <code>{riskedInterests.join(", ")}</code>
        </p>
      )}
    </article>
  );
}

function PlanStep({ step, character }: { step: Step; character: string }): JSX.Element {
  const { act, after, done } = step;
  return (
    <li>
      {act?.actor !== character && `Counts on ${act?.actor} to `}
      <code>{deed(act)}</code> {done && <Tag tone="good">done, awaiting the result</Tag>}{" "}
      {after.length > 0 && (
        <span class="aside-text">after {after.map((position) => position + 1).join(", ")}</span>
      )}
    </li>
  );
}

// How a character feels now, for a story that cannot be replayed.
import type { JSX } from "preact";
import { Meter } from "../charts/Meter";
import { decimal } from "../notation";
import { Pending } from "../parts/notices";
import { Figures, Section } from "../parts/Section";
import type { Story } from "../story/story";
import { useAgent } from "../story/useAgent";
import { driveNames, fullScale } from "./drives";
import { EmotionList } from "./EmotionList";

export function PresentState(props: { story: Story; character: string }): JSX.Element {
  const agent = useAgent(props.story, props.character);
  if (!agent.value) return <Pending query={agent} />;
  const { feelings, drives } = agent.value;
  return (
    <>
      <Section title="Felt now">
        <Figures
          figures={{
            Mood: decimal(feelings?.mood ?? 0, 2),
            Arousal: decimal(feelings?.arousal ?? 0, 2),
          }}
        />
        <EmotionList emotions={feelings?.emotions ?? []} />
      </Section>
      {drives && (
        <Section title="Drives now">
          <ul class="levels">
            {driveNames.map((name) => (
              <li key={name}>
                <strong>{name}</strong>
                <Meter share={drives[name] / fullScale} />
                <span>{decimal(drives[name])}</span>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

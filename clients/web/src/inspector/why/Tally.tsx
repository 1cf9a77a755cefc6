// How often each thing stood in a character's way over a whole story.
import type { JSX } from "preact";
import { Hindrance, type HindranceCount } from "../../api";
import { Meter } from "../charts/Meter";
import { counted, grouped } from "../notation";
import { Note } from "../parts/notices";
import { Section } from "../parts/Section";
import { hindranceName } from "./terms";

export function Tally({ counts }: { counts: HindranceCount[] }): JSX.Element {
  const total = counts.reduce((sum, { count }) => sum + Number(count), 0);
  const commonestFirst = counts.toSorted((one, other) => Number(other.count - one.count));
  return (
    <Section title="What stood in the way">
      <ul class="levels">
        {commonestFirst.map(({ hindrance, count }) => (
          <li>
            <span>{hindranceName(hindrance)}</span>
            <Meter
              share={Number(count) / total}
              tone={hindrance === Hindrance.NONE ? "good" : "marked"}
            />
            <span>{grouped(count)}</span>
          </li>
        ))}
      </ul>
      <Note>Of {counted(total, "auction")}.</Note>
    </Section>
  );
}

// The emotions of one moment, with their targets and reasons.
import type { JSX } from "preact";
import type { Emotion } from "../../api";
import { Meter } from "../charts/Meter";
import { decimal, spaced } from "../notation";
import { Note } from "../parts/notices";
import type { Tone } from "../parts/Section";
import { fullScale } from "./drives";

export function toneOf(valence: number): Tone {
  return valence > 0 ? "good" : "bad";
}

export function signOf(valence: number): string {
  return valence > 0 ? "▲" : "▼";
}

export function EmotionList({ emotions }: { emotions: Emotion[] }): JSX.Element {
  if (emotions.length === 0) return <Note>No emotion.</Note>;
  return (
    <ul class="levels">
      {emotions.map(({ type, valence, intensity, target, reason }) => (
        <li key={`${type} ${target}`}>
          <span>
            <span class={`sign tone-${toneOf(valence)}`}>{signOf(valence)}</span>{" "}
            <strong>{spaced(type)}</strong>
            {target && ` toward ${target}`}
            {reason && <span class="aside-text"> from {reason}</span>}
          </span>
          <Meter share={intensity / fullScale} tone={toneOf(valence)} />
          <span>{decimal(intensity)}</span>
        </li>
      ))}
    </ul>
  );
}

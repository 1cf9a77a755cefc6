// One memory, in its owner's words.
import type { JSX } from "preact";
import { secondsOf, type Memory } from "../../api";
import { Meter } from "../charts/Meter";
import { clock, decimal, deed, percent, spaced } from "../notation";
import { Tag } from "../parts/Section";

export function MemoryCard({ memory, inMind }: { memory: Memory; inMind: boolean }): JSX.Element {
  const { act, trace, feeling, weight, reason, source, credence } = memory;
  return (
    <article class="record" aria-label={`Memory ${memory.number}`}>
      <header>
        <span class="aside-text">{occasionOf(memory)}</span>
        {inMind && <Tag tone="marked">in mind</Tag>}
        {trace?.highlight && <Tag tone="good">highlight</Tag>}
        {trace?.forgotten && <Tag>forgotten</Tag>}
        {memory.failed && <Tag tone="bad">failed</Tag>}
      </header>
      <p>{trace?.account}</p>
      {trace?.line && <blockquote>{trace.line}</blockquote>}
      <p class="aside-text">
        {act?.actor} <code>{deed(act)}</code>
        {source && ` · told by ${source}, and ${percent(credence)} believed`}
        {trace?.fadeTime && !trace.forgotten && ` · fades at ${clock(trace.fadeTime)}`}
      </p>
      {(feeling || weight > 0) && (
        <ul class="levels">
          <li>
            <span>
              <strong>{spaced(feeling)}</strong>
              {reason && <span class="aside-text"> from {reason}</span>}
            </span>
            <Meter share={weight} />
            <span class="aside-text">weight {decimal(weight, 2)}</span>
          </li>
        </ul>
      )}
    </article>
  );
}

function occasionOf({ turnNumber, time, place }: Memory): string {
  const when = secondsOf(time) < 0 ? ["Backstory"] : [`Turn ${turnNumber}`, clock(time)];
  return [...when, place].filter(Boolean).join(" · ");
}

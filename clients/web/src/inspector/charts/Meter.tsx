// A bar beside a number.
import type { JSX } from "preact";
import type { Tone } from "../parts/Section";

interface MeterProps {
  /** From 0 to 1. */
  share: number;
  /** A further share, which is hatched. */
  extra?: number;
  tone?: Tone;
}

export function Meter({ share, extra = 0, tone = "marked" }: MeterProps): JSX.Element {
  return (
    <span class={`gauge tone-${tone}`} aria-hidden="true">
      <span style={{ width: `${share * 100}%` }} />
      <span class="hatched" style={{ width: `${extra * 100}%` }} />
    </span>
  );
}

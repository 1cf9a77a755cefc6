// The turns that some charts cover, and the cursor that they share.
import type { JSX } from "preact";
import { useState } from "preact/hooks";

export interface Timeline {
  /** In rising order, and not empty. */
  turns: number[];
  /** An index into `turns`. */
  cursor: number;
  moveTo: (index: number) => void;
}

/** A cursor on the last turn follows the story, and one on any other stays there. */
export function useTimeline(turns: number[]): Timeline {
  const [held, setHeld] = useState(Infinity);
  const last = turns.length - 1;
  const found = turns.findIndex((turn) => turn >= held);
  return {
    turns,
    cursor: found < 0 ? last : found,
    moveTo: (index) => setHeld(index === last ? Infinity : (turns[index] ?? Infinity)),
  };
}

export function TurnSlider({ timeline }: { timeline: Timeline }): JSX.Element {
  const { turns, cursor, moveTo } = timeline;
  const words = `Turn ${turns[cursor]}`;
  return (
    <div class="turn-slider">
      <strong aria-hidden="true">{words}</strong>
      <input
        type="range"
        aria-label="Turn"
        aria-valuetext={words}
        min={0}
        max={turns.length - 1}
        value={cursor}
        onInput={(event) => moveTo(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

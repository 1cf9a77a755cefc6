// Chooses one of the turns that have been played.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { grouped } from "../notation";
import { Pager } from "../parts/Pager";

interface TurnPickerProps {
  turn: bigint;
  last: bigint;
  onPick: (turn: bigint) => void;
}

export function TurnPicker({ turn, last, onPick }: TurnPickerProps): JSX.Element {
  const [typed, setTyped] = useState(String(turn));
  useLayoutEffect(() => setTyped(String(turn)), [turn]);
  return (
    <Pager
      back={{ label: "Earlier", go: turn > 1n && (() => onPick(turn - 1n)) }}
      forth={{ label: "Later", go: turn < last && (() => onPick(turn + 1n)) }}
    >
      <span class="control">
        Turn
        <input
          class="entry"
          type="number"
          aria-label="Turn"
          required
          min={1}
          max={Number(last)}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={({ currentTarget: field }) => {
            if (field.reportValidity()) onPick(BigInt(field.valueAsNumber));
          }}
        />
        of {grouped(last)}
      </span>
    </Pager>
  );
}

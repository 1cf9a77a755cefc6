// What an author can do with one turn.
import type { JSX } from "preact";
import { ForkButton } from "../fork/ForkButton";
import type { PaneProps } from "../story/story";
import { sorts } from "../why/inquiry";

export function TurnButtons(props: PaneProps & { turn: bigint }): JSX.Element {
  const { story, inquiry, onFork, turn } = props;
  return (
    <div class="commands" role="group" aria-label={`About turn ${turn}`}>
      {sorts.map((sort) => (
        <button type="button" class="command" onClick={() => inquiry.ask({ sort, turn })}>
          {sort}
        </button>
      ))}
      <ForkButton {...{ story, turn, onFork }} />
    </div>
  );
}

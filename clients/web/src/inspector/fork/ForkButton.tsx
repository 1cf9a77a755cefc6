// Makes a new community from the story as it was after a turn.
import type { JSX } from "preact";
import { useTask } from "../../app/tasks";
import { Failure } from "../parts/notices";
import { replayInTurn } from "../story/replays";
import type { PaneProps } from "../story/story";
import { forkIdFor } from "./forkId";

type ForkButtonProps = Pick<PaneProps, "story" | "onFork"> & { turn: bigint };

export function ForkButton({ story, turn, onFork }: ForkButtonProps): JSX.Element {
  const task = useTask();
  const fork = async (): Promise<void> => {
    const { name } = story.community;
    const request = { name, turnNumber: turn, communityId: forkIdFor(name, turn) };
    const made = await replayInTurn(() => story.api.call("forkCommunity", request));
    onFork(made.name);
  };
  return (
    <>
      <button
        type="button"
        class="command"
        title={`Open a copy of the story as it was after turn ${turn}`}
        aria-disabled={task.busy}
        onClick={() => task.start(fork)}
      >
        {task.busy ? "Forking…" : "Fork here"}
      </button>
      <Failure error={task.problem || undefined} />
    </>
  );
}

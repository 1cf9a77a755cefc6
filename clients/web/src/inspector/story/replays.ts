// Lines up the calls that cost the server a replay of the story.

/** Settles when the server has finished every replay that this page has asked for. */
let replays: Promise<unknown> = Promise.resolve();

/** The signal can only drop a call that waits: hanging up would not stop the server's work. */
export function replayInTurn<Answer>(
  call: () => Promise<Answer>,
  signal?: AbortSignal,
): Promise<Answer> {
  const answer = replays.then(() => {
    signal?.throwIfAborted();
    return call();
  });
  replays = Promise.allSettled([answer]).then(() => undefined);
  return answer;
}

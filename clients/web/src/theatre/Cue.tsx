// Says whose turn it is, or why the story stands still.
import type { VNode } from "preact";
import type { Playback } from "../play/playback";

function cueFor({ floor, names, viewer, isUpToDate }: Playback, isTyping: boolean): string {
  const { role, steps } = viewer;
  if (isUpToDate && floor.awaited) {
    return floor.awaited === role
      ? `Your turn, ${role}!`
      : names.disguise(`Waiting for ${floor.awaited}.`);
  }
  if (isUpToDate && floor.quiet) return "Nobody has anything more to say.";
  if (isUpToDate && steps && isTyping) return "Waiting for you.";
  return role ? `You are ${role}.` : "You are watching.";
}

export function Cue({
  playback,
  isTyping = false,
}: {
  playback: Playback;
  isTyping?: boolean;
}): VNode {
  return (
    <p class="cue" role="status">
      {cueFor(playback, isTyping)}
    </p>
  );
}

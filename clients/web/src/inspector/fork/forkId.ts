// Names a fork, so that an author can tell it from its original in the list of stories.
import { idOf } from "../notation";

const longestId = 63;
const forkMark = /-turn-\d+-[0-9a-f]{6}$/;

/** Such as `party-turn-12-09af3c`. A fork of a fork is named for the first original. */
export function forkIdFor(original: string, turn: bigint): string {
  const bytes = crypto.getRandomValues(new Uint8Array(3));
  const tail = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const mark = `-turn-${turn}-${tail}`;
  const stem = idOf(original).replace(forkMark, "");
  return stem.slice(0, longestId - mark.length) + mark;
}

// The latest of a run of remarks, each under its turn.
import type { ComponentChildren, JSX } from "preact";
import { grouped } from "../notation";
import { Note } from "./notices";

const remarksShown = 20;

export interface Remark {
  turn: bigint;
  words: ComponentChildren;
}

/** Takes them oldest first, and shows them newest first. */
export function Log({ remarks, none }: { remarks: Remark[]; none: string }): JSX.Element {
  if (remarks.length === 0) return <Note>{none}</Note>;
  return (
    <>
      <ol class="turn-log">
        {remarks
          .slice(-remarksShown)
          .reverse()
          .map(({ turn, words }) => (
            <li>
              <span class="aside-text">Turn {String(turn)}</span> <span>{words}</span>
            </li>
          ))}
      </ol>
      {remarks.length > remarksShown && (
        <Note>
          The latest {remarksShown} of {grouped(remarks.length)}.
        </Note>
      )}
    </>
  );
}

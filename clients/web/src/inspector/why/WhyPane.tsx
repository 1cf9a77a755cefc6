// Asks why a turn went as it did, or why a character did not do something.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ForkButton } from "../fork/ForkButton";
import { Note } from "../parts/notices";
import type { PaneProps } from "../story/story";
import { Answer } from "./Answer";
import { sorts, type Question } from "./inquiry";
import { OmissionForm } from "./OmissionForm";
import { TurnPicker } from "./TurnPicker";

export function WhyPane(pane: PaneProps): JSX.Element {
  const { story, inquiry, onFork } = pane;
  const { turnCount } = story.community;
  const [opening] = useState<Question>({ sort: "Why?", turn: turnCount || 1n });
  const question = inquiry.question ?? opening;
  const { turn } = question;
  const isWhy = question.sort === "Why?";
  const hasTurn = isWhy && turnCount > 0n;
  const omission = isWhy ? undefined : question.omission;

  // The button that asked may have gone with the last answer, and taken the keyboard's focus along.
  const chosen = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) chosen.current?.focus();
  }, [question]);

  return (
    <>
      <div class="commands">
        {sorts.map((sort) => (
          <button
            key={sort}
            ref={sort === question.sort ? chosen : null}
            type="button"
            class="command"
            aria-pressed={sort === question.sort}
            onClick={() => inquiry.ask({ ...question, sort })}
          >
            {sort}
          </button>
        ))}
        {hasTurn && <ForkButton key={turn} {...{ story, turn, onFork }} />}
      </div>
      {hasTurn && (
        <TurnPicker
          turn={turn}
          last={turnCount}
          onPick={(turn) => inquiry.ask({ ...question, turn })}
        />
      )}
      {isWhy && !hasTurn && <Note>No turn has been played yet.</Note>}
      {!isWhy && <OmissionForm {...pane} question={question} />}
      {inquiry.origin && (
        <button type="button" class="shortcut" onClick={inquiry.goBack}>
          Back to {inquiry.origin.sort === "Why?" ? `turn ${inquiry.origin.turn}` : "“Why not?”"}
        </button>
      )}
      {(hasTurn || omission) && (
        <Answer
          {...{ story, turn, omission }}
          onTrace={(cause) => inquiry.trace(question, cause)}
        />
      )}
    </>
  );
}

// Asks who did not do what, and when.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../../app/forms";
import { Choice } from "../parts/Choice";
import { Entry } from "../parts/Entry";
import type { PaneProps } from "../story/story";
import type { Question } from "./inquiry";
import { labels } from "./terms";
import { completionsOf, namesIn, useVocabulary } from "./vocabulary";

const spans = ["at turn", "over the whole story"] as const;

export function OmissionForm(props: PaneProps & { question: Question }): JSX.Element {
  const { story, character, onCharacter, inquiry, question } = props;
  const { roles, turnCount } = story.community;
  const [draft, setDraft] = useState(() => draftOf(question, character, turnCount));
  const change = (part: Partial<typeof draft>): void => setDraft({ ...draft, ...part });
  const vocabulary = useVocabulary(story, draft.character);

  const send = (): void => {
    const { character, subject, names, wholeStory } = draft;
    const omission = { character, subject: subject.trim(), names: namesIn(names), wholeStory };
    const turn = wholeStory ? question.turn : BigInt(Number(draft.turn));
    onCharacter(character);
    inquiry.ask({ sort: "Why not?", turn, omission });
  };

  return (
    <Form class="omission" onSubmit={send}>
      <Choice
        label="Character"
        options={roles.map(({ name }) => name)}
        value={draft.character}
        onChange={(character) => change({ character })}
      />
      <Entry
        label={labels.subject}
        required
        suggestions={vocabulary.subjects}
        value={draft.subject}
        onChange={(subject) => change({ subject })}
      />
      <Entry
        label={labels.names}
        hint="Whom, what or how"
        suggestions={completionsOf(draft.names, vocabulary.names)}
        value={draft.names}
        onChange={(names) => change({ names })}
      />
      <div class="commands">
        <Choice
          label="When"
          options={[...spans]}
          value={draft.wholeStory ? "over the whole story" : "at turn"}
          onChange={(span) => change({ wholeStory: span !== "at turn" })}
        />
        {!draft.wholeStory && (
          <input
            class="entry"
            type="number"
            aria-label="Turn"
            required
            min={1}
            max={Number(turnCount)}
            value={draft.turn}
            onInput={(event) => change({ turn: event.currentTarget.value })}
          />
        )}
        <button class="command primary">Ask</button>
      </div>
    </Form>
  );
}

function draftOf({ turn, omission }: Question, character: string, turnCount: bigint) {
  return {
    character: omission?.character ?? character,
    subject: omission?.subject ?? "",
    names: omission?.names.join(", ") ?? "",
    wholeStory: omission?.wholeStory ?? turnCount === 0n,
    turn: String(turn),
  };
}

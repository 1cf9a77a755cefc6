// An explanation: the short answer first, and then its grounds.
import type { JSX } from "preact";
import { hasCode, Hindrance, type Explanation } from "../../api";
import { Failure, Note } from "../parts/notices";
import { Section, Tag } from "../parts/Section";
import type { Story } from "../story/story";
import { Chain } from "./Chain";
import type { Omission } from "./inquiry";
import { Sentence } from "./Sentence";
import { Tally } from "./Tally";
import { hindranceName, labels, layerName } from "./terms";
import { useExplanation } from "./useExplanation";

const alternatives = new Intl.ListFormat("en-GB", { type: "disjunction" });

interface AnswerProps {
  story: Story;
  turn: bigint;
  /** Unset if the question is about the turn itself. */
  omission: Omission | undefined;
  onTrace: (turn: bigint) => void;
}

export function Answer({ story, turn, omission, onTrace }: AnswerProps): JSX.Element {
  const { value: explanation, error } = useExplanation(story, turn, omission);
  return (
    <>
      <div role="status" hidden={error !== undefined}>
        {explanation ? <Summary {...explanation} /> : <Note>Replaying the story…</Note>}
      </div>
      <Failure error={inFormTerms(error)} />
      {explanation && <Grounds {...{ explanation, onTrace }} />}
    </>
  );
}

/** The server names the field of the request that is at fault, where the author sees a label. */
function inFormTerms(error: unknown): unknown {
  if (!hasCode(error, "invalid_argument")) return error;
  return error.message.replace(
    /^(subject|names)(?=:)/gm,
    (field) => labels[field as keyof typeof labels],
  );
}

function Summary({ summary, hindrance }: Explanation): JSX.Element {
  const tone = hindrance === Hindrance.NONE ? "good" : "bad";
  return (
    <div class="gist">
      {hindrance !== Hindrance.UNSPECIFIED && <Tag tone={tone}>{hindranceName(hindrance)}</Tag>}
      <p>
        <Sentence text={summary} />
      </p>
    </div>
  );
}

type GroundsProps = Pick<AnswerProps, "onTrace"> & { explanation: Explanation };

function Grounds({ explanation, onTrace }: GroundsProps): JSX.Element {
  const { turnNumber, links, idleLayers, hindrances } = explanation;
  const title =
    hindrances.length > 0
      ? `The nearest moment: turn ${turnNumber}`
      : `Causes at turn ${turnNumber}`;
  return (
    <>
      {hindrances.length > 0 && <Tally counts={hindrances} />}
      {links.length > 0 && (
        <Section title={title}>
          <Chain {...{ explanation, onTrace }} />
          {idleLayers.length > 0 && (
            <Note>No {alternatives.format(idleLayers.map(layerName))} had a part in it.</Note>
          )}
        </Section>
      )}
    </>
  );
}

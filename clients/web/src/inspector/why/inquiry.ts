// What the author is asking about the story. It outlasts a change of tab.
import { useState } from "preact/hooks";

export const sorts = ["Why?", "Why not?"] as const;

/** What a character did not do. */
export interface Omission {
  character: string;
  /** The name of an action or a goal. */
  subject: string;
  names: string[];
  /** Otherwise it is about the question's turn. */
  wholeStory: boolean;
}

export interface Question {
  sort: (typeof sorts)[number];
  turn: bigint;
  /** Unset until the form of "Why not?" has been sent. */
  omission?: Omission;
}

export interface Inquiry {
  /** Unset until one has been asked. */
  question: Question | undefined;
  /** Starts afresh, and brings up the answer. */
  ask: (question: Question) => void;
  /** Goes from one question's answer to a turn that is among its causes. */
  trace: (from: Question, turn: bigint) => void;
  /** The question that the present one was traced from, if any. */
  origin: Question | undefined;
  goBack: () => void;
}

export function useInquiry(onAsk: () => void): Inquiry {
  const [trail, setTrail] = useState<Question[]>([]);
  return {
    question: trail.at(-1),
    origin: trail.at(-2),
    ask: (question) => {
      setTrail([question]);
      onAsk();
    },
    trace: (from, turn) => setTrail([...trail.slice(0, -1), from, { ...from, sort: "Why?", turn }]),
    goBack: () => setTrail(trail.slice(0, -1)),
  };
}

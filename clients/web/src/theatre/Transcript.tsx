// The story so far as text, which a screen reader announces as it grows.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Passage } from "../play/passage";

/** One who has scrolled back by more pixels than this is reading, and is left where she is. */
const nearTheEnd = 40;

export function Transcript({ passages, role }: { passages: Passage[]; role: string }): VNode {
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const follow = (): void => {
    if (following.current) log.current?.scrollTo(0, log.current.scrollHeight);
  };
  useLayoutEffect(follow, [passages]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, []);

  const entries = useMemo(() => {
    let lastPlace = "";
    return passages.map((passage) => {
      const hasMoved = !!lastPlace && !!passage.place && passage.place !== lastPlace;
      lastPlace = passage.place || lastPlace;
      return <Entry key={passage.sequence} {...{ passage, hasMoved, role }} />;
    });
  }, [passages, role]);

  return (
    <div
      ref={log}
      class="transcript"
      role="log"
      aria-label="Transcript"
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < nearTheEnd;
      }}
    >
      {entries}
    </div>
  );
}

function Entry({
  passage,
  hasMoved,
  role,
}: {
  passage: Passage;
  hasMoved: boolean;
  role: string;
}): VNode {
  return (
    <div data-sequence={String(passage.sequence)}>
      {hasMoved && <h2>{passage.place.replaceAll("_", " ")}</h2>}
      {passage.lines.map(({ speaker, name, text }) =>
        speaker ? (
          <p class={speaker === role ? "own" : ""}>
            <b>{name}:</b> {text}
          </p>
        ) : (
          <p class={`told ${passage.kind}`}>{text}</p>
        ),
      )}
    </div>
  );
}

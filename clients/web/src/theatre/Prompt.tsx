// Where a player types her lines, and finds her moves and her stand-in.
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Form, Problem } from "../app/forms";
import { useTask } from "../app/tasks";
import type { Playback } from "../play/playback";
import type { Seat } from "../play/seat";
import { Cue } from "./Cue";
import { Desk } from "./desk/Desk";
import { MoveMenu } from "./MoveMenu";
import type { DeskPage } from "./visit";

interface PromptProps {
  playback: Playback;
  seat: Seat;
  welcome: DeskPage | undefined;
}

export function Prompt({ playback, seat, welcome }: PromptProps): VNode {
  const [draft, setDraft] = useState("");
  const [choosing, setChoosing] = useState(false);
  const [desk, setDesk] = useState(welcome);
  const input = useRef<HTMLInputElement>(null);
  const task = useTask();
  const { floor, viewer } = playback;
  const isAwaited = playback.isUpToDate && floor.awaited === viewer.role;

  const isTyping = draft.trim() !== "";
  const isOccupied = isTyping || choosing || !!desk;
  useLayoutEffect(() => (isOccupied ? playback.hold() : undefined), [playback, isOccupied]);
  useEffect(() => {
    // On a touch screen this would put a keyboard over the stage.
    const isWelcome =
      matchMedia("(pointer: fine)").matches && document.activeElement === document.body;
    if (isAwaited && isWelcome) input.current?.focus();
  }, [isAwaited]);

  const say = (): void => {
    if (!isTyping) return playback.skip();
    task.start(async () => {
      await seat.say(draft);
      setDraft((now) => (now === draft ? "" : now));
    });
  };

  const keepQuiet = (): void => {
    // A half-typed line would go on holding the story.
    setDraft("");
    seat.pass();
  };

  const controls = (
    <div class={isAwaited ? "prompt awaited" : "prompt"}>
      <Cue {...{ playback, isTyping }} />
      <Form class="row line" onSubmit={say}>
        <input
          ref={input}
          class="field"
          aria-label="Your line"
          placeholder="Say something, at any time"
          enterkeyhint="send"
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button class="button primary">Say</button>
      </Form>
      <div class="row">
        <button class="button" onClick={() => setChoosing(true)}>
          Moves
        </button>
        {viewer.steps && (
          <button class="button" disabled={!isAwaited} onClick={keepQuiet}>
            Keep quiet
          </button>
        )}
        {seat.questions.length > 0 && (
          <button class="button" onClick={() => setDesk({ show: "orders" })}>
            Stand-in
          </button>
        )}
      </div>
      <Problem text={task.problem} />
      {choosing && <MoveMenu seat={seat} onClose={() => setChoosing(false)} />}
    </div>
  );
  // The desk outlasts the story, which may end while she is away.
  return (
    <>
      {!playback.isOver && controls}
      {desk && <Desk {...{ playback, seat }} page={desk} turnTo={setDesk} />}
    </>
  );
}

// Where a player shapes her stand-in, leaves her in charge, and hears from her afterwards.
import type { VNode } from "preact";
import { messageOf, type Recap } from "../../api";
import { Problem } from "../../app/forms";
import { useLoaded } from "../../app/tasks";
import type { Playback } from "../../play/playback";
import type { Seat } from "../../play/seat";
import { Dialog } from "../Dialog";
import type { DeskPage } from "../visit";
import { Absence } from "./Absence";
import { Orders } from "./Orders";
import { Questionnaire } from "./Questionnaire";
import { RecapPage } from "./RecapPage";

interface DeskProps {
  playback: Playback;
  seat: Seat;
  page: DeskPage;
  /** With no page, the desk is closed. */
  turnTo: (page: DeskPage | undefined) => void;
}

const titles = {
  questions: "What are you like?",
  orders: "Your stand-in",
  absence: "Time away",
  recap: "While you were away",
};

export function Desk({ playback, seat, page, turnTo }: DeskProps): VNode {
  const { value: agent, error } = useLoaded(() => seat.agent(), [seat, page.show]);
  const standIn = agent?.standIn;
  // She has no stand-in to give orders to until she has answered.
  const show = agent && !standIn && page.show === "orders" ? "questions" : page.show;
  const close = (): void => turnTo(undefined);
  const onRecap = (recap: Recap): void => turnTo({ show: "recap", recap });

  return (
    <Dialog title={titles[show]} onClose={close}>
      {show === "questions" && agent && (
        <Questionnaire seat={seat} earlier={standIn?.answers ?? []} onDone={close} />
      )}
      {show === "orders" && standIn && (
        <>
          <Orders seat={seat} standIn={standIn} />
          <div class="row">
            <button class="button primary" onClick={() => turnTo({ show: "absence" })}>
              Go away for a while
            </button>
            <button class="button" onClick={() => turnTo({ show: "questions" })}>
              Answer again
            </button>
          </div>
        </>
      )}
      {show === "absence" && <Absence {...{ seat, onRecap }} passesTime={playback.viewer.steps} />}
      {page.show === "recap" && (
        <RecapPage
          {...{ seat, onRecap }}
          recap={page.recap}
          appointments={agent?.appointments ?? []}
          onDone={close}
        />
      )}
      <Problem text={error ? messageOf(error) : ""} />
    </Dialog>
  );
}

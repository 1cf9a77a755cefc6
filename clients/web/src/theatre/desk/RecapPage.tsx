// A stand-in's account of the player's absence, and the calendar that she has left her.
import type { VNode } from "preact";
import { secondsOf, type Appointment, type Recap } from "../../api";
import { Problem } from "../../app/forms";
import { useTask } from "../../app/tasks";
import type { Seat } from "../../play/seat";

interface RecapPageProps {
  seat: Seat;
  recap: Recap;
  appointments: Appointment[];
  onRecap: (recap: Recap) => void;
  onDone: () => void;
}

function fromNow(seconds: number): string {
  const format = new Intl.RelativeTimeFormat("en");
  const minutes = Math.round(seconds / 60);
  return Math.abs(minutes) < 120
    ? format.format(minutes, "minute")
    : format.format(Math.round(minutes / 60), "hour");
}

export function RecapPage({ seat, recap, appointments, onRecap, onDone }: RecapPageProps): VNode {
  const task = useTask();
  return (
    <>
      <blockquote class="recap" aria-live="polite">
        {recap.text}
      </blockquote>
      {appointments.length > 0 && (
        <ul aria-label="Calendar">
          {appointments.map((each) => (
            <li>
              Meeting {each.with} ({each.place}),{" "}
              {fromNow(secondsOf(each.time) - secondsOf(recap.endTime))}
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        <button class="button primary" onClick={onDone}>
          Carry on
        </button>
        <button class="button" onClick={() => task.start(() => seat.recap(true).then(onRecap))}>
          Tell me again
        </button>
      </div>
      <Problem text={task.problem} />
    </>
  );
}

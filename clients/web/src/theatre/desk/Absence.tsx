// Leaves the stand-in in charge, and comes back.
import type { VNode } from "preact";

import type { Recap } from "../../api";
import { Problem } from "../../app/forms";
import { useTask } from "../../app/tasks";
import type { Seat } from "../../play/seat";

interface AbsenceProps {
  seat: Seat;
  /** Whether this page can make the time go by. Otherwise she waits for it. */
  passesTime: boolean;
  onRecap: (recap: Recap) => void;
}

const [minute, hour, day] = [60, 3600, 86_400];
const lengths = {
  "2 minutes": 2 * minute,
  "An hour": hour,
  "A day": day,
  "3 days": 3 * day,
  "A week": 7 * day,
};

export function Absence({ seat, passesTime, onRecap }: AbsenceProps): VNode {
  const { isAway } = seat;
  const task = useTask();
  const goFor = async (seconds: number): Promise<void> => {
    await seat.leave();
    await seat.passTime(seconds);
    onRecap(await seat.comeBack());
  };
  const goOrReturn = (): Promise<void> => (isAway ? seat.comeBack().then(onRecap) : seat.leave());

  return (
    <>
      <p role="status">
        {isAway || task.busy
          ? "Your stand-in is playing your part…"
          : "Your stand-in will play your part, and tell you afterwards what happened."}
      </p>
      <div class="row">
        {passesTime ? (
          Object.entries(lengths).map(([label, seconds]) => (
            <button class="button" onClick={() => task.start(() => goFor(seconds))}>
              {label}
            </button>
          ))
        ) : (
          <button class="button primary" onClick={() => task.start(goOrReturn)}>
            {isAway ? "I'm back" : "Hand over"}
          </button>
        )}
      </div>
      <Problem text={task.problem} />
    </>
  );
}

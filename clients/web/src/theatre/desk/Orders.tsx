// The orders and limits that a stand-in has, and the way to give more.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Act, StandIn } from "../../api";
import { Form, Problem } from "../../app/forms";
import { useTask } from "../../app/tasks";
import { describe } from "../../play/passage";
import type { Seat } from "../../play/seat";

function wordsFor(pattern: Act): string {
  return describe(pattern) + (pattern.manner && ` (${pattern.manner})`);
}

export function Orders({ seat, standIn }: { seat: Seat; standIn: StandIn }): VNode {
  const [{ orders, limits }, setStandIn] = useState(standIn);
  const task = useTask();
  const give = (field: (name: string) => string, form: HTMLFormElement): void =>
    task.start(async () => {
      setStandIn(await seat.instruct(field("order")));
      form.reset();
    });
  const forget = (): void => task.start(() => seat.instruct("", true).then(setStandIn));

  return (
    <>
      <p>Give one order at a time, in few words. For a limit, begin with "don't".</p>
      <Form class="row" onSubmit={give}>
        <input class="field" name="order" aria-label="An order or a limit" required />
        <button class="button">Tell</button>
        <button class="button" type="button" onClick={forget}>
          Forget all
        </button>
      </Form>
      <Problem text={task.problem} />
      <ul aria-label="Orders and limits" aria-live="polite">
        {orders.map(({ acts }) => (
          <li>To do: {acts.map(wordsFor).join(", or ")}</li>
        ))}
        {limits.map((limit) => (
          <li>Never: {wordsFor(limit)}</li>
        ))}
        {orders.length + limits.length === 0 && <li>No orders or limits.</li>}
      </ul>
    </>
  );
}

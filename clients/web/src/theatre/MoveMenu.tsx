// The moves that are open to the player, to be narrowed down to one.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../api";
import { Problem } from "../app/forms";
import { useLoaded, useTask } from "../app/tasks";
import { menuOf, type Entry } from "../play/menu";
import type { Seat } from "../play/seat";
import { Dialog } from "./Dialog";

export function MoveMenu({ seat, onClose }: { seat: Seat; onClose: () => void }): VNode {
  const { value: menu, error } = useLoaded(async () => menuOf(await seat.moves()), [seat]);
  const [path, setPath] = useState<{ label: string; entries: Entry[] }[]>([]);
  const task = useTask();
  const entries = path.at(-1)?.entries ?? menu;

  const choose = ({ label, leadsTo }: Entry): void => {
    if (Array.isArray(leadsTo)) return setPath([...path, { label, entries: leadsTo }]);
    task.start(() => seat.act(leadsTo).then(onClose));
  };

  return (
    <Dialog title={path.at(-1)?.label ?? "Your moves"} onClose={onClose}>
      {entries?.length === 0 && <p>There is nothing that you can do just now.</p>}
      <ul class="moves">
        {entries?.map((entry) => (
          <li>
            <button class={entry.reply ? "button primary" : "button"} onClick={() => choose(entry)}>
              {entry.label}
            </button>
          </li>
        ))}
      </ul>
      {path.length > 0 && (
        <button class="button" onClick={() => setPath(path.slice(0, -1))}>
          Back
        </button>
      )}
      <Problem text={error ? messageOf(error) : task.problem} />
    </Dialog>
  );
}

// Pause, Step and Next, as buttons and as keys.
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Playback } from "../play/playback";

interface ControlsProps {
  playback: Playback;
  children: ComponentChildren;
}

/** Whether the element has a use of its own for the key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog, .backstage")) return true;
  // A line may begin with a full stop, but an empty one has no use for the other keys.
  if (target instanceof HTMLInputElement) return key === "." || target.value !== "";
  return key === " " && target instanceof HTMLButtonElement;
}

export function Controls({ playback, children }: ControlsProps): VNode {
  const toggle = (): void => playback.setPaused(!playback.paused);
  const step = (): void => playback.step();
  const skip = (): void => playback.skip();

  useEffect(() => {
    const commands = new Map(Object.entries({ " ": toggle, ".": step, ArrowRight: skip }));
    const obey = (event: KeyboardEvent): void => {
      const command = commands.get(event.key);
      if (!command || event.altKey || event.ctrlKey || event.metaKey || isTaken(event)) return;
      event.preventDefault();
      command();
    };
    addEventListener("keydown", obey);
    return () => removeEventListener("keydown", obey);
  }, [playback]);

  return (
    <div class="controls row">
      <button class="button" aria-keyshortcuts="Space" title="Space" onClick={toggle}>
        {playback.paused ? "Play" : "Pause"}
      </button>
      <button class="button" aria-keyshortcuts="." title="One turn (full stop)" onClick={step}>
        Step
      </button>
      <button class="button" aria-keyshortcuts="ArrowRight" title="Right arrow" onClick={skip}>
        Next
      </button>
      {children}
    </div>
  );
}

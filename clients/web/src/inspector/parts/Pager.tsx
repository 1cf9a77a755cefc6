// Moves through a long list.
import type { ComponentChildren, JSX } from "preact";

interface Way {
  label: string;
  /** False at the end of the list. */
  go: (() => void) | false;
}

export function Pager(props: { back: Way; forth: Way; children: ComponentChildren }): JSX.Element {
  return (
    <div class="pager">
      <PagerButton {...props.back} />
      <span class="aside-text">{props.children}</span>
      <PagerButton {...props.forth} />
    </div>
  );
}

/** It is never `disabled`, which would lose the keyboard's focus on the last page. */
function PagerButton({ label, go }: Way): JSX.Element {
  return (
    <button type="button" aria-disabled={!go} onClick={go || undefined}>
      {label}
    </button>
  );
}

// A modal dialog, which is open for as long as it is rendered.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./dialog.css";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it is removed gives the focus back to what had it.
    return () => element?.close();
  }, []);
  // A new title means new content, in which the control that had the focus is gone.
  useLayoutEffect(() => dialog.current?.querySelector("h2")?.focus(), [title]);

  return (
    <dialog ref={dialog} class="dialog" aria-label={title} onCancel={onClose}>
      <h2 tabIndex={-1}>{title}</h2>
      {children}
      <button class="button close" aria-label="Close" onClick={onClose}>
        ×
      </button>
    </dialog>
  );
}

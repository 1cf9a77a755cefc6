// State that the page, and the code that waits on it, can follow.
import { useLayoutEffect, useState } from "preact/hooks";

export class Observable {
  private readonly listeners = new Set<() => void>();

  /** Returns the function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected changed(): void {
    for (const listener of [...this.listeners]) listener();
  }

  protected until(condition: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!condition()) return;
        unsubscribe();
        resolve();
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }
}

/** Renders the component again whenever the state changes. */
export function useObserved(state: Observable): void {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => state.subscribe(() => setChanges((count) => count + 1)), [state]);
}

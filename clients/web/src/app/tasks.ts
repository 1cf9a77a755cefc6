// Hooks for work that a component starts, and that may fail.
import { useEffect, useState, type Inputs } from "preact/hooks";
import { messageOf } from "../api";

interface Loaded<Value> {
  value?: Value;
  error?: unknown;
}

/** Starts over when the inputs change. The signal is aborted then, and when the component goes. */
export function useLoaded<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: Inputs,
): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    load(signal).then(
      (value) => signal.aborted || setLoaded({ value }),
      (error: unknown) => signal.aborted || setLoaded({ error }),
    );
    return () => {
      controller.abort();
      setLoaded({});
    };
  }, inputs);
  return loaded;
}

export interface Task {
  busy: boolean;
  /** Why the last one failed, or empty. */
  problem: string;
  /** Does nothing while another is under way. */
  start: (work: () => Promise<unknown>) => void;
}

export function useTask(): Task {
  const [state, setState] = useState({ busy: false, problem: "" });
  const start = (work: () => Promise<unknown>): void => {
    if (state.busy) return;
    setState({ busy: true, problem: "" });
    work().then(
      () => setState({ busy: false, problem: "" }),
      (error: unknown) => setState({ busy: false, problem: messageOf(error) }),
    );
  };
  return { ...state, start };
}

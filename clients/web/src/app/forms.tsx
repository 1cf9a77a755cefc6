// The parts that all the client's forms share.
import type { ComponentChildren, VNode } from "preact";

interface FormProps {
  class?: string;
  /** It is given a function that reads a field by its name. */
  onSubmit: (field: (name: string) => string, form: HTMLFormElement) => void;
  children: ComponentChildren;
}

export function Form({ onSubmit, ...rest }: FormProps): VNode {
  return (
    <form
      {...rest}
      autocomplete="off"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget, event.submitter);
        onSubmit((name) => (data.get(name) as string | null) ?? "", event.currentTarget);
      }}
    />
  );
}

export function Problem({ text }: { text: string }): VNode | null {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}

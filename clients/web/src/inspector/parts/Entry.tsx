// A labelled field for text, with suggestions that need not be taken.
import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface EntryProps {
  label: string;
  /** Shown while it is empty. */
  hint?: string;
  required?: boolean;
  suggestions: string[];
  value: string;
  onChange: (value: string) => void;
}

export function Entry(props: EntryProps): JSX.Element {
  const { label, hint, required, suggestions, value, onChange } = props;
  const id = useId();
  return (
    <span class="control">
      <label for={id}>{label}</label>
      <input
        {...{ id, required, value }}
        class="entry"
        list={`${id}-suggestions`}
        placeholder={hint}
        autocapitalize="none"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <datalist id={`${id}-suggestions`}>
        {suggestions.map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
    </span>
  );
}

// Labelled controls for choosing.
import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Option> {
  label: string;
  options: Option[];
  value: Option;
  onChange: (option: Option) => void;
  /** The words for a first option that narrows nothing. Its value is empty. */
  any?: string;
}

export function Choice<Option extends string>(props: ChoiceProps<Option>): JSX.Element {
  const { label, options, value, onChange, any } = props;
  const id = useId();
  return (
    <span class="control">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Option)}
      >
        {any && <option value="">{any}</option>}
        {options.map((option) => (
          <option key={option} value={option}>
            {option}
          </option>
        ))}
      </select>
    </span>
  );
}

interface SwitchProps {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, on, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="control">
      <input
        type="checkbox"
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

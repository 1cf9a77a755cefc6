// Tabs and their panel, with the keys of the WAI-ARIA pattern.
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface TabsProps<Name> {
  names: Name[];
  selected: Name;
  onSelect: (name: Name) => void;
  children: ComponentChildren;
}

export function Tabs<Name extends string>(props: TabsProps<Name>): JSX.Element {
  const { names, selected, onSelect, children } = props;
  const id = useId();

  function onKeyDown(event: KeyboardEvent): void {
    const at = names.indexOf(selected);
    const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const name = target === undefined ? undefined : names.at(target % names.length);
    if (!name || event.altKey || event.metaKey) return;
    event.preventDefault();
    onSelect(name);
    document.getElementById(`${id}-${name}`)?.focus();
  }

  return (
    <>
      <div role="tablist" aria-label="What to inspect" onKeyDown={onKeyDown}>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={`${id}-${name}`}
            aria-selected={name === selected}
            aria-controls={id}
            tabIndex={name === selected ? 0 : -1}
            onClick={() => onSelect(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div
        key={selected}
        role="tabpanel"
        id={id}
        aria-labelledby={`${id}-${selected}`}
        tabIndex={0}
      >
        {children}
      </div>
    </>
  );
}

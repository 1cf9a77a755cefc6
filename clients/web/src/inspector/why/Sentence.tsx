// A sentence of the server's, in which expressions stand between backticks.
import type { JSX } from "preact";

export function Sentence({ text }: { text: string }): JSX.Element {
  const parts = text.split(/`([^`]+)`/);
  return <>{parts.map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}</>;
}

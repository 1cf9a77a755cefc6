// The tip of an arrow. It keeps its size whatever the width of its line.
import type { JSX } from "preact";

/** How far the tip reaches beyond the end of the line, in pixels. */
export const arrowheadReach = 8;

export function Arrowhead({ id, look }: { id: string; look: string }): JSX.Element {
  return (
    <marker id={id} class={look} orient="auto" markerUnits="userSpaceOnUse" overflow="visible">
      <polygon points={`-2,-5 ${arrowheadReach},0 -2,5`} />
    </marker>
  );
}

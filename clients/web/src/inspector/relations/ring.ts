// The geometry of the relation graph: names on a ring, and bowed arrows between them.
import { arrowheadReach } from "../charts/Arrowhead";

export interface Point {
  x: number;
  y: number;
}

/** In pixels. */
export const nodeRadius = 29;
const clearance = 3;
/** The two arrows of a pair bow to opposite sides, by this much. */
const bow = 34;

/** The first is at the top, unless there are only two. */
export function ringOf(count: number, width: number, height: number): Point[] {
  const reach = nodeRadius + 2 * clearance;
  const start = count === 2 ? Math.PI : -Math.PI / 2;
  const angles = Array.from({ length: count }, (_, index) => start + (2 * Math.PI * index) / count);
  const bottom = Math.max(...angles.map(Math.sin));
  return angles.map((angle) => ({
    x: width / 2 + (width / 2 - reach) * Math.cos(angle),
    y:
      count === 2
        ? height / 2
        : reach + ((height - 2 * reach) * (1 + Math.sin(angle))) / (1 + bottom),
  }));
}

function toward(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function arrowBetween(from: Point, to: Point): { path: string; middle: Point } {
  const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const sideways = { x: halfway.x + (to.y - from.y), y: halfway.y - (to.x - from.x) };
  const control = toward(halfway, sideways, bow);
  const start = toward(from, control, nodeRadius + clearance);
  const end = toward(to, control, nodeRadius + clearance + arrowheadReach);
  return {
    path: `M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}`,
    middle: { x: (start.x + 2 * control.x + end.x) / 4, y: (start.y + 2 * control.y + end.y) / 4 },
  };
}

// The geometry of the relation graph: names on a ring, and bowed arrows between them.
import { scaleLinear } from "d3-scale";
import { arrowheadReach } from "../charts/Arrowhead";

export interface Point {
  x: number;
  y: number;
}

/** In pixels. */
export const nodeRadius = 29;
const clearance = 3;
/** The two arrows of a pair bow to opposite sides, by this much. */
const bow = 26;
/** How far along an arrow its figure stands. Off the middle, those of a pair miss each other. */
const labelShare = 0.37;

/** In a larger circle, one's arrows would crowd each other unless she stood in the middle. */
const largestPlainRing = 4;

export function placesOf(
  members: string[],
  hub: string,
  width: number,
  height: number,
): Map<string, Point> {
  const rim = members.length > largestPlainRing ? members.filter((name) => name !== hub) : members;
  // A pair stands side by side. Otherwise the first is at the top.
  const start = rim.length === 2 ? Math.PI : -Math.PI / 2;
  const angleOf = (index: number): number => start + (2 * Math.PI * index) / rim.length;
  const lowest = rim.length > 2 ? Math.max(...rim.map((_, index) => Math.sin(angleOf(index)))) : 1;
  const inset = nodeRadius + 2 * clearance;
  const x = scaleLinear([-1, 1], [inset, width - inset]);
  const y = scaleLinear([-1, lowest], [inset, height - inset]);
  const places = new Map([[hub, { x: x(0), y: y(0) }]]);
  rim.forEach((name, index) => {
    places.set(name, { x: x(Math.cos(angleOf(index))), y: y(Math.sin(angleOf(index))) });
  });
  return places;
}

function toward(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function arrowBetween(from: Point, to: Point): { path: string; label: Point } {
  const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const sideways = { x: halfway.x + (to.y - from.y), y: halfway.y - (to.x - from.x) };
  const control = toward(halfway, sideways, bow);
  const start = toward(from, control, nodeRadius + clearance);
  const end = toward(to, control, nodeRadius + clearance + arrowheadReach);
  const along = (axis: keyof Point): number =>
    (1 - labelShare) ** 2 * start[axis] +
    2 * (1 - labelShare) * labelShare * control[axis] +
    labelShare ** 2 * end[axis];
  return {
    path: `M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}`,
    label: { x: along("x"), y: along("y") },
  };
}

// A panel's border, and the wash behind the cast that carries its feeling into the picture.
import { Frame_Shape, type Frame } from "../api";
import { chance } from "../art/chance";
import { ink, isColour, lighter, white } from "../art/colour";
import { between, centreOf, fullTurn, grown, polygon, range, rectangle } from "../art/geometry";
import type { Box, Spot } from "../art/geometry";
import type { Pen } from "../art/pen";

function colourOf(frame: Frame | undefined): string {
  return isColour(frame?.colour) ? frame.colour : ink;
}

/** Points at even steps clockwise round a box, with an even number to each side. */
function perimeter({ x, y, width, height }: Box, across: number, down: number): Spot[] {
  return [
    ...range(across).map((step) => ({ x: x + (width * step) / across, y })),
    ...range(down).map((step) => ({ x: x + width, y: y + (height * step) / down })),
    ...range(across).map((step) => ({ x: x + width - (width * step) / across, y: y + height })),
    ...range(down).map((step) => ({ x, y: y + height - (height * step) / down })),
  ];
}

export function outlineOf(frame: Frame | undefined, box: Box, gutter: number): string {
  const { x, y, width, height } = box;
  const strength = frame?.strength ?? 0;
  if (frame?.shape === Frame_Shape.ROUND) {
    return rectangle(x, y, width, height, Math.min(width, height) * between(0.06, 0.2, strength));
  }
  if (frame?.shape !== Frame_Shape.JAGGED) return rectangle(x, y, width, height);
  const teeth = (length: number): number => 2 * Math.max(Math.round(length / gutter / 7), 2);
  const tips = perimeter(box, teeth(width), teeth(height));
  const roots = perimeter(
    grown(box, -gutter * between(0.7, 2, strength)),
    teeth(width),
    teeth(height),
  );
  return polygon(tips.map((tip, index) => (index % 2 === 0 ? tip : (roots[index] ?? tip))));
}

export function drawBorder(
  pen: Pen,
  frame: Frame | undefined,
  outline: string,
  gutter: number,
): void {
  const colour = colourOf(frame);
  if (frame?.shape === Frame_Shape.ROUND || frame?.shape === Frame_Shape.JAGGED) {
    pen.within(outline, () => pen.stroke(outline, gutter * 1.5, colour));
    pen.stroke(outline, gutter * 0.32, ink);
  } else {
    pen.stroke(outline, gutter * 0.36, colour);
  }
}

export function drawMood(pen: Pen, frame: Frame | undefined, box: Box): void {
  const whole = rectangle(box.x, box.y, box.width, box.height);
  // Even with no feeling, a little air between the cast and the scenery makes them stand out.
  pen.faintly(0.1, () => pen.patch(whole, white));
  if (frame?.shape !== Frame_Shape.ROUND && frame?.shape !== Frame_Shape.JAGGED) return;
  const colour = colourOf(frame);
  pen.faintly(0.5 * frame.strength, () => pen.patch(whole, lighter(colour, 0.5)));
  const isSharp = frame.shape === Frame_Shape.JAGGED;
  pen.faintly(between(0.15, 0.5, frame.strength), () =>
    pen.patch(isSharp ? speedLines(box) : sunbeams(box), isSharp ? colour : white),
  );
}

/** It points at the middle of the box, and starts `from` there as a share of the box's size. */
function wedge(box: Box, angle: number, spread: number, from: number): string {
  const centre = centreOf(box);
  const at = (angle: number, reach: number): Spot => ({
    x: centre.x + box.width * reach * Math.cos(angle),
    y: centre.y + box.height * reach * Math.sin(angle),
  });
  return polygon([at(angle, from), at(angle - spread, 0.8), at(angle + spread, 0.8)]);
}

function speedLines(box: Box): string {
  const count = 56;
  const lines = range(count).map((index) => {
    const angle = ((index + chance("line", index)) / count) * fullTurn;
    return wedge(box, angle, 0.014, 0.3 + 0.15 * chance(index));
  });
  return lines.join("");
}

function sunbeams(box: Box): string {
  const count = 16;
  return range(count)
    .map((index) => wedge(box, (index / count) * fullTurn, 0.09, 0.05))
    .join("");
}

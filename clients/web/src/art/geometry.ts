// Points and rectangles on the page, and outlines as SVG path data. There, y runs downward.

export interface Spot {
  x: number;
  y: number;
}

export interface Box extends Spot {
  width: number;
  height: number;
}

export const fullTurn = 2 * Math.PI;

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function between(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Blends two records of numbers, field by field. */
export function blend<Key extends string>(
  from: Record<Key, number>,
  to: Record<Key, number>,
  share: number,
): Record<Key, number> {
  const blended = { ...from };
  for (const key in from) blended[key] = between(from[key], to[key], share);
  return blended;
}

/** 0, 1, 2 and so on, up to but not including the count. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function centreOf(box: Box): Spot {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function grown({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

/** The area that two boxes share. */
export function overlap(one: Box, other: Box): number {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

export function polygon(corners: Spot[]): string {
  return corners.length > 0 ? `M${corners.map(({ x, y }) => `${x} ${y}`).join("L")}Z` : "";
}

export function oval(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0Z`;
}

export function rectangle(x: number, y: number, width: number, height: number, round = 0): string {
  const corner = (right: number, down: number): string =>
    `a${round} ${round} 0 0 1 ${right * round} ${down * round}`;
  const [across, tall] = [width - 2 * round, height - 2 * round];
  return `M${x + round} ${y}h${across}${corner(1, 1)}v${tall}${corner(-1, 1)}
    h${-across}${corner(-1, -1)}v${-tall}${corner(1, -1)}Z`;
}

/** Joins the corners, which go clockwise, with arcs that bulge outward. */
function scalloped(corners: Spot[], flatness = 0.58): string {
  let from = corners.at(-1);
  if (!from) return "";
  let path = `M${from.x} ${from.y}`;
  for (const to of corners) {
    const radius = Math.hypot(to.x - from.x, to.y - from.y) * flatness;
    path += `A${radius} ${radius} 0 0 1 ${to.x} ${to.y}`;
    from = to;
  }
  return `${path}Z`;
}

/** An oval with a bumpy edge, for curls, foliage and clouds. */
export function puff(x: number, y: number, across: number, down: number, bumps: number): string {
  const angles = range(bumps).map((bump) => ((bump + 0.2 * Math.sin(bump * 5)) / bumps) * fullTurn);
  return scalloped(
    angles.map((at) => ({ x: x + across * Math.cos(at), y: y + down * Math.sin(at) })),
  );
}

/** It grows upward from the origin. */
export function leaf(length: number, width: number): string {
  return `M0 0C${-width} ${-length * 0.25} ${-width * 0.7} ${-length * 0.75} 0 ${-length}
    C${width * 0.7} ${-length * 0.75} ${width} ${-length * 0.25} 0 0Z`;
}

export function sparkle(x: number, y: number, size: number): string {
  const via = `Q${x} ${y}`;
  return `M${x} ${y - size}${via} ${x + size} ${y}${via} ${x} ${y + size}
    ${via} ${x - size} ${y}${via} ${x} ${y - size}Z`;
}

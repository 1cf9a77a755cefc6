// Finds room on the page for a speech balloon, and draws it round its text.
import { white } from "../art/colour";
import { centreOf, clamp, fullTurn, grown, overlap, polygon, range } from "../art/geometry";
import type { Box, Spot } from "../art/geometry";
import type { Pen } from "../art/pen";

/** What a balloon should keep clear of, and how much covering all of it would cost. */
export interface Obstacle {
  box: Box;
  cost: number;
}

/** The measures to try for the text, in letter heights. */
const measures = [7, 9, 12, 16, 22, 30];
const stepsAcrossThePage = 16;
const pleasingShape = 1.9;

/** The balloon that a block of text needs, whose curve must clear the text's corners. */
function around(width: number, height: number, letter: number): Box {
  const [across, down] = [width * 0.09 + letter * 0.7, height * 0.13 + letter * 0.5];
  return { x: 0, y: 0, width: width + 2 * across, height: height + 2 * down };
}

/** The weights are by eye. A hidden face costs most, and a balloon likes to be near and high. */
function costOf(box: Box, speaker: Spot, obstacles: Obstacle[], page: Box): number {
  const area = (each: Box): number => Math.max(each.width * each.height, 1);
  const hidden = obstacles.reduce(
    (sum, each) => sum + (each.cost * overlap(box, each.box)) / Math.min(area(each.box), area(box)),
    0,
  );
  const centre = centreOf(box);
  const distance = Math.hypot(centre.x - speaker.x, centre.y - speaker.y) / page.width;
  const lowness = centre.y / page.height;
  const ungainliness = Math.abs(Math.log(box.width / box.height / pleasingShape));
  const spilt = 1 - overlap(box, page) / area(box);
  return hidden + 2 * distance + 0.7 * lowness + 0.35 * ungainliness + 100 * spilt;
}

/** A box of this size at each point of a grid over the page. */
function berthsFor({ width, height }: Box, page: Box): Box[] {
  const shares = range(stepsAcrossThePage + 1).map((step) => step / stepsAcrossThePage);
  return shares.flatMap((across) =>
    shares.map((down) => ({
      x: page.x + (page.width - width) * across,
      y: page.y + (page.height - height) * down,
      width,
      height,
    })),
  );
}

/**
 * Wraps and moves the text to where it hides least, and returns its balloon.
 * @param block Its children hold the text, and are only as wide as their longest lines.
 */
export function placeBalloon(
  block: HTMLElement,
  speaker: Spot,
  obstacles: Obstacle[],
  page: Box,
): Box {
  const letter = parseFloat(getComputedStyle(block).fontSize);
  let best = { cost: Infinity, box: page, width: 0, height: 0 };
  for (const measure of measures) {
    const width = Math.min(measure * letter, page.width * 0.74);
    block.style.width = `${width}px`;
    const height = block.offsetHeight;
    const widths = [...block.children].map((part) => part.getBoundingClientRect().width);
    for (const box of berthsFor(around(Math.max(...widths), height, letter), page)) {
      const cost = costOf(box, speaker, obstacles, page);
      if (cost < best.cost) best = { cost, box, width, height };
    }
  }
  const { x, y } = centreOf(best.box);
  block.style.width = `${best.width}px`;
  block.style.left = `${Math.round(x - best.width / 2)}px`;
  block.style.top = `${Math.round(y - best.height / 2)}px`;
  return best.box;
}

/** A point on a curve between an oval and its box, as a letterer draws it. */
function rim(box: Box, angle: number, swell = 1): Spot {
  const squarish = (value: number): number => Math.sign(value) * Math.abs(value) ** 0.68;
  const { x, y } = centreOf(box);
  return {
    x: x + (box.width / 2) * swell * squarish(Math.cos(angle)),
    y: y + (box.height / 2) * swell * squarish(Math.sin(angle)),
  };
}

/** It stops short of the speaker's head. */
function tailOf(box: Box, head: Box): string {
  const from = centreOf(box);
  const mouth = { x: centreOf(head).x, y: head.y + head.height * 0.72 };
  const distance = Math.max(Math.hypot(mouth.x - from.x, mouth.y - from.y), 1);
  const [across, down] = [(mouth.x - from.x) / distance, (mouth.y - from.y) / distance];
  const toRim =
    1 / Math.cbrt(Math.abs(across / (box.width / 2)) ** 3 + Math.abs(down / (box.height / 2)) ** 3);
  const girth = clamp(box.height * 0.15, 8, 18);
  // From above, there is more of the head between the balloon and the mouth.
  const clearance = head.height * (0.55 + 0.25 * Math.max(down, 0));
  const length = clamp(distance - toRim - clearance, 1.2 * girth, 6 * girth);
  const at = (out: number, aside: number): string =>
    `${from.x + across * out - down * aside} ${from.y + down * out + across * aside}`;
  const bend = Math.sign(across) * girth * 0.5;
  const [root, middle, tip] = [toRim * 0.7, toRim + length / 3, toRim + length];
  return `M${at(root, girth * 1.3)}Q${at(middle, bend + girth * 0.5)} ${at(tip, 0)}
    Q${at(middle, bend - girth * 0.5)} ${at(root, -girth * 1.3)}Z`;
}

export function drawBalloon(pen: Pen, box: Box, head: Box | undefined, shouted: boolean): void {
  const points = shouted ? 44 : 120;
  const spiked = grown(box, 3);
  const body = polygon(
    range(points).map((point) => {
      const angle = (point / points) * fullTurn;
      return shouted ? rim(spiked, angle, point % 2 === 0 ? 0.96 : 1.12) : rim(box, angle);
    }),
  );
  const parts = [body, head ? tailOf(box, head) : ""];
  // Both are inked before either is filled, so that no line is left where they join.
  for (const part of parts) pen.line(part, 2);
  for (const part of parts) pen.patch(part, white);
}

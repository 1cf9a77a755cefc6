// The walls and the floor of a place that is indoors.
import { pick, type Choices } from "../chance";
import { darker, lighter, mix } from "../colour";
import { range, rectangle } from "../geometry";
import type { Lens, Vector } from "../lens";
import type { Notes } from "../notes";
import type { Pen } from "../pen";
import { Workshop } from "./workshop";

const wallColours: Choices<string> = ["#f5dfb8", "#cfe5dc", "#f3d3cb", "#d6dcf0"];
const papers = ["stripes", "plain", "bricks"] as const;
const floorings = ["boards", "tiles", "plain"] as const;
const wallHeight = 12;
const dadoHeight = 0.95;

/** How far the walls stand from the origin. */
export interface Walls {
  side: number;
  back: number;
}

const frontWall = 9;

export function drawRoom(pen: Pen, lens: Lens, place: string, notes: Notes, walls: Walls): void {
  const colour = notes.colour("wall", pick(wallColours, place));
  const { x, y, width, height } = lens.box;
  pen.patch(rectangle(x, y, width, height), colour);
  drawFloor(new Workshop(pen, lens), notes, walls);

  const [length, middle] = [walls.back + frontWall, (frontWall - walls.back) / 2];
  const sides: [origin: Vector, heading: number, length: number, shade: number][] = [
    [[0, 0, -walls.back], 0, 2 * walls.side, 0],
    [[-walls.side, 0, middle], 90, length, 0.07],
    [[walls.side, 0, middle], -90, length, 0.07],
    [[0, 0, frontWall], 180, 2 * walls.side, 0],
  ];
  for (const [origin, heading, length, shade] of sides) {
    const shop = new Workshop(pen, lens, origin, heading);
    if (shop.isSeenFromTheFront) drawWall(shop, notes, length, darker(colour, shade));
  }
}

function drawWall(shop: Workshop, notes: Notes, length: number, colour: string): void {
  const { pen } = shop;
  const wall = shop.upright([0, 0, 0], length, wallHeight);
  const paper = notes.choice("paper", papers, "stripes");
  pen.patch(wall, colour);
  if (paper === "stripes") {
    const stripes = range(Math.floor(length / 0.4)).map((index) =>
      shop.upright([0.2 + index * 0.4 - length / 2, 0, 0], 0.16, wallHeight),
    );
    pen.patch(stripes.join(""), lighter(colour, 0.25));
  } else if (paper === "bricks") {
    const bricks = range(Math.floor(length * 9)).map((index) => {
      const across = ((index * 0.618) % 1) * (length - 0.4) - length / 2 + 0.2;
      return shop.upright([across, dadoHeight + (index % 17) * 0.14, 0], 0.32, 0.11);
    });
    pen.patch(bricks.join(""), darker(colour, 0.12));
  }
  pen.line(wall, 0.7);
  const dado = notes.colour("dado", mix(colour, "#8a6f5c", 0.3));
  shop.panel([0, 0, 0], length, dadoHeight, dado);
  shop.panel([0, dadoHeight, 0], length, 0.05, lighter(dado, 0.5));
  shop.panel([0, 0, 0], length, 0.12, lighter(dado, 0.5));
}

function drawFloor(shop: Workshop, notes: Notes, { side, back }: Walls): void {
  const colour = notes.colour("floor", "#d2a26c");
  const flooring = notes.choice("flooring", floorings, "boards");
  // It reaches past the walls, for a camera that stands outside them.
  shop.pen.patch(shop.level([0, 0, 0], 200, 200), colour);
  const count = 24;
  const [width, depth] = [(2 * side) / count, (back + frontWall) / count];
  if (flooring === "boards") {
    const gaps = range(count).map((index) => index * width - side);
    const lines = gaps.map((x) => shop.path([x, 0, -back], [x, 0, frontWall]));
    shop.pen.line(lines.join(""), 0.6, darker(colour, 0.25));
  } else if (flooring === "tiles") {
    const tiles = range((count * count) / 3).map((index) => {
      const row = Math.floor(index / (count / 3));
      const column = (index % (count / 3)) * 2 + (row % 2);
      const centre: Vector = [(column + 0.5) * width * 1.5 - side, 0, (row + 0.5) * depth - back];
      return shop.level(centre, width * 1.5, depth);
    });
    shop.pen.patch(tiles.join(""), darker(colour, 0.16));
  }
}

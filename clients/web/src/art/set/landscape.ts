// The sky, the ground and the distance of a place that is out of doors.
import { chance, pick, type Choices } from "../chance";
import { darker, lighter, mix, white } from "../colour";
import { fullTurn, oval, puff, range, rectangle, sparkle } from "../geometry";
import type { Lens, Vector } from "../lens";
import type { Notes } from "../notes";
import type { Pen } from "../pen";
import { drawBush, drawTree } from "./plants";
import { Workshop } from "./workshop";

export type Landscape = "park" | "forest" | "street";

interface Palette {
  sky: string;
  haze: string;
  ground: string;
  foliage: string;
  night: boolean;
}

const houseColours: Choices<string> = ["#e9a78a", "#f1d8a4", "#a9c7d4", "#cf8f7e", "#c9d3a8"];

/** The farthest row comes first. `mist` is how much of the haze is in its colours. */
const rowsOfTrees: Record<Landscape, { count: number; radius: number; mist: number }[]> = {
  park: [
    { count: 26, radius: 30, mist: 0.45 },
    { count: 13, radius: 15, mist: 0.2 },
  ],
  forest: [
    { count: 44, radius: 24, mist: 0.55 },
    { count: 19, radius: 12, mist: 0.25 },
  ],
  street: [{ count: 24, radius: 26, mist: 0.4 }],
};

export function drawLandscape(pen: Pen, lens: Lens, kind: Landscape, notes: Notes): void {
  const night = notes.choice("time", ["day", "night"], "day") === "night";
  const sky = notes.colour("sky", night ? "#1f2557" : "#8fd0ee");
  const palette = {
    night,
    sky,
    haze: notes.colour("haze", lighter(sky, night ? 0.2 : 0.7)),
    ground: notes.colour("ground", kind === "street" ? "#c9c3bd" : "#9ccb6b"),
    foliage: notes.colour("foliage", "#58a35c"),
  };
  const shop = new Workshop(pen, lens);
  drawSky(shop, lens, palette);
  drawGround(shop, lens, kind, palette);
  drawDistance(shop, kind, palette);
}

/** Things stand in rings round the origin, so that a camera finds some whichever way it looks. */
function ring(count: number, radius: number, height = 0): Vector[] {
  return range(count).map((index) => {
    const angle = ((index + 0.6 * chance(radius, index)) / count) * fullTurn;
    const lift = height * (0.25 + chance("lift", radius, index));
    return [radius * Math.sin(angle), lift, radius * Math.cos(angle)];
  });
}

function drawSky(shop: Workshop, lens: Lens, { sky, haze, night }: Palette): void {
  const { x, y, width, height } = lens.box;
  const fade = shop.pen.context.createLinearGradient(
    0,
    lens.horizon - lens.focalLength * 0.35,
    0,
    lens.horizon,
  );
  fade.addColorStop(0, sky);
  fade.addColorStop(1, haze);
  shop.pen.patch(rectangle(x, y, width, height), fade);
  if (night) {
    for (const [index, at] of ring(160, 90, 36).entries()) {
      shop.cutout(at, (pen) => pen.patch(sparkle(0, 0, 30 + 50 * chance(index)), "#fff3b8"));
    }
  } else {
    for (const at of ring(16, 100, 22)) {
      shop.cutout(at, (pen) => pen.patch(puff(0, 0, 800, 190, 9), white), 12);
    }
  }
  for (const at of ring(14, 80)) {
    shop.cutout(at, (pen) => pen.patch(oval(0, 0, 2800, 650), mix(haze, "#4b7f8a", 0.3)), 30);
  }
}

function drawGround(shop: Workshop, lens: Lens, kind: Landscape, { ground }: Palette): void {
  const { x, y, width, height } = lens.box;
  shop.pen.patch(rectangle(x, lens.horizon, width, Math.max(y + height - lens.horizon, 0)), ground);
  if (kind === "street") {
    const joints = range(25).map(
      (index) =>
        shop.path([index - 12, 0, -12], [index - 12, 0, 12]) +
        shop.path([-12, 0, index - 12], [12, 0, index - 12]),
    );
    return shop.pen.line(joints.join(""), 0.6, darker(ground, 0.2));
  }
  const glade = range(28).map((index): Vector => {
    const [angle, radius] = [(index / 28) * fullTurn, 2.6 + 0.3 * chance("glade", index)];
    return [1.3 * radius * Math.sin(angle), 0, radius * Math.cos(angle)];
  });
  shop.pen.patch(shop.path(...glade), lighter(ground, 0.2));
  const tuft = "M-3 0L-6 -7M0 0V-10M3 0L7 -6";
  for (const at of [1.2, 2.1, 3, 4, 5.5].flatMap((radius) =>
    ring(Math.round(radius * 7), radius),
  )) {
    shop.cutout(at, (pen) => pen.line(tuft, 0.8, darker(ground, 0.3)), 0.2);
  }
}

function drawDistance(shop: Workshop, kind: Landscape, { haze, foliage, night }: Palette): void {
  for (const { count, radius, mist } of rowsOfTrees[kind]) {
    const [leaves, bark] = [mix(foliage, haze, mist), mix("#7c5a48", haze, mist)];
    for (const [index, at] of ring(count, radius).entries()) {
      const scale = 1.1 + 0.6 * chance("tree", index);
      const draw = (pen: Pen): void =>
        drawTree(pen.withNib(1.5, darker(leaves, 0.3)), leaves, bark);
      shop.cutout(at, (pen) => pen.at({ scale }, draw), 7);
    }
  }
  if (kind === "street") {
    for (const [index, at] of ring(22, 19).entries()) {
      const colour = mix(pick(houseColours, index), haze, 0.25);
      shop.cutout(at, (pen) => drawHouse(pen, colour, night), 7);
    }
    return;
  }
  const draw = (pen: Pen): void => drawBush(pen, mix(foliage, haze, 0.12));
  for (const [index, at] of ring(30, 9).entries()) {
    shop.cutout(at, (pen) => pen.at({ scale: 0.8 + chance("bush", index) }, draw), 2);
  }
}

function drawHouse(pen: Pen, colour: string, night: boolean): void {
  pen.shape(rectangle(110, -640, 50, 150), darker(colour));
  pen.shape(rectangle(-240, -440, 480, 440), colour);
  pen.shape("M-270 -440L-190 -590H190L270 -440Z", darker(colour, 0.45));
  pen.shape(rectangle(-45, -190, 90, 190), darker(colour, 0.55));
  for (const [x, y] of [
    [-190, -380],
    [-40, -380],
    [110, -380],
    [-190, -190],
    [110, -190],
  ] as const) {
    pen.shape(rectangle(x, y, 80, 105), night ? "#ffe28a" : "#e6f4fa");
    pen.line(`M${x + 40} ${y}v105M${x} ${y + 50}h80`, 0.7);
  }
}

// Small and round things, as cut-outs in centimetres that stand on the origin.
import { pick, type Choices } from "../chance";
import { darker, lighter, white } from "../colour";
import { leaf, oval, puff, range, rectangle } from "../geometry";
import type { Pen } from "../pen";

export const gayColours: Choices<string> = [
  "#e2675c",
  "#f2bf4e",
  "#5aa9c8",
  "#74b57e",
  "#a583c9",
  "#f09cb2",
];
const lamplight = "#ffe9a3";
const iron = "#4a4658";

/** What can stand on a table or a counter. */
export const tableware = {
  buns: (pen) => {
    pen.shape(oval(0, -2, 22, 4), white);
    for (const [x, y] of [
      [-10, -7],
      [10, -7],
      [0, -14],
    ] as const) {
      pen.shape(oval(x, y, 9, 5.5), "#d9964e");
      pen.line(`M${x - 5} ${y}c1 -5 11 -4 9 0c-2 3 -6 1 -4 -1`, 0.6);
    }
  },
  books: (pen) => {
    for (const index of range(3)) {
      const x = (index % 2) * 3 - 14;
      pen.shape(rectangle(x, -5 - 5 * index, 26, 5, 1), pick(gayColours, "pile", index));
    }
  },
  teapot: (pen) => {
    pen.limb("M8 -8Q15 -8 18 -17M-9 -15C-20 -18 -20 -4 -9 -5", 2, "#5aa9c8");
    pen.solid(oval(0, -10, 11, 10) + oval(0, -22, 2), "#5aa9c8", 2);
  },
  glasses: (pen) => {
    for (const x of [-8, 8]) {
      pen.shape(`M${x - 4} -15h8l-1 15h-6Z`, "#f4b942");
      pen.shape(rectangle(x - 4.5, -18, 9, 4, 2), white);
    }
  },
  candle: (pen) => {
    drawGlow(pen, -24, 16);
    pen.shape(rectangle(-2, -19, 4, 19), white);
    pen.at({ y: -20 }, (pen) => pen.shape(leaf(9, 4), "#ffc23d", 0.6));
  },
  fruit: (pen) => {
    for (const x of [-8, 8, 0])
      pen.shape(oval(x, x === 0 ? -13 : -10, 5.5), x < 0 ? "#8cc152" : "#e8623f");
    pen.shape("M-16 -9H16Q13 0 6 0H-6Q-13 0 -16 -9Z", white);
  },
} satisfies Record<string, (pen: Pen) => void>;

function drawGlow(pen: Pen, y: number, radius: number): void {
  pen.faintly(0.22, () => {
    pen.patch(oval(0, y, radius), lamplight);
    pen.patch(oval(0, y, radius * 0.62), lamplight);
  });
}

export function drawHangingLamp(pen: Pen, colour: string): void {
  drawGlow(pen, 0, 52);
  pen.line("M0 -20V-500");
  pen.shape(oval(0, 1, 7), lamplight);
  pen.solid("M-24 0C-22 -30 22 -30 24 0Z", colour, 4);
}

export function drawLamppost(pen: Pen, colour: string): void {
  drawGlow(pen, -262, 70);
  pen.shape("M-9 0L-4 -50V-240H4V-50L9 0Z", colour);
  pen.shape("M-10 -240L-17 -280H17L10 -240Z", lamplight);
  pen.shape("M-22 -280L0 -298L22 -280Z", colour);
}

export function drawCauldron(pen: Pen, colour: string): void {
  pen.faintly(0.6, () => pen.stroke("M-8 -56q-8 -10 0 -20t0 -20M10 -58q-7 -9 0 -18", 4, white));
  pen.solid("M-23 -46C-42 -4 42 -4 23 -46Z", iron, 5);
  pen.shape(oval(0, -46, 25, 5), colour);
  for (const angle of [-35, 35, 0]) {
    pen.at({ x: angle / 4, y: -2, angle }, (pen) => pen.shape(leaf(20, 9), "#ffa53d"));
  }
  pen.limb("M-22 0L20 -4M-18 -4L22 1", 4, "#86603f");
}

export function drawHeap(pen: Pen, colour: string): void {
  pen.limb("M-40 -70L-62 -112M36 -76L66 -104l10 2", 4, "#b98d5c");
  pen.solid(
    "M-110 0C-100 -40 -70 -48 -56 -70C-30 -112 34 -112 56 -72C76 -54 104 -40 112 0Z",
    colour,
    14,
  );
  for (const index of range(9)) {
    const at = { x: ((index * 47) % 150) - 75, y: -12 - ((index * 29) % 50), angle: index * 70 };
    pen.at(at, (pen) => pen.shape(leaf(20, 9), pick(gayColours, "heap", index), 0.7));
  }
  pen.shape(puff(4, -102, 8, 8, 5), white);
}

export function drawRock(pen: Pen, colour: string): void {
  pen.solid("M-36 0L-30 -24L-8 -38L22 -30L38 0Z", colour, 7);
  pen.line("M-8 -38L0 -20L22 -30M0 -20L-4 -6", 0.5);
}

export function drawStump(pen: Pen, colour: string): void {
  pen.solid("M-24 0Q-16 -8 -17 -26H17Q16 -8 24 0Q0 6 -24 0Z", colour, 5);
  pen.shape(oval(0, -26, 17, 5), lighter(colour, 0.5));
  pen.line(oval(0, -26, 8, 2.2), 0.5, darker(colour));
}

export function drawSignpost(pen: Pen, colour: string, text: string): void {
  pen.shape(rectangle(-3, -200, 6, 200), iron);
  pen.shape(rectangle(-36, -232, 72, 44, 8), colour);
  pen.at({ y: -209 }, (pen) => pen.letter(text, 28, white, 60));
}

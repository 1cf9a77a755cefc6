// Hairstyles, in the units of a head. `slide` is how far the hairline has moved as she turns.
import { darker, lighter } from "../colour";
import { leaf, oval, puff } from "../geometry";
import type { Pen } from "../pen";

interface Hairstyle {
  /** What shows behind the head. */
  back?: (slide: number) => string;
  /** What lies over the forehead. */
  front?: (slide: number) => string;
  coversEars?: boolean;
}

const swept = (slide: number): string =>
  `M-51 8C-66 -38 -40 -67 -4 -65C16 -75 44 -66 50 -50C60 -40 55 -16 49 -2L45 -24
   Q${30 + slide} -28 ${20 + slide} -41Q${-4 + slide} -22 ${-36 + slide} -26L${-43 + slide} 6Z`;

const parted = (slide: number): string =>
  `M-51 8C-64 -40 -36 -64 0 -64C36 -64 62 -40 49 4Q${40 + slide / 2} -28 ${6 + slide} -43
   Q${-26 + slide} -30 ${-43 + slide} 6Z`;

const fringed = (slide: number): string =>
  `M-51 8C-64 -40 -36 -65 0 -65C36 -65 62 -40 50 2L44 -25L${18 + slide} -27l-3 -10l-4 10
   L${-16 + slide} -27l-2 -8l-4 8L${-39 + slide} -24L${-43 + slide} 6Z`;

export const hairstyles = {
  none: {},
  short: { front: swept },
  cropped: {
    front: (slide) =>
      `M-49 4C-58 -40 -32 -59 0 -59C32 -59 56 -40 48 -6L43 -30Q${slide} -44 ${-36 + slide} -31
       L${-42 + slide} 4Z`,
  },
  spiky: {
    front: (slide) =>
      `M-50 8L-62 -22l8 -3l-12 -22l17 0l-3 -22l19 9l7 -21l16 15l15 -19l9 19l21 -11l0 19l19 1l-11 16
       l8 10L49 -4L44 -27L${27 + slide} -36l-6 8l-13 -10
       l-10 10l-12 -9l-12 10l-9 -5L${-43 + slide} 6Z`,
  },
  bob: {
    coversEars: true,
    back: () =>
      "M-58 -10C-60 -82 60 -82 57 -10C59 20 66 44 52 56Q0 64 -52 56C-66 44 -60 20 -58 -10Z",
    front: (slide) =>
      `M-54 57C-68 42 -60 10 -59 -12C-60 -84 60 -84 58 -12C59 10 66 42 51 56
       Q${46 + slide / 2} 20 ${41 + slide / 2} -27L${16 + slide} -28l-2 -11l-4 11
       L${-39 + slide} -26Q${-46 + slide} 26 ${-37 + slide} 59Z`,
  },
  long: {
    coversEars: true,
    back: () =>
      `M-57 -10C-60 -82 60 -82 57 -10C58 30 76 70 66 108Q56 128 36 120Q0 132 -36 120
       Q-60 130 -70 108C-78 70 -58 30 -57 -10Z`,
    front: (slide) =>
      `M-52 104C-76 74 -58 30 -59 -12C-60 -84 60 -84 58 -12C58 26 72 66 54 98
       C44 70 ${50 + slide / 3} 40 ${44 + slide / 3} -4
       Q${30 + slide} -24 ${10 + slide} -45Q${-12 + slide} -20 ${-41 + slide} -8
       C${-48 + slide} 40 ${-34 + slide} 76 -52 104Z`,
  },
  curls: {
    back: (slide) => puff(-slide / 3, -14, 66, 60, 13),
    front: (slide) =>
      `M-52 0A16 16 0 0 1 -58 -28A18 18 0 0 1 -42 -54A18 18 0 0 1 -14 -66A19 19 0 0 1 18 -65
       A17 17 0 0 1 44 -52A16 16 0 0 1 56 -28A13 13 0 0 1 49 -8A13 13 0 0 1 ${36 + slide / 2} -28
       a14 14 0 0 1 -22 -8a14 14 0 0 1 -24 0a14 14 0 0 1 -22 10A19 19 0 0 1 -52 0Z`,
  },
  bun: { back: (slide) => puff(-slide * 1.4, -72, 22, 19, 6), front: parted },
  ponytail: {
    back: () => "M-26 -52C-50 -92 -98 -62 -86 -10C-80 20 -92 40 -80 66C-50 52 -48 10 -50 -20Z",
    front: swept,
  },
  pigtails: {
    back: (slide) =>
      `M-46 -22C-84 -34 -96 20 -80 62C-58 48 -54 20 -46 4Z
       M${46 - slide} -22c38 -12 50 42 34 84c-22 -14 -26 -42 -34 -58Z`,
    front: fringed,
  },
  leaves: {},
} satisfies Record<string, Hairstyle>;

export type HairstyleName = keyof typeof hairstyles;

const backOfTheHead =
  "M-53 0C-62 -86 62 -86 51 -6Q34 -4 31 18Q26 38 12 44l-8 -5l-8 8l-9 -7l-9 5Q-50 34 -53 0Z";

const strands = `M-4 -44Q-40 -26 -42 22M-2 -40Q-22 -10 -20 50M2 -40Q12 -6 6 36M6 -44Q36 -24 36 26
  M-48 44Q-52 80 -50 104M-28 70Q-32 100 -26 124M-4 56Q-8 90 -2 116
  M22 44Q26 90 20 124M44 52Q52 84 48 110`;

const ringlets = ["-44 -30", "-12 -48", "22 -36", "-20 -12", "-46 8", "8 -2", "-14 24"]
  .map((start) => `M${start}a9 9 0 0 0 17 4`)
  .join("");

export function hairstyleOf(name: HairstyleName): Hairstyle {
  return hairstyles[name];
}

export function drawHairBehind(pen: Pen, name: HairstyleName, colour: string, slide: number): void {
  const { back, coversEars } = hairstyleOf(name);
  if (back) pen.solid(back(slide), coversEars ? darker(colour, 0.25) : colour, 6);
}

export function drawHairInFront(
  pen: Pen,
  name: HairstyleName,
  colour: string,
  slide: number,
): void {
  const { front } = hairstyleOf(name);
  if (name === "leaves") drawLeaves(pen, colour);
  if (front) pen.solid(front(slide), colour, 6, () => drawShine(pen, colour));
}

export function drawHairFromBehind(pen: Pen, name: HairstyleName, colour: string): void {
  const { front, back, coversEars } = hairstyleOf(name);
  const comb = (): void => {
    drawShine(pen, colour);
    pen.line(strands, 0.55, darker(colour, 0.4));
  };
  if (name === "leaves") drawLeaves(pen, colour);
  if (front && !coversEars) pen.solid(backOfTheHead, colour, 7, comb);
  if (back) pen.solid(back(0), colour, 9, coversEars ? comb : undefined);
  if (name === "curls") pen.line(ringlets, 0.6, darker(colour, 0.45));
}

function drawShine(pen: Pen, colour: string): void {
  pen.stroke("M-38 -40Q-30 -51 -16 -54M-7 -56l6 0", 4, lighter(colour, 0.35));
}

function drawLeaves(pen: Pen, colour: string): void {
  const sprigs = [
    [-58, 40],
    [54, 38],
    [-26, 54],
    [22, 60],
  ] as const;
  for (const [angle, length] of sprigs) {
    pen.at({ x: angle / 4, y: -46, angle }, (pen) => {
      pen.solid(leaf(length, 22), colour, 4);
      pen.line(`M0 0V${-length * 0.6}`, 0.5);
    });
  }
  pen.solid(oval(0, -47, 22, 9), darker(colour, 0.15), 3);
}

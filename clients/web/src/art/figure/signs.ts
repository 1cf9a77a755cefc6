// The signs that comics put round a head to show a strong feeling, in the units of a head.
import { oval, puff, sparkle } from "../geometry";
import type { Pen } from "../pen";
import { atEachEye } from "./face";

const water = "#8fd8f7";
const drop = "M0 -12C4 -4 8 0 8 5A8 8 0 0 1 -8 5C-8 0 -4 -4 0 -12Z";
const heart = "M0 10C-20 -4 -9 -17 0 -6C9 -17 20 -4 0 10Z";

/** `pulse` goes to and fro between -1 and 1. */
export const signs = {
  sparkles: (pen, pulse) => {
    pen.shape(sparkle(74, -42, 14 + 2 * pulse), "#ffe066", 0.6);
    pen.shape(sparkle(88, -14, 8 - 2 * pulse), "#ffe066", 0.6);
    pen.shape(sparkle(-76, -50, 10 - 2 * pulse), "#ffe066", 0.6);
  },
  hearts: (pen, pulse) => {
    pen.at({ x: 74, y: -44 + 3 * pulse, angle: 16, scale: 1.2 }, (pen) =>
      pen.shape(heart, "#f4587a", 0.7),
    );
    pen.at({ x: -74, y: -52 - 3 * pulse, angle: -20, scale: 0.8 }, (pen) =>
      pen.shape(heart, "#f4587a", 0.7),
    );
  },
  sweat: (pen, pulse) => {
    pen.at({ x: -38, y: -18 + 2 * pulse }, (pen) => pen.shape(drop, water, 0.7));
    pen.line("M66 -44l10 -10M72 -28l14 -5", 0.8);
  },
  tears: (pen, pulse, turn) =>
    atEachEye(pen, turn, (pen, side) => {
      pen.stroke("M-9 10Q0 15 8 11", 3, water);
      pen.at({ x: -8, y: 24 + 4 * side * pulse, scale: 0.62 }, (pen) =>
        pen.shape(drop, water, 0.55),
      );
    }),
  vein: (pen, pulse) => {
    for (const angle of [15, 105, 195, 285]) {
      pen.at({ x: 46, y: -52, angle, scale: 1 + 0.1 * pulse }, (pen) =>
        pen.limb("M4 -14Q4 -4 14 -4", 3.5, "#f0372f"),
      );
    }
  },
  cloud: (pen, pulse) => {
    pen.solid(puff(72, -62 + 2 * pulse, 22, 11, 7), "#77738c", 3);
    pen.patch(oval(62, -38, 1.6, 4) + oval(74, -34, 1.6, 4) + oval(85, -39, 1.6, 4), "#5877b0");
  },
} satisfies Record<string, (pen: Pen, pulse: number, turn: number) => void>;

export type SignName = keyof typeof signs;

// Clothes, in the units of a figure. Markings are drawn round the middle of the chest.
import { darker, ink, lighter } from "../colour";
import { oval, range, rectangle } from "../geometry";
import type { Pen } from "../pen";
import type { Look } from "./look";

export interface Outfit {
  /** How far down it comes, and half its width there. */
  hem: { y: number; half: number };
  shortSleeves?: boolean;
  /** What is seen from all round. */
  pattern?: (pen: Pen, look: Look) => void;
  /** What is seen only from the front. */
  front: (pen: Pen, look: Look) => void;
}

const atTheHips = { y: -196, half: 50 };

function roundNeck(pen: Pen, look: Look): void {
  pen.shape(oval(0, -360, 25, 22), look.trim, 0.7);
  pen.shape(oval(0, -363, 17, 17), darker(look.skin, 0.12), 0.7);
}

function collar(pen: Pen, look: Look): void {
  pen.shape("M-17 -362L0 -340L17 -362Z", darker(look.skin, 0.12), 0.7);
  pen.shape("M0 -342L-16 -364L-30 -354L-17 -328ZM0 -342L16 -364L30 -354L17 -328Z", look.trim, 0.7);
}

function buttons(pen: Pen, count: number): void {
  for (const index of range(count)) pen.patch(oval(8, -314 + 34 * index, 3.4), ink);
}

export const outfits = {
  jumper: {
    hem: atTheHips,
    pattern: (pen, look) => pen.shape("M-70 -212Q0 -200 70 -212V-180H-70Z", darker(look.top), 0.6),
    front: collar,
  },
  shirt: {
    hem: atTheHips,
    shortSleeves: true,
    front: (pen, look) => {
      roundNeck(pen, look);
      pen.shape("M0 -310l7 15l16 2l-12 11l3 16l-14 -8l-14 8l3 -16l-12 -11l16 -2Z", look.trim, 0.6);
    },
  },
  stripes: {
    hem: atTheHips,
    pattern: (pen, look) => {
      for (const index of range(5))
        pen.stroke(`M-70 ${-326 + 26 * index}q70 12 140 0`, 10, look.trim);
    },
    front: roundNeck,
  },
  hoodie: {
    hem: { y: -190, half: 54 },
    pattern: (pen, look) => pen.shape(oval(0, -360, 44, 27), darker(look.top), 0.8),
    front: (pen, look) => {
      pen.shape(oval(0, -364, 17, 19), darker(look.skin, 0.12), 0.7);
      pen.limb("M-11 -336v34M11 -336v28", 2.5, look.trim);
      pen.line("M-24 -252h48l10 36h-68Z", 0.6);
    },
  },
  jacket: {
    hem: { y: -186, half: 53 },
    front: (pen, look) => {
      pen.shape("M-20 -366L0 -262L20 -366Z", look.trim, 0.7);
      pen.shape("M-14 -366L0 -338L14 -366Z", darker(look.skin, 0.12), 0.7);
      const lapel = "M20 -362L36 -328l-10 5l6 9L0 -262Z";
      for (const mirrored of [false, true]) {
        pen.at({ mirrored }, (pen) => pen.shape(lapel, lighter(look.top, 0.12), 0.7));
      }
      pen.line("M0 -262V-180M20 -226h18M-20 -226h-18", 0.7);
    },
  },
  coat: {
    hem: { y: -128, half: 68 },
    front: (pen, look) => {
      pen.line("M0 -340V-110M24 -216h24M-24 -216h-24", 0.7);
      collar(pen, { ...look, trim: lighter(look.top, 0.2) });
      buttons(pen, 5);
    },
  },
  dress: {
    hem: { y: -130, half: 80 },
    shortSleeves: true,
    pattern: (pen, look) => {
      for (const index of range(35)) {
        const row = Math.floor(index / 5);
        pen.patch(oval((index % 5) * 34 - 76 + (row % 2) * 17, -322 + row * 30, 4.5), look.trim);
      }
      pen.shape("M-70 -258Q0 -248 70 -258v14Q0 -234 -70 -244Z", look.trim, 0.7);
    },
    front: roundNeck,
  },
  spacesuit: {
    hem: { y: -190, half: 56 },
    pattern: (pen, look) =>
      pen.shape("M-70 -226Q0 -216 70 -226v18Q0 -198 -70 -208Z", look.trim, 0.7),
    front: (pen) => {
      pen.shape(rectangle(-26, -316, 52, 48, 7), "#b9c2d0", 0.8);
      pen.shape(oval(-11, -302, 6), "#e2574c", 0.6);
      pen.shape(oval(11, -302, 6), "#5fae6e", 0.6);
      pen.line("M-16 -286h32M-16 -278h32", 0.6);
    },
  },
} satisfies Record<string, Outfit>;

export type OutfitName = keyof typeof outfits;

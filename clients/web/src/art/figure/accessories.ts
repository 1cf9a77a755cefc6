// What a character may wear on her head, in the order in which it is drawn.
import { darker, ink, white } from "../colour";
import { oval, rectangle } from "../geometry";
import type { Pen } from "../pen";
import { atEachEye, slideOf } from "./face";
import type { Look } from "./look";

interface Article {
  /** Where it goes: under the features, over the features, or over the hair from any side. */
  layer: "skin" | "face" | "head";
  draw: (pen: Pen, look: Look, turn: number) => void;
}

export const accessories = {
  /** The eyes draw these themselves, as they move with the lids. */
  lashes: undefined,
  freckles: {
    layer: "skin",
    draw: (pen, look, turn) =>
      atEachEye(pen, turn, (pen) =>
        pen.stroke("M-11 18h.1M-5 22h.1M0 18h.1M-13 24h.1", 2, darker(look.skin, 0.4)),
      ),
  },
  wrinkles: {
    layer: "skin",
    draw: (pen, _, turn) =>
      atEachEye(pen, turn, (pen) => pen.line("M-7 16q6 3 12 0M-14 1l-4 -2M-14 5l-4 2", 0.45)),
  },
  beard: {
    layer: "skin",
    draw: (pen, look, turn) => {
      const slide = slideOf(turn);
      const beard = `M${slide / 2 - 47} 8Q${slide - 38} 44 ${slide - 20} 36q4 -12 20 -8q16 -4 20 8
        Q${slide / 2 + 40} 40 48 8q6 20 -2 32q0 14 -12 22Q${slide + 22} 76 ${slide + 10} 74
        q-10 10 -20 0Q-26 74 -32 62q-12 -8 -12 -22Z`;
      pen.solid(beard, look.hairColour, 5);
    },
  },
  glasses: {
    layer: "face",
    draw: (pen, _, turn) =>
      atEachEye(pen, turn, (pen, side) => {
        pen.stroke(
          `${oval(0, 0, 16)}M16 -2l4 -1M-16 -2l${-10 + (side > 0 ? 9 : -8) * turn} -3`,
          2.6,
          ink,
        );
      }),
  },
  earrings: {
    layer: "face",
    draw: (pen, _, turn) => pen.limb(oval(-49 + 9 * turn, 29, 6.5), 2, "#f6c445"),
  },
  bow: {
    layer: "head",
    draw: (pen, look) =>
      pen.at({ x: -32, y: -54, angle: -28 }, (pen) => {
        pen.solid("M0 0C-30 -28 -32 22 0 0C30 -28 32 22 0 0Z", look.trim, 3);
        pen.shape(oval(0, 0, 5), look.trim);
      }),
  },
  flower: {
    layer: "head",
    draw: (pen, look) => {
      for (const angle of [0, 72, 144, 216, 288]) {
        pen.at({ x: -34, y: -42, angle }, (pen) => pen.shape(oval(0, -10, 7, 9), look.trim, 0.7));
      }
      pen.shape(oval(-34, -42, 5.5), "#f6c445", 0.7);
    },
  },
  cap: {
    layer: "head",
    draw: (pen, look, turn) => {
      pen.solid("M-53 -26C-54 -84 54 -84 52 -28Q0 -40 -53 -26Z", look.trim, 6);
      pen.solid(
        `M${-34 + 22 * turn} -31Q20 -50 ${50 + 32 * turn} -28Q30 -22 ${-34 + 22 * turn} -31Z`,
        darker(look.trim),
        2,
      );
    },
  },
  helmet: {
    layer: "head",
    draw: (pen, look) => {
      pen.solid("M-62 -18C-66 -92 62 -92 62 -28Q0 -44 -62 -18Z", look.trim, 7);
      pen.stroke("M-34 -44q2 -12 10 -18M-4 -48v-18M26 -47q-1 -10 -7 -16", 6, ink);
    },
  },
  headphones: {
    layer: "head",
    draw: (pen, look, turn) => {
      const near = -54 + 8 * turn;
      pen.limb(`M${near} -6C-62 -92 60 -92 55 -6`, 7, darker(look.trim, 0.4));
      pen.solid(rectangle(48, -16, 18 - 4 * turn, 46, 7), look.trim, 4);
      pen.solid(rectangle(near - 14, -18, 24 + 6 * turn, 50, 12), look.trim, 4);
    },
  },
  bubble: {
    layer: "head",
    draw: (pen) => {
      pen.faintly(0.45, () => pen.stroke(oval(0, -2, 71, 69), 10, "#b5ecff"));
      pen.line(oval(0, -2, 76, 74));
      pen.stroke("M36 -56Q54 -44 61 -24M64 -12v3", 5, white);
      pen.solid(rectangle(-46, 58, 92, 16, 8), "#b9c2d0", 4);
    },
  },
} satisfies Record<string, Article | undefined>;

export type Accessory = keyof typeof accessories;

export function drawAccessories(pen: Pen, look: Look, turn: number, layer: Article["layer"]): void {
  for (const name of look.wears) {
    const article: Article | undefined = accessories[name];
    if (article?.layer === layer) article.draw(pen, look, turn);
  }
}

// Flat things that hang on a wall or lie on the floor. Each knows its own height.
import { darker, lighter, white } from "../colour";
import { fullTurn, oval, puff, range, sparkle } from "../geometry";
import type { Vector } from "../lens";
import type { Build } from "./furniture";
import { gayColours } from "./ornaments";

export const hangings = {
  window: (shop, notes) => {
    const night = notes.choice("time", ["day", "night"], "day") === "night";
    const glass = shop.upright([0, 1.12, 0], 1.2, 1.1);
    shop.panel([0, 1.05, 0], 1.34, 1.24, white);
    shop.pen.shape(glass, night ? "#2c3570" : "#a8dcf3");
    shop.pen.within(glass, () =>
      shop.decal([0, 1.12, 0], (pen) => {
        pen.patch(
          night ? oval(22, -82, 11) + sparkle(-22, -70, 5) : puff(16, -80, 24, 9, 7),
          white,
        );
        pen.patch(puff(-30, 0, 42, 30, 9) + puff(40, 4, 36, 22, 8), night ? "#1c2348" : "#86c47e");
      }),
    );
    shop.panel([0, 1.12, 0], 0.04, 1.1, white);
    shop.panel([0, 1.66, 0], 1.2, 0.04, white);
    const colour = notes.colour("colour", "#e8836f");
    for (const side of [-1, 1]) {
      const drape = [
        [0.8, 2.36],
        [0.3, 2.36],
        [0.42, 1.85],
        [0.68, 1.45],
        [0.6, 1],
        [0.8, 1],
      ] as const;
      shop.pen.shape(shop.path(...drape.map(([x, y]): Vector => [side * x, y, 0])), colour);
      shop.pen.line(shop.path([side * 0.55, 2.34, 0], [side * 0.73, 1.48, 0]), 0.6);
    }
    shop.panel([0, 2.34, 0], 1.76, 0.05, darker(colour, 0.5));
  },
  door: (shop, notes) => {
    const colour = notes.colour("colour", "#b9814f");
    shop.panel([0, 0, 0], 1.06, 2.13, white);
    shop.panel([0, 0, 0], 0.9, 2.05, colour);
    for (const y of [0.2, 1.15]) shop.panel([0, y, 0], 0.58, 0.72, lighter(colour, 0.15));
    shop.decal([0.36, 1.02, 0], (pen) => pen.shape(oval(0, 0, 3.5), "#f6c445"));
  },
  picture: (shop, notes) => {
    const canvas = shop.upright([0, 1.45, 0], 0.56, 0.44);
    shop.panel([0, 1.4, 0], 0.66, 0.54, "#a9713f");
    shop.pen.patch(canvas, "#fdeec8");
    shop.pen.within(canvas, () =>
      shop.decal([0, 1.45, 0], (pen) => {
        pen.patch(oval(13, -30, 7), "#f2a23c");
        pen.shape("M-36 4L-12 -30L2 -12L12 -20L36 4Z", notes.colour("colour", "#6fa7a0"), 0.7);
      }),
    );
    shop.pen.line(canvas);
  },
  board: (shop, notes) => {
    const width = notes.number("width", 2.2, 0.3, 12);
    shop.panel([0, 1.1, 0], width, 1, "#b9814f");
    shop.panel([0, 1.16, 0], width - 0.12, 0.88, notes.colour("colour", "#39604f"));
    shop.decal([0, 1.72, 0], (pen) => {
      pen.letter(notes.text("text"), 24, white, width * 80);
      pen.line(`M${-width * 28} 24q10 -6 20 0t20 0M${width * 4} 36q10 -6 20 0t20 0`, 0.8, white);
    });
  },
  clock: (shop, notes) =>
    shop.decal([0, 2.1, 0], (pen) => {
      pen.shape(oval(0, 0, 19), notes.colour("colour", "#e2675c"));
      pen.shape(oval(0, 0, 15), white);
      pen.line("M4 -11L0 0L7 4", 1.2);
    }),
  bunting: (shop, notes) => {
    const width = notes.number("width", 4, 0.3, 12);
    const count = Math.ceil(width / 0.24);
    const hook = (index: number, drop = 0): Vector => [
      (index / count - 0.5) * width,
      2.55 - 0.3 * Math.sin((index / count) * Math.PI) - drop,
      0,
    ];
    for (const index of range(count)) {
      const flag = shop.path(hook(index), hook(index + 1), hook(index + 0.5, 0.24));
      shop.pen.shape(flag, gayColours[index % gayColours.length] ?? white);
    }
  },
  rug: (shop, notes) => {
    const [width, colour] = [
      notes.number("width", 3.4, 0.3, 12),
      notes.colour("colour", "#d9776a"),
    ];
    for (const [index, share] of [0.5, 0.44, 0.4].entries()) {
      const edge = range(36).map((step): Vector => {
        const angle = (step / 36) * fullTurn;
        return [width * share * Math.sin(angle), 0, width * share * 0.7 * Math.cos(angle)];
      });
      shop.pen.shape(shop.path(...edge), index === 1 ? lighter(colour, 0.5) : colour, 0.6);
    }
  },
} satisfies Record<string, Build>;

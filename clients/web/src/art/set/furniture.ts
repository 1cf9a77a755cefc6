// Things that stand on the floor, built of boxes.
import { chance, pick } from "../chance";
import { darker, lighter, white } from "../colour";
import { oval, range } from "../geometry";
import { namesIn, type Notes } from "../notes";
import { gayColours, tableware } from "./ornaments";
import type { Workshop } from "./workshop";

export type Build = (shop: Workshop, notes: Notes) => void;

const wood = "#b9814f";

function widthOf(notes: Notes, usual: number): number {
  return notes.number("width", usual, 0.3, 12);
}

function legs(shop: Workshop, width: number, height: number, depth: number, colour: string): void {
  for (const z of [-depth / 2, depth / 2]) {
    for (const x of [-width / 2, width / 2]) shop.box([x, 0, z], [0.06, height, 0.06], colour);
  }
}

function lay(shop: Workshop, notes: Notes, width: number, height: number): void {
  const things = notes.several("holds", namesIn(tableware));
  for (const [index, name] of things.entries()) {
    shop.cutout([((index + 0.5) / things.length - 0.5) * width, height, 0], tableware[name]);
  }
}

/** The middles of equal bays, each about so wide, and their true width. */
function bays(width: number, about: number): [middles: number[], each: number] {
  const count = Math.max(Math.round(width / about), 1);
  return [range(count).map((index) => ((index + 0.5) / count - 0.5) * width), width / count];
}

function stockShelf(shop: Workshop, width: number, y: number, bottles: boolean): void {
  const [middles, each] = bays(width, bottles ? 0.17 : 0.085);
  for (const x of middles.filter((x) => chance("gap", x, y) > 0.12)) {
    const [colour, tall] = [pick(gayColours, x, y), 0.2 + 0.1 * chance(y, x)];
    if (bottles) {
      shop.decal([x, y, 0.16], (pen) =>
        pen.shape("M-4 0V-17L-1.5 -22V-29H1.5V-22L4 -17V0Z", colour, 0.7),
      );
    } else {
      shop.pen.shape(shop.upright([x, y, 0.16], each, tall), colour, 0.6);
    }
  }
}

export const furniture = {
  table: (shop, notes) => {
    const [width, colour] = [widthOf(notes, 1.4), notes.colour("colour", wood)];
    legs(shop, width - 0.2, 0.66, 0.6, darker(wood));
    shop.box([0, 0.64, 0], [width, 0.11, 0.8], colour);
    lay(shop, notes, width * 0.9, 0.75);
  },
  chair: (shop, notes) => {
    const colour = notes.colour("colour", wood);
    for (const x of [-0.17, 0.17]) shop.box([x, 0.45, -0.18], [0.05, 0.45, 0.04], darker(colour));
    shop.box([0, 0.7, -0.17], [0.42, 0.2, 0.04], colour);
    legs(shop, 0.34, 0.42, 0.34, darker(colour));
    shop.box([0, 0.42, 0], [0.44, 0.05, 0.44], colour);
  },
  bench: (shop, notes) => {
    const [width, colour] = [widthOf(notes, 1.7), notes.colour("colour", wood)];
    legs(shop, width - 0.3, 0.42, 0.36, "#4a4658");
    for (const y of [0.56, 0.74]) shop.box([0, y, -0.22], [width, 0.13, 0.04], colour);
    shop.box([0, 0.42, 0], [width, 0.06, 0.46], colour);
  },
  sofa: (shop, notes) => {
    const [width, colour] = [widthOf(notes, 1.9), notes.colour("colour", "#c9695d")];
    shop.box([0, 0.05, -0.3], [width, 0.85, 0.2], colour);
    shop.box([0, 0.05, 0.1], [width - 0.4, 0.4, 0.6], lighter(colour, 0.12));
    for (const side of [-1, 1])
      shop.box([(side * (width - 0.2)) / 2, 0.05, 0.1], [0.2, 0.6, 0.6], colour);
  },
  counter: (shop, notes) => {
    const [width, colour] = [widthOf(notes, 2.4), notes.colour("colour", "#8fbcb0")];
    const [middles, each] = bays(width, 0.6);
    shop.box([0, 0, 0], [width, 0.88, 0.56], colour);
    for (const x of shop.isSeenFromTheFront ? middles : []) {
      shop.panel([x, 0.12, 0.28], each - 0.1, 0.66, lighter(colour, 0.15));
      shop.decal([x, 0.68, 0.28], (pen) => pen.shape(oval(0, 0, 2.2), white));
    }
    shop.box([0, 0.88, 0], [width + 0.06, 0.06, 0.62], wood);
    lay(shop, notes, width * 0.9, 0.94);
  },
  fridge: (shop, notes) => {
    const colour = notes.colour("colour", "#eef3f2");
    shop.box([0, 0, 0], [0.72, 1.8, 0.6], colour);
    if (!shop.isSeenFromTheFront) return;
    shop.panel([0, 1.2, 0.3], 0.72, 0.6, colour);
    for (const y of [0.85, 1.28]) shop.panel([-0.27, y, 0.3], 0.04, 0.26, "#aab2bd");
    shop.panel([0.1, 1.36, 0.3], 0.2, 0.26, "#ffe680");
    shop.panel([0.06, 0.76, 0.3], 0.26, 0.2, "#f6b3c3");
  },
  shelves: (shop, notes) => {
    const [width, colour] = [widthOf(notes, 1.4), notes.colour("colour", wood)];
    const bottles = notes.choice("holds", ["books", "bottles"], "books") === "bottles";
    shop.box([0, 0, 0], [width, 2.1, 0.32], colour);
    for (const y of shop.isSeenFromTheFront ? [0.1, 0.5, 0.9, 1.3, 1.7] : []) {
      shop.panel([0, y, 0.16], width - 0.1, 0.34, darker(colour, 0.5));
      stockShelf(shop, width - 0.14, y, bottles);
    }
  },
  lockers: (shop, notes) => {
    const [width, colour] = [widthOf(notes, 2), notes.colour("colour", "#6c9fc9")];
    const [middles, each] = bays(width, 0.4);
    shop.box([0, 0, 0], [width, 1.7, 0.4], colour);
    for (const x of shop.isSeenFromTheFront ? middles : []) {
      shop.panel([x, 0.08, 0.2], each - 0.05, 1.55, lighter(colour, 0.15));
      shop.decal([x, 1.45, 0.2], (pen) => pen.line("M-9 0h18M-9 6h18M-9 12h18M10 46v12"));
    }
  },
  wall: (shop, notes) => {
    const [width, colour] = [widthOf(notes, 3), notes.colour("colour", "#c47a62")];
    shop.box([0, 0, 0], [width, 0.8, 0.3], colour);
    for (const row of shop.isSeenFromTheFront ? range(4) : []) {
      const bricks = bays(width - 0.4, 0.4)[0].map((x) =>
        shop.upright([x + (row % 2) * 0.2 - 0.1, 0.03 + row * 0.19, 0.15], 0.35, 0.15),
      );
      shop.pen.patch(bricks.join(""), lighter(colour, 0.16));
    }
    shop.box([0, 0.8, 0], [width + 0.08, 0.08, 0.38], "#d8d0c4");
  },
  fence: (shop, notes) => {
    const [width, colour] = [widthOf(notes, 3), notes.colour("colour", white)];
    for (const y of [0.25, 0.75]) shop.panel([0, y, 0], width, 0.06, darker(colour));
    for (const x of bays(width, 0.2)[0]) {
      const [left, right] = [x - 0.045, x + 0.045];
      shop.pen.shape(
        shop.path([left, 0, 0], [left, 1, 0], [x, 1.08, 0], [right, 1, 0], [right, 0, 0]),
        colour,
      );
    }
  },
  crate: (shop, notes) => shop.box([0, 0, 0], [0.6, 0.6, 0.6], notes.colour("colour", wood)),
} satisfies Record<string, Build>;

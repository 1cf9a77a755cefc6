// Draws a place: its backdrop at once, and its standing props when their turn comes among the cast.
import type { Set as Place } from "../../api";
import { mix, ink } from "../colour";
import { vectorOf, type Lens, type Vector } from "../lens";
import { Notes } from "../notes";
import type { Pen } from "../pen";
import { furniture, type Build } from "./furniture";
import { hangings } from "./hangings";
import { drawLandscape } from "./landscape";
import * as ornaments from "./ornaments";
import * as plants from "./plants";
import { drawRoom, type Walls } from "./room";
import { Workshop } from "./workshop";

/** Something to draw in order of depth, the farthest first. */
export interface Layer {
  depth: number;
  draw: () => void;
}

interface Prop {
  kind: string;
  at: Vector;
  look: Record<string, string>;
}

function cutout(draw: (pen: Pen, colour: string) => void, colour: string, height = 0): Build {
  return (shop, notes) =>
    shop.cutout([0, height, 0], (pen) => draw(pen, notes.colour("colour", colour)));
}

const flat = new Map<string, Build>(Object.entries(hangings));
const standing = new Map<string, Build>(
  Object.entries({
    ...furniture,
    tree: cutout(plants.drawTree, "#58a35c"),
    bush: cutout(plants.drawBush, "#58a35c"),
    fern: cutout(plants.drawFern, "#58a35c"),
    plant: cutout(plants.drawPottedPlant, "#d17a52"),
    mushroom: cutout(plants.drawMushroom, "#e2574c"),
    pod: cutout(plants.drawPod, "#c6e07a"),
    lamp: cutout(ornaments.drawHangingLamp, "#f2bf4e", 2.15),
    lamppost: cutout(ornaments.drawLamppost, "#4a4658"),
    cauldron: cutout(ornaments.drawCauldron, "#f0c060"),
    heap: cutout(ornaments.drawHeap, "#8a6644"),
    rock: cutout(ornaments.drawRock, "#a7a5b0"),
    stump: cutout(ornaments.drawStump, "#96693f"),
    sign: (shop, notes) =>
      shop.cutout([0, 0, 0], (pen) =>
        ornaments.drawSignpost(pen, notes.colour("colour", "#d6493f"), notes.text("text")),
      ),
  } satisfies Record<string, Build>),
);

/** Scenery has a paler line than the cast, which sets it back. */
const sceneryInk = mix(ink, "#a08c8c", 0.35);

/** @param reach How far from the origin the cast stands, so that the walls can make room. */
export function drawSet(page: Pen, lens: Lens, place: Place, reach: number): Layer[] {
  const notes = new Notes(place.look);
  const pen = page.withNib(Math.max(lens.box.height / 380, 1), sceneryInk);
  const scenery = notes.choice("scenery", ["room", "park", "forest", "street"], "room");
  const walls = {
    side: notes.number("width", 2 * Math.max(4, reach + 1), 2, 100) / 2,
    back: notes.number("depth", Math.max(3, reach + 1), 1, 50),
  };
  let props = place.props.map(({ kind, position, look }) => ({
    kind,
    at: vectorOf(position),
    look,
  }));
  if (scenery === "room") {
    drawRoom(pen, lens, place.place, notes, walls);
    if (props.length === 0) props = furnishings(walls);
  } else {
    drawLandscape(pen, lens, scenery, notes);
  }
  return props.flatMap((prop) => placeProp(pen, lens, prop));
}

function placeProp(pen: Pen, lens: Lens, { kind, at, look }: Prop): Layer[] {
  const notes = new Notes(look);
  const heading = notes.number("faces", 0, -360, 360);
  const shop = new Workshop(pen, lens, at, heading, notes.number("size", 1, 0.1, 10));
  const hanging = flat.get(kind);
  if (hanging) {
    if (kind === "rug" || shop.isSeenFromTheFront) hanging(shop, notes);
    return [];
  }
  const build = standing.get(kind) ?? furniture.crate;
  return [{ depth: lens.project(at).depth, draw: () => build(shop, notes) }];
}

/** For a room whose author has put nothing in it. */
function furnishings({ side, back }: Walls): Prop[] {
  return [
    { kind: "rug", at: [0, 0, 0], look: {} },
    { kind: "window", at: [-1.3, 0, -back], look: {} },
    { kind: "picture", at: [1.2, 0, -back], look: {} },
    { kind: "sofa", at: [1.3, 0, 0.5 - back], look: {} },
    { kind: "plant", at: [0.8 - side, 0, 0.6 - back], look: {} },
    { kind: "shelves", at: [0.2 - side, 0, -0.8], look: { faces: "90" } },
    { kind: "door", at: [side, 0, -1.4], look: { faces: "-90" } },
  ];
}

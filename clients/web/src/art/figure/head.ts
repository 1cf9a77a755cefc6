// Puts a head together, from the front or from behind.
import { darker } from "../colour";
import { leaf, oval } from "../geometry";
import type { Pen } from "../pen";
import { drawAccessories } from "./accessories";
import { drawBrows, drawFace, slideOf } from "./face";
import { drawHairFromBehind, drawHairInFront, hairstyleOf } from "./hair";
import type { Look } from "./look";
import type { Pose } from "./pose";
import { signs } from "./signs";

function skull({ body }: Look, turn: number): string {
  if (body === "sprout")
    return "M0 -52C30 -50 59 -22 59 12C59 68 -59 68 -59 12C-59 -22 -30 -50 0 -52Z";
  return `M-48 -8C-48 -38 -28 -53 0 -53C28 -53 48 -38 48 -8
    C${50 + 4 * turn} 26 ${38 + 6 * turn} 57 ${10 * turn} 58C${-32 + 6 * turn} 57 -49 28 -48 -8Z`;
}

export function drawHead(pen: Pen, look: Look, pose: Pose): void {
  const { turn, fromBehind } = pose.head;
  if (fromBehind) {
    drawBackOfHead(pen, look);
  } else {
    drawFrontOfHead(pen, look, pose);
  }
  drawAccessories(pen, look, turn, "head");
  if (pose.sign && !(fromBehind && pose.sign === "tears")) {
    signs[pose.sign](pen, Math.sin(pose.clock * 5), turn);
  }
}

function drawFrontOfHead(pen: Pen, look: Look, pose: Pose): void {
  const { turn } = pose.head;
  const hasHead = look.body !== "tree";
  const hasEars = hasHead && !hairstyleOf(look.hair).coversEars;
  if (hasEars) drawEar(pen, look, 48 - 10 * turn);
  if (hasHead) pen.solid(skull(look, turn), look.skin, 5);
  drawAccessories(pen, look, turn, "skin");
  drawFace(pen, look, pose);
  if (hasHead) drawHairInFront(pen, look.hair, look.hairColour, slideOf(turn) * 0.8);
  if (hasEars) drawEar(pen, look, -49 + 8 * turn);
  drawAccessories(pen, look, turn, "face");
  drawBrows(pen, look, pose);
}

function drawBackOfHead(pen: Pen, look: Look): void {
  if (look.body === "tree") return;
  // A sliver of cheek shows which way she looks, even past long hair.
  const { coversEars } = hairstyleOf(look.hair);
  pen.solid(coversEars ? "M50 -24Q66 -8 65 8Q80 30 54 52Z" : skull(look, 1), look.skin, 5);
  drawHairFromBehind(pen, look.hair, look.hairColour);
  if (!coversEars) drawEar(pen, look, 34);
}

function drawEar(pen: Pen, look: Look, x: number): void {
  pen.at({ x, y: 12, mirrored: x < 0 }, (pen) => {
    if (look.body === "sprout") {
      return pen.at({ x: 7, angle: 62 }, (pen) => {
        pen.solid(leaf(42, 20), look.skin, 3);
        pen.line("M0 -4V-30", 0.5);
      });
    }
    pen.patch(oval(1, 0, 8.5, 11), look.skin);
    pen.line("M-3 -9C12 -17 14 14 -3 11", 0.9);
    pen.line("M1 -3q5 1 2 7", 0.6, darker(look.skin, 0.45));
  });
}

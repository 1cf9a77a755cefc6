// Stands a figure in a panel. She is a flat drawing that always faces the camera.
import { ink } from "../colour";
import { clamp, oval, type Box } from "../geometry";
import { nearest, type Lens, type Vector } from "../lens";
import type { Pen } from "../pen";
import { bodies } from "./bodies";
import { slideOf } from "./face";
import { drawHairBehind } from "./hair";
import { drawHead } from "./head";
import type { Look } from "./look";
import type { Pose } from "./pose";

const unitsTall = 500;
/** The height of the middle of the head, in those units. */
const headLevel = 438;
const proportions: Record<Look["body"], { head: number; width: number }> = {
  person: { head: 1.22, width: 1 },
  sprout: { head: 1.42, width: 1.25 },
  tree: { head: 1.35, width: 1 },
};

/** Where a figure comes on the page. */
export interface Footing {
  head: { x: number; y: number };
  feet: { x: number; y: number };
  /** Pixels to a unit. */
  scale: number;
  depth: number;
}

/** Undefined if she is behind the camera. */
export function footingOf(lens: Lens, [x, y, z]: Vector, height: number): Footing | undefined {
  const head = lens.project([x, y + (height * headLevel) / unitsTall, z]);
  if (head.depth < nearest) return undefined;
  const scale = (head.scale * height) / unitsTall;
  const upright = { x: head.x, y: head.y + headLevel * scale };
  const projected = lens.project([x, y, z]);
  // A steep camera would squash or stretch a flat drawing past recognition.
  const stretch = (projected.y - head.y) / (headLevel * scale);
  const feet = projected.depth >= nearest && stretch > 0.6 && stretch < 1.4 ? projected : upright;
  return { head, feet, scale, depth: head.depth };
}

export function headBoxOf({ head, scale }: Footing, look: Look): Box {
  const half = 60 * proportions[look.body].head * scale;
  return { x: head.x - half, y: head.y - half, width: 2 * half, height: 2 * half };
}

export function drawShadow(pen: Pen, { feet, scale }: Footing, look: Look): void {
  const shadow = oval(feet.x, feet.y, 92 * scale * look.girth, 17 * scale);
  pen.faintly(0.2, () => pen.patch(shadow, ink));
}

export function drawFigure(page: Pen, footing: Footing, look: Look, pose: Pose): void {
  const { head, feet, scale } = footing;
  // The line thickens as she comes nearer, but more slowly than she grows.
  const pen = page.withNib(clamp(2.3 * scale ** 0.7, 0.9, 6));
  const breath = Math.sin(pose.clock * 1.7) * scale;
  const { downcast } = pose.features;
  const placement = {
    x: head.x,
    y: head.y + breath + 6 * downcast * scale,
    scale: scale * proportions[look.body].head,
    mirrored: pose.head.leftward,
    angle: look.body === "tree" ? 0 : tiltOf(pose),
  };
  const girth = look.girth * proportions[look.body].width;
  const width = scale * girth * (1 - 0.1 * pose.body.turn) * (pose.body.leftward ? -1 : 1);
  const lean = (feet.x - head.x) / headLevel;
  const stretch = (feet.y - head.y - breath / 2) / headLevel;

  if (!pose.head.fromBehind && look.body !== "tree") {
    const slide = slideOf(pose.head.turn);
    pen.at(placement, (pen) => drawHairBehind(pen, look.hair, look.hairColour, slide));
  }
  pen.through([width, 0, lean, stretch, feet.x, feet.y], (pen) =>
    bodies[look.body](pen, look, pose),
  );
  pen.at(placement, (pen) => drawHead(pen, look, pose));
}

/** In degrees, clockwise. */
function tiltOf({ features, lookingUp, voice, head, clock }: Pose): number {
  const forward = 7 * features.downcast - 8 * lookingUp - 2 * voice + Math.sin(clock * 0.9);
  return head.leftward ? -forward : forward;
}

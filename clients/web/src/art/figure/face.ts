// Eyes, brows, nose and mouth. A head is about 100 units across, around the origin.
import { darker, ink, mix, white } from "../colour";
import { oval, rectangle } from "../geometry";
import type { Pen } from "../pen";
import type { Features } from "./expression";
import type { Look } from "./look";
import type { Pose } from "./pose";

const rouge = "#f0605d";
const throat = "#6e2235";
const tongue = "#ee7c86";

/** How far the features slide toward the side that she faces. */
export function slideOf(turn: number): number {
  return 15 * turn;
}

/** Draws something at each eye, with +x toward the nose. */
export function atEachEye(pen: Pen, turn: number, draw: (pen: Pen, side: number) => void): void {
  for (const side of [-1, 1]) {
    const narrowing = side > 0 ? 1 - 0.16 * turn : 1;
    const x = slideOf(turn) + side * (20 - 2.5 * turn);
    pen.through([-side * narrowing, 0, 0, 1, x, 5], (pen) => draw(pen, side));
  }
}

export function drawFace(pen: Pen, look: Look, pose: Pose): void {
  const { turn } = pose.head;
  atEachEye(pen, turn, (pen, side) => {
    pen.faintly(0.16 + 0.42 * pose.features.blush, () => pen.patch(oval(-7, 20, 11, 6.5), rouge));
    drawEye(pen, look, pose, side);
  });
  pen.at({ x: slideOf(turn) * 1.3, y: 22 }, (pen) => {
    const nose = `M${1 + turn} ${-3 - 4 * turn}Q${8 + 4 * turn} 3 ${-2 + turn} 4.5`;
    pen.patch(nose, darker(look.skin, 0.12));
    pen.line(nose, 0.7);
  });
  pen.at({ x: slideOf(turn) * 1.05, y: 37 }, (pen) => drawMouth(pen, pose.features, pose.voice));
}

/** They go over the hair, since a fringe must not hide a feeling. */
export function drawBrows(pen: Pen, look: Look, { features, head }: Pose): void {
  const { frown, browLift, smirk } = features;
  atEachEye(pen, head.turn, (pen, side) => {
    const level = -19 - 5 * browLift - 2.5 * side * smirk;
    const arch = level - 5 + 6 * Math.abs(frown);
    const brow = `M-11 ${level + 1 - 4 * frown}Q0 ${arch} 10 ${level + 7.5 * frown}`;
    pen.stroke(brow, 3.8, mix(look.hairColour, ink, 0.65));
  });
}

function drawEye(pen: Pen, look: Look, pose: Pose, side: number): void {
  const { droop, squint, frown, downcast } = pose.features;
  if (pose.blinking) return pen.line("M-10 2Q0 9 10 2", 1.2);
  const wide = Math.max(-droop, 0);
  const tall = 12.5 + 2 * wide;
  const ball = oval(0, 0, 11, tall);
  const lid = -tall + 1 + 14 * Math.max(droop, 0) + 2.5 * Math.abs(frown);
  const upperLid = `M-13 ${lid - 5 * frown}Q0 ${lid - 3} 13 ${lid + 5 * frown}`;
  const cheek = tall + 2 - 7 * squint;
  const lowerLid = `13 ${cheek}Q0 ${tall - 15 * squint} -13 ${cheek}`;
  const gaze = { x: -side * 3.6 * pose.head.turn + 0.6, y: 3 * downcast - 4 * pose.lookingUp };

  pen.within(`${upperLid}L${lowerLid}Z`, () => {
    pen.patch(ball, white);
    pen.within(ball, () =>
      pen.at({ ...gaze, scale: 1 - 0.22 * wide, mirrored: side > 0 }, (pen) => {
        pen.patch(oval(0, 0, 8, 9.4), look.eyes);
        pen.patch(oval(0, 0, 5.4, 6.6), ink);
        pen.patch(oval(2.8, -3.4, 2.7) + oval(-2.6, 3.6, 1.2), white);
      }),
    );
    pen.line(ball, 0.65);
  });
  pen.within(oval(0, 0, 12.2, tall + 1.5), () => {
    pen.line(upperLid, 1.3);
    if (squint > 0.1) pen.line(`M${lowerLid}`, 0.65);
  });
  if (look.wears.includes("lashes")) pen.line(`M-9 ${Math.max(lid - 3 * frown, -7)}l-6 -3.5`, 1.1);
}

function drawMouth(pen: Pen, { smile, smirk, gape }: Features, voice: number): void {
  const open = Math.min(gape * 0.8 + voice * 0.75, 1.1);
  const half = 11 + (smile > 0 ? 7 : -4) * smile - 2 * voice;
  const left = `${-half} ${-3.5 * smile + 2.5 * smirk}`;
  const right = `${half} ${-3.5 * smile - 4 * smirk}`;
  if (open < 0.12) return pen.line(`M${left}Q0 ${(smile > 0 ? 13 : 9) * smile} ${right}`, 0.95);

  const top = smile > 0 ? smile : 8 * smile;
  const bottom = 3 + 4 * smile + 17 * open;
  const mouth = `M${left}Q0 ${top} ${right}
    C${half * 0.8} ${bottom} ${-half * 0.8} ${bottom} ${left}Z`;
  pen.patch(mouth, throat);
  pen.within(mouth, () => {
    pen.patch(oval(1, bottom * 0.8, 8, 5), tongue);
    pen.patch(rectangle(-20, -20, 40, 22.6 + Math.min(smile, 0) * 1.5), white);
  });
  pen.line(mouth, 0.85);
}

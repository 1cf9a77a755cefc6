// Bodies from the neck down. A figure is 500 units tall, stands on the origin, and faces right.
import { darker, lighter } from "../colour";
import { between, leaf, oval, puff, range } from "../geometry";
import type { Pen } from "../pen";
import type { Look } from "./look";
import { outfits, type Outfit } from "./outfits";
import type { Pose } from "./pose";
import type { Arm } from "./stance";

const shoulder = { x: 42, y: -330 };

interface Sleeve {
  width: number;
  upper: string;
  lower: string;
  hand: string;
}

export const bodies: Record<Look["body"], (pen: Pen, look: Look, pose: Pose) => void> = {
  person: drawPerson,
  sprout: drawSprout,
  tree: drawTree,
};

function drawPerson(pen: Pen, look: Look, pose: Pose): void {
  const outfit: Outfit = outfits[look.outfit];
  const { turn, fromBehind } = pose.body;
  const { y, half } = outfit.hem;
  const waist = half > 60 ? 41 : 45;
  const torso = `M-16 -362Q-48 -356 -48 -326L${-waist} -252L${-half} ${y}Q0 ${y + 16} ${half} ${y}
    L${waist} -252L48 -326Q48 -356 16 -362Z`;
  const lower = outfit.shortSleeves ? look.skin : look.top;

  for (const side of [1, -1]) drawLeg(pen, look, side, turn);
  pen.limb("M0 -390V-356", 28, darker(look.skin, 0.12));
  withArms(
    pen,
    pose,
    { width: outfit.shortSleeves ? 19 : 23, upper: look.top, lower, hand: look.skin },
    () =>
      pen.solid(torso, look.top, 13, () => {
        outfit.pattern?.(pen, look);
        if (!fromBehind) pen.at({ x: 7 * turn }, (pen) => outfit.front(pen, look));
      }),
  );
}

function drawLeg(pen: Pen, look: Look, side: number, turn: number): void {
  const width = look.outfit === "dress" ? 22 : 35;
  const colour = side > 0 ? darker(look.bottom, 0.12) : look.bottom;
  pen.limb(`M${side * 24} -200Q${side * 24 + 6 * turn} -110 ${side * 26} -32`, width, colour);
  pen.at({ x: side * 26, mirrored: side < 0 && turn < 0.4 }, (pen) => {
    pen.solid("M-19 2C-24 -30 8 -34 20 -21Q42 -18 40 2Z", look.trim, 4);
    pen.line("M-19 -5H39", 0.6);
  });
}

function drawSprout(pen: Pen, look: Look, pose: Pose): void {
  for (const side of [1, -1]) {
    pen.limb(`M${side * 36} -100L${side * 40} -16`, 22, look.bottom);
    pen.solid(oval(side * 46 + 8 * pose.body.turn, -11, 32, 14), look.bottom, 5);
  }
  const pod = `M0 -380C-52 -380 -58 -316 -84 -250C-122 -150 -76 -72 0 -72
    C76 -72 122 -150 84 -250C58 -316 52 -380 0 -380Z`;
  const sleeve = { width: 17, upper: look.skin, lower: look.skin, hand: look.skin };
  withArms(pen, pose, sleeve, () => {
    pen.solid(pod, look.top, 20, () => {
      pen.line("M-34 -340Q-86 -180 -44 -80M34 -340Q86 -180 44 -80", 0.6, darker(look.top, 0.4));
      if (!pose.body.fromBehind)
        pen.patch(oval(14 * pose.body.turn, -176, 44, 72), lighter(look.top, 0.4));
    });
    // The pod is too wide for arms that hang behind it to show.
    if (!pose.body.fromBehind) eachArm(pen, pose, sleeve, drawArm);
    for (const angle of [118, -118, 150, -150, 180]) {
      pen.at({ y: -366, angle }, (pen) => pen.solid(leaf(84, 30), look.hairColour, 5));
    }
  });
}

function drawTree(pen: Pen, look: Look): void {
  const trunk = `M-84 -560C-70 -400 -76 -200 -96 -70Q-110 -20 -160 4Q-100 10 -62 -14Q-30 16 10 -8
    Q56 14 80 -10Q116 10 164 4Q110 -20 96 -70C76 -200 72 -400 88 -560Z`;
  pen.limb("M-60 -330Q-170 -380 -200 -540M60 -300Q180 -360 210 -530", 34, look.skin);
  pen.solid(trunk, look.skin, 22, () => {
    const bark = "M-48 -320q-10 70 0 130M44 -300q12 60 2 150M-10 -240q-8 80 4 170M-62 -140l-10 80";
    pen.line(bark, 0.7, darker(look.skin, 0.5));
  });
  for (const x of [-190, 190, 0]) {
    pen.solid(puff(x, x === 0 ? -640 : -590, 160, 105, 13), look.hairColour, 24);
  }
}

/** Arms hang behind the body, and a forearm may then cross in front of it. */
function withArms(pen: Pen, pose: Pose, sleeve: Sleeve, drawBody: () => void): void {
  eachArm(pen, pose, sleeve, drawArm);
  if (pose.body.fromBehind) eachArm(pen, pose, sleeve, drawForearm);
  drawBody();
  if (!pose.body.fromBehind) eachArm(pen, pose, sleeve, drawForearm);
}

function eachArm(pen: Pen, { stance }: Pose, sleeve: Sleeve, draw: typeof drawArm): void {
  draw(pen, stance.far, sleeve);
  pen.at({ mirrored: true }, (pen) => draw(pen, stance.near, sleeve));
}

function drawArm(pen: Pen, { elbowX, elbowY }: Arm, { width, upper, lower }: Sleeve): void {
  const start = `M${shoulder.x} ${shoulder.y}`;
  pen.limb(`${start}L${elbowX} ${elbowY}`, width, lower);
  if (lower === upper) return;
  const cuff = `${between(shoulder.x, elbowX, 0.4)} ${between(shoulder.y, elbowY, 0.4)}`;
  pen.limb(`${start}L${cuff}`, width * 1.45, upper);
}

function drawForearm(pen: Pen, arm: Arm, { width, lower, hand }: Sleeve): void {
  const { elbowX, elbowY, handX, handY } = arm;
  pen.limb(`M${elbowX} ${elbowY}L${handX} ${handY}`, width, lower);
  // This covers the line where the two halves of the arm meet.
  const above = `${between(elbowX, shoulder.x, 0.12)} ${between(elbowY, shoulder.y, 0.12)}`;
  pen.stroke(`M${elbowX} ${elbowY}L${above}`, width, lower);
  const angle = (Math.atan2(handY - elbowY, handX - elbowX) * 180) / Math.PI;
  pen.at({ x: handX, y: handY, angle }, (pen) => drawHand(pen, arm.open, hand));
}

/** It points along +x. */
function drawHand(pen: Pen, open: number, colour: string): void {
  const fingers = range(3).map(
    (finger) => `M8 ${finger * 7 - 6}l${9 + 13 * open} ${(finger - 1) * 6 * open}`,
  );
  const digits = `${fingers.join("")}M4 -6l${6 + 2 * open} ${-6 - 9 * open}`;
  pen.limb(digits, 7.5, colour);
  pen.shape(oval(6, 0, 12, 12), colour);
  pen.stroke(digits, 7.5, colour);
}

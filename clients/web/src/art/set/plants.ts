// Things that grow, as cut-outs in centimetres that stand on the origin.
import { darker, lighter, white } from "../colour";
import { leaf, oval, puff } from "../geometry";
import type { Pen } from "../pen";

export function drawTree(pen: Pen, foliage: string, bark = "#86603f"): void {
  pen.shape("M-30 0Q-14 -30 -15 -150L-50 -230H50L15 -150Q14 -30 30 0Z", bark);
  pen.line("M-4 -30q-4 -30 0 -60M5 -100v-30", 0.6);
  pen.shape(puff(0, -270, 125, 85, 11), foliage);
  pen.patch(puff(22, -292, 72, 42, 8), lighter(foliage, 0.1));
  pen.line("M-70 -240q12 14 26 2M-10 -218q12 14 26 2M50 -250q12 14 26 2", 0.7);
}

export function drawBush(pen: Pen, foliage: string): void {
  pen.shape("M-70 0C-95 -30 -65 -62 -42 -52C-36 -88 18 -92 28 -60C60 -76 96 -34 70 0Z", foliage);
  pen.line("M-40 -26q8 9 17 1M14 -38q8 9 17 1", 0.7);
}

export function drawFern(pen: Pen, foliage: string): void {
  for (const angle of [-58, 58, -32, 32, -10, 12]) {
    pen.at({ angle }, (pen) => {
      const length = 78 - Math.abs(angle) / 2;
      pen.shape(leaf(length, 17), Math.abs(angle) === 32 ? darker(foliage) : foliage);
      pen.line(`M0 0V${-length * 0.7}`, 0.5);
    });
  }
}

export function drawPottedPlant(pen: Pen, colour: string): void {
  pen.at({ y: -34, scale: 1.15 }, (pen) => drawFern(pen, "#5ba866"));
  pen.solid("M-15 0L-21 -36H21L15 0Z", colour, 5);
}

export function drawMushroom(pen: Pen, colour: string): void {
  pen.solid("M-9 0Q-5 -20 -7 -38H7Q5 -20 10 0Z", "#f6ead0", 3);
  pen.solid("M-34 -34C-32 -72 32 -72 34 -34Q0 -26 -34 -34Z", colour, 5, () =>
    pen.patch(oval(-15, -46, 6, 4) + oval(6, -55, 5, 3.5) + oval(19, -41, 5, 4), white),
  );
}

export function drawPod(pen: Pen, colour: string): void {
  pen.limb("M0 0Q-8 -20 0 -36", 3, "#4d9655");
  for (const angle of [-62, 58]) {
    pen.at({ y: -6, angle }, (pen) => pen.shape(leaf(30, 11), "#63b267"));
  }
  pen.at({ y: -32 }, (pen) => {
    pen.solid(leaf(40, 24), colour, 4);
    pen.line("M0 0Q-8 -20 0 -40", 0.6);
  });
}

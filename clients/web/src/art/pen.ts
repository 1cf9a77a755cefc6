// Draws on a canvas the way a comic is inked: flat colour, one shadow, and a brush line.
import { darker, ink } from "./colour";
import { radians } from "./geometry";

interface Placement {
  x?: number;
  y?: number;
  scale?: number;
  /** In degrees, clockwise. */
  angle?: number;
  mirrored?: boolean;
}

/** As `CanvasRenderingContext2D.transform` takes it. */
export type Matrix = [number, number, number, number, number, number];

/** Paths are SVG path data. A line keeps its width on the page however the pen is scaled. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    private readonly nib = 2,
    private readonly colour = ink,
  ) {}

  /** The same pen with another line, whose width is in the current units. */
  withNib(nib: number, colour = this.colour): Pen {
    return new Pen(this.context, nib, colour);
  }

  /** Colour with no outline. */
  patch(path: string, fill: string | CanvasGradient | CanvasPattern): void {
    this.context.fillStyle = fill;
    this.context.fill(new Path2D(path));
  }

  /** @param weight A multiple of the pen's own width. */
  line(path: string, weight = 1, colour = this.colour): void {
    this.stroke(path, this.nib * weight, colour);
  }

  /** @param width In the current units. */
  stroke(path: string, width: number, colour: string): void {
    const { context } = this;
    context.lineCap = context.lineJoin = "round";
    context.lineWidth = width;
    context.strokeStyle = colour;
    context.stroke(new Path2D(path));
  }

  shape(path: string, fill: string, weight = 1): void {
    this.patch(path, fill);
    this.line(path, weight);
  }

  /** A shape with a shadow this deep on its lower left, where its outline is also heavier. */
  solid(path: string, fill: string, depth: number, markings?: () => void): void {
    this.at({ x: -this.nib * 0.3, y: this.nib * 0.4 }, () => this.line(path));
    this.patch(path, darker(fill));
    this.within(path, () => {
      this.at({ x: depth, y: -depth * 0.6 }, () => this.patch(path, fill));
      markings?.();
    });
    this.line(path);
  }

  /** An outlined tube along a path. */
  limb(path: string, width: number, fill: string): void {
    this.stroke(path, width + 2.3 * this.nib, this.colour);
    this.stroke(path, width, fill);
  }

  /** Centred on the origin, and squeezed if it would be wider than `room`. */
  letter(text: string, size: number, colour: string, room: number): void {
    const { context } = this;
    context.font = `${size}px Bangers, sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillStyle = colour;
    context.fillText(text, 0, 0, room);
  }

  within(path: string, draw: () => void): void {
    this.context.save();
    this.context.clip(new Path2D(path));
    draw();
    this.context.restore();
  }

  faintly(opacity: number, draw: () => void): void {
    const before = this.context.globalAlpha;
    this.context.globalAlpha *= opacity;
    draw();
    this.context.globalAlpha = before;
  }

  at({ x = 0, y = 0, scale = 1, angle = 0, mirrored }: Placement, draw: (pen: Pen) => void): void {
    const [cosine, sine] = [scale * Math.cos(radians(angle)), scale * Math.sin(radians(angle))];
    const side = mirrored ? -1 : 1;
    this.through([side * cosine, side * sine, -sine, cosine, x, y], draw);
  }

  through(matrix: Matrix, draw: (pen: Pen) => void): void {
    this.context.save();
    this.context.transform(...matrix);
    draw(this.withNib(this.nib / Math.hypot(matrix[2], matrix[3])));
    this.context.restore();
  }
}

// Builds things in a place out of boxes, flat panels and cut-outs, as one camera sees them.
import { darker, lighter } from "../colour";
import { overlap, polygon, radians } from "../geometry";
import { nearest, type Lens, type Vector } from "../lens";
import type { Pen } from "../pen";

/** Cut-outs and decals are drawn in centimetres, with y running downward. */
const centimetre = 0.01;

/** Lengths are in metres from the thing's own base, and its front faces its own +z. */
export class Workshop {
  private readonly sine: number;
  private readonly cosine: number;

  /** @param heading In degrees, as for a mark. */
  constructor(
    readonly pen: Pen,
    private readonly lens: Lens,
    private readonly origin: Vector = [0, 0, 0],
    heading = 0,
    private readonly size = 1,
  ) {
    this.sine = Math.sin(radians(heading));
    this.cosine = Math.cos(radians(heading));
  }

  /** Whether the camera is on the side that the thing faces. */
  get isSeenFromTheFront(): boolean {
    return this.eye[2] > 0;
  }

  /** The path on the page of a flat polygon, or of a line. */
  path(...corners: Vector[]): string {
    return polygon(this.lens.outline(corners.map((corner) => this.inPlace(corner))));
  }

  /** The path of an upright rectangle, from the middle of its lower edge. */
  upright([x, y, z]: Vector, width: number, height: number): string {
    const [left, right, top] = [x - width / 2, x + width / 2, y + height];
    return this.path([left, y, z], [right, y, z], [right, top, z], [left, top, z]);
  }

  /** The path of a level rectangle, from its middle. */
  level([x, y, z]: Vector, width: number, depth: number): string {
    const [left, right, back, front] = [x - width / 2, x + width / 2, z - depth / 2, z + depth / 2];
    return this.path([left, y, back], [right, y, back], [right, y, front], [left, y, front]);
  }

  panel(base: Vector, width: number, height: number, colour: string): void {
    this.pen.shape(this.upright(base, width, height), colour);
  }

  /** Draws the sides of a box that the camera can see, from the middle of its base. */
  box([x, y, z]: Vector, [width, height, depth]: Vector, colour: string): void {
    const [eyeX, eyeY, eyeZ] = this.eye;
    const [top, back, front] = [y + height, z - depth / 2, z + depth / 2];
    if (Math.abs(eyeX - x) > width / 2) {
      const side = x + (Math.sign(eyeX - x) * width) / 2;
      const flank = this.path(
        [side, y, back],
        [side, y, front],
        [side, top, front],
        [side, top, back],
      );
      this.pen.shape(flank, darker(colour));
    }
    if (eyeY > top) this.pen.shape(this.level([x, top, z], width, depth), lighter(colour, 0.2));
    if (eyeY < y) this.pen.shape(this.level([x, y, z], width, depth), darker(colour, 0.3));
    if (Math.abs(eyeZ - z) > depth / 2)
      this.panel([x, y, eyeZ > z ? front : back], width, height, colour);
  }

  /** A drawing that turns to face the camera. It stays within `reach` metres of its origin. */
  cutout(at: Vector, draw: (pen: Pen) => void, reach = 5): void {
    const { x, y, depth, scale } = this.lens.project(this.inPlace(at));
    const half = reach * scale * this.size;
    const bounds = { x: x - half, y: y - half, width: 2 * half, height: 2 * half };
    if (depth < nearest || overlap(bounds, this.lens.box) === 0) return;
    this.pen.at({ x, y, scale: scale * this.size * centimetre }, draw);
  }

  /** A small drawing that lies flat on the thing's front. */
  decal([x, y, z]: Vector, draw: (pen: Pen) => void): void {
    const at = this.lens.project(this.inPlace([x, y, z]));
    const right = this.lens.project(this.inPlace([x + centimetre, y, z]));
    const down = this.lens.project(this.inPlace([x, y - centimetre, z]));
    if (at.depth < 10 * nearest) return;
    this.pen.through(
      [right.x - at.x, right.y - at.y, down.x - at.x, down.y - at.y, at.x, at.y],
      draw,
    );
  }

  /** The camera's position, in the thing's own terms. */
  private get eye(): Vector {
    const from = (axis: 0 | 1 | 2): number =>
      (this.lens.position[axis] - this.origin[axis]) / this.size;
    const { sine, cosine } = this;
    return [from(0) * cosine - from(2) * sine, from(1), from(0) * sine + from(2) * cosine];
  }

  private inPlace([x, y, z]: Vector): Vector {
    const { origin, size, sine, cosine } = this;
    return [
      origin[0] + size * (x * cosine + z * sine),
      origin[1] + size * y,
      origin[2] + size * (z * cosine - x * sine),
    ];
  }
}

// Projects a place, in metres, onto a panel, in pixels.
import { between, centreOf, radians, type Box, type Spot } from "./geometry";

export type Vector = readonly [x: number, y: number, z: number];

export interface Projected extends Spot {
  /** Metres in front of the camera. */
  depth: number;
  /** Pixels to a metre at that depth. */
  scale: number;
}

/** Nothing nearer to the camera than this is drawn. */
export const nearest = 0.05;

export function vectorOf(point: { x: number; y: number; z: number } | undefined): Vector {
  return point ? [point.x, point.y, point.z] : [0, 0, 0];
}

export function along(from: Vector, to: Vector, share: number): Vector {
  const axis = (index: 0 | 1 | 2): number => between(from[index], to[index], share);
  return [axis(0), axis(1), axis(2)];
}

/** The heading from one point to another, in radians: 0 is toward +z, and a quarter turn is +x. */
export function bearing(from: Vector, to: Vector): number {
  return Math.atan2(to[0] - from[0], to[2] - from[2]);
}

export class Lens {
  readonly heading: number;
  /** In pixels. */
  readonly focalLength: number;
  private readonly pitch: number;

  /**
   * @param fieldOfView From the top of the box to its bottom, in degrees.
   * @param zoom Magnifies the picture that this gives.
   */
  constructor(
    readonly position: Vector,
    target: Vector,
    fieldOfView: number,
    readonly box: Box,
    zoom = 1,
  ) {
    const reach = Math.hypot(target[0] - position[0], target[2] - position[2]);
    this.heading = bearing(position, target);
    this.pitch = Math.atan2(target[1] - position[1], reach);
    this.focalLength = (zoom * box.height) / 2 / Math.tan(radians(fieldOfView) / 2);
  }

  /** The height on the page of what is level with the camera, and very far away. */
  get horizon(): number {
    return centreOf(this.box).y + this.focalLength * Math.tan(this.pitch);
  }

  /** It means nothing unless its depth is at least `nearest`. */
  project(point: Vector): Projected {
    return this.onPage(this.seen(point));
  }

  /** The part of a flat polygon, or of a line, that is in front of the camera. */
  outline(corners: Vector[]): Spot[] {
    const seen = corners.map((corner) => this.seen(corner));
    const kept = seen.flatMap((from, index) => {
      const to = seen[(index + 1) % seen.length] ?? from;
      const crosses = from[2] < nearest !== to[2] < nearest;
      const crossing = crosses ? [along(from, to, (nearest - from[2]) / (to[2] - from[2]))] : [];
      return from[2] < nearest ? crossing : [from, ...crossing];
    });
    return kept.map((corner) => this.onPage(corner));
  }

  /** How far a point is to the camera's right, above it, and in front of it. */
  private seen(point: Vector): Vector {
    const x = point[0] - this.position[0];
    const y = point[1] - this.position[1];
    const z = point[2] - this.position[2];
    const ahead = x * Math.sin(this.heading) + z * Math.cos(this.heading);
    return [
      z * Math.sin(this.heading) - x * Math.cos(this.heading),
      y * Math.cos(this.pitch) - ahead * Math.sin(this.pitch),
      y * Math.sin(this.pitch) + ahead * Math.cos(this.pitch),
    ];
  }

  private onPage([right, up, depth]: Vector): Projected {
    const centre = centreOf(this.box);
    const scale = this.focalLength / depth;
    return { x: centre.x + right * scale, y: centre.y - up * scale, depth, scale };
  }
}

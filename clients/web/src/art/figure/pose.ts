// All that the drawing of one figure depends on, at one moment.
import type { Features } from "./expression";
import type { SignName } from "./signs";
import type { Stance } from "./stance";

/** Which way a head or a body points, as the camera sees it. */
export interface Facing {
  /** Art is drawn facing right, and mirrored for one who faces left. */
  leftward: boolean;
  /** 0 is square on, and 1 is as far round as a face is ever drawn. */
  turn: number;
  fromBehind: boolean;
}

export interface Pose {
  body: Facing;
  head: Facing;
  /** From -1 to 1: how far up she has to look to meet the other's eyes. */
  lookingUp: number;
  features: Features;
  stance: Stance;
  sign: SignName | undefined;
  blinking: boolean;
  /** How far speech has opened the mouth, from 0 to 1. */
  voice: number;
  /** In seconds, for what sways and pulses. */
  clock: number;
}

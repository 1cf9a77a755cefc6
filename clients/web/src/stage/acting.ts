// Poses a figure for one moment of a scene, as one camera sees her.
import type { Figure, Scene } from "../api";
import { chance } from "../art/chance";
import { expressionOf } from "../art/figure/expression";
import type { Facing, Pose } from "../art/figure/pose";
import { blendStances, gesturing, stances } from "../art/figure/stance";
import { blend, clamp, radians } from "../art/geometry";
import { bearing, vectorOf, type Lens } from "../art/lens";

export interface Moment {
  /** Who is speaking, and how far she has raised her hand for it, from 0 to 1. */
  speaker: string;
  speaking: number;
  /** How far faces have changed to their reactions, from 0 to 1. */
  reacted: number;
  /** Real seconds, for breathing and blinking. Undefined in a still picture. */
  clock: number | undefined;
}

const neckReach = radians(85);
/** A comic cheats a profile into a three-quarter face, which shows more. */
const fullyTurned = radians(40);
const turnedAway = radians(130);
const blinkLength = 0.13;

function wrapped(angle: number): number {
  return Math.atan2(Math.sin(angle), Math.cos(angle));
}

function facingOf(heading: number, towardCamera: number): Facing {
  const angle = wrapped(heading - towardCamera);
  return {
    leftward: angle < 0,
    turn: Math.min(Math.abs(angle) / fullyTurned, 1),
    fromBehind: Math.abs(angle) > turnedAway,
  };
}

/** Two waves that never quite repeat pass for syllables. */
function voiceAt(clock: number | undefined): number {
  if (clock === undefined) return 0.6;
  return clamp(0.4 + 0.45 * Math.sin(clock * 19) + 0.3 * Math.sin(clock * 7.3), 0, 1);
}

export function poseOf(figure: Figure, scene: Scene, lens: Lens, moment: Moment): Pose {
  const role = figure.mark?.role ?? "";
  const position = vectorOf(figure.mark?.position);
  const heading = radians(figure.mark?.heading ?? 0);
  const other = scene.figures.find(({ mark }) => mark?.role === figure.looksAt);
  const glance = other ? wrapped(bearing(position, vectorOf(other.mark?.position)) - heading) : 0;
  const towardCamera = bearing(position, lens.position);

  const [before, after] = [expressionOf(figure.face), expressionOf(figure.reaction ?? figure.face)];
  const shown = moment.reacted < 0.5 ? before : after;
  const stance = blendStances(stances[before.stance], stances[after.stance], moment.reacted);
  const speaking = role === moment.speaker ? moment.speaking : 0;
  // Each has a rhythm of her own, so that they do not blink and breathe as one.
  const clock = moment.clock === undefined ? 0 : moment.clock + 10 * chance(role);
  const head = facingOf(heading + clamp(glance, -neckReach, neckReach), towardCamera);
  return {
    // The back of a head over the front of a shirt would look like a broken neck.
    body: head.fromBehind ? head : facingOf(heading + glance / 2, towardCamera),
    head,
    lookingUp: other ? clamp(other.height - figure.height, -1, 1) : 0,
    features: blend(before.features, after.features, moment.reacted),
    stance: blendStances(stance, gesturing(shown.stance, (1 + Math.sin(clock * 3)) / 2), speaking),
    sign: shown.sign,
    blinking: clock > 0 && clock % (3 + 2 * chance(role, "blink")) < blinkLength,
    voice: speaking * voiceAt(moment.clock),
    clock,
  };
}

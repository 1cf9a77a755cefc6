// A passage as it is on the stage: its picture, and when each of its words appears.
import { secondsOf, type Scene } from "../api";
import type { Line, Passage } from "./passage";
import { Stopwatch } from "./stopwatch";

const secondsToNotice = 0.9;
const lettersASecond = 20;
/** A line has sunk in once this share of it has been delivered. */
const sinkingIn = 0.8;

function readingTime(lines: Line[]): number {
  return lines.reduce((sum, { text }) => sum + secondsToNotice + text.length / lettersASecond, 0);
}

export class Showing {
  /** In seconds of screen time, as are the next two. */
  readonly lineStart: number;
  readonly lineEnd: number;
  /** When faces change, and the captions that follow the line appear. */
  readonly reactionStart: number;
  readonly stopwatch: Stopwatch;

  /**
   * @param scene That of an earlier passage, held at its end, if this one could not be filmed.
   * @param aspectRatio That of the stage, when it was filmed.
   */
  constructor(
    readonly passage: Passage,
    readonly scene: Scene | undefined,
    readonly aspectRatio: number,
    onEnd: () => void,
  ) {
    const own = this.isHeld ? undefined : scene;
    const reading = readingTime(passage.lines.slice(0, 1));
    const delivery = own ? secondsOf(own.line?.duration) : reading;
    this.lineStart = passage.kind === "narration" ? 0 : secondsOf(own?.line?.start);
    this.lineEnd = this.lineStart + delivery;
    this.reactionStart = this.lineStart + sinkingIn * delivery;
    const length = Math.max(
      secondsOf(own?.duration),
      this.lineStart + reading,
      this.reactionStart + readingTime(passage.lines.slice(1)),
    );
    this.stopwatch = new Stopwatch(length, onEnd);
  }

  get isHeld(): boolean {
    return this.scene?.sequence !== this.passage.sequence;
  }
}

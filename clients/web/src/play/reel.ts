// The passages that are still to be shown, and the choice of which to leave to the transcript.
import type { Passage } from "./passage";

/** More captions than this would hide the picture. */
const mostLines = 3;
/** With more turns than this waiting in one place, hurrying would not catch up. */
const mostTurnsBehind = 3;
/** The stage stays with a place until it has been quiet for so many simulated seconds. */
const linger = 20;

export class Reel {
  private waiting: Passage[] = [];
  private last: Passage | undefined;

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  /** Other places talk at the same time, so only the busiest counts. */
  get turnsBehind(): number {
    const turns = new Map<string, number>();
    for (const { kind, place } of this.waiting) {
      if (kind === "turn") turns.set(place, (turns.get(place) ?? 0) + 1);
    }
    return Math.max(0, ...turns.values());
  }

  get isFarBehind(): boolean {
    return this.turnsBehind > mostTurnsBehind;
  }

  /** A glimpse of a feeling becomes a caption on the scene that stirred it. */
  add(passage: Passage): void {
    const cause = this.waiting.at(-1);
    const isCaption =
      passage.kind === "glimpse" &&
      cause?.place === passage.place &&
      cause.kind !== "narration" &&
      cause.kind !== "note" &&
      cause.lines.length < mostLines;
    if (isCaption) {
      cause.lines.push(...passage.lines);
    } else {
      this.waiting.push(passage);
    }
  }

  next(): Passage | undefined {
    return this.waiting.shift();
  }

  /** Takes off all but the latest passage that has a picture. */
  windToLatest(): Passage[] {
    const latest = this.waiting.findLastIndex(({ kind }) => kind !== "note");
    this.last = undefined;
    return this.waiting.splice(0, Math.max(latest, 0));
  }

  /**
   * Whether to put a passage on the stage, for one who sees every place. To cut between
   * conversations at each line would leave none of them readable.
   */
  follows(passage: Passage): boolean {
    const { last } = this;
    const interrupts =
      last?.kind === "turn" &&
      passage.kind !== "narration" &&
      passage.place !== last.place &&
      passage.time - last.time < linger;
    if (!interrupts && (passage.kind === "turn" || passage.kind === "narration"))
      this.last = passage;
    return !interrupts;
  }
}

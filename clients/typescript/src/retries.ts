// Which failures are worth another try, and how long to wait for it. Times are in milliseconds.
import { hasCode } from "./errors.js";
import { delay } from "./time.js";

const firstPause = 100;
const longestPause = 2000;
/** A rate limit passes within these tries. Other limits have the same code, and never pass. */
const triesAtALimit = 6;

/** The tries of one call, or of a watch since its last message. */
export class Retries {
  private readonly start = performance.now();
  private pause = firstPause;
  private limitsMet = 0;

  constructor(private readonly signal: AbortSignal | undefined) {}

  get isFirstTry(): boolean {
    return this.pause === firstPause;
  }

  /** What is left of a timeout that began with the first try. */
  left(timeout: number): number {
    return Math.max(0, this.start + timeout - performance.now());
  }

  /** Waits for the next try, or throws the error if another would not help or has no time. */
  async recover(error: unknown, timeout: number): Promise<void> {
    const mayPass = hasCode(error, "resource_exhausted")
      ? ++this.limitsMet < triesAtALimit
      : hasCode(error, "unavailable");
    if (!mayPass) throw error;

    // The jitter keeps the clients of a server that has restarted from all coming back at once.
    const pause = (this.pause * (1 + Math.random())) / 2;
    this.pause = Math.min(this.pause * 2, longestPause);
    const left = this.left(timeout);
    await delay(Math.min(pause, left), this.signal);
    if (left <= pause) throw error;
  }
}

// The screen time of one passage, in seconds. It can be stopped, hurried and wound forward.

export class Stopwatch {
  private banked = 0;
  private since = performance.now();
  private rate = 0;
  private alarm = 0;

  constructor(
    private readonly length: number,
    private readonly onEnd: () => void,
  ) {}

  get elapsed(): number {
    const running = ((performance.now() - this.since) / 1000) * this.rate;
    return Math.min(this.banked + running, this.length);
  }

  get hasEnded(): boolean {
    return this.elapsed >= this.length;
  }

  get isStopped(): boolean {
    return this.rate === 0;
  }

  /** @param rate Seconds of screen time to a real one. */
  run(rate: number): void {
    if (rate !== this.rate) this.set(this.elapsed, rate);
  }

  windTo(time: number): void {
    this.set(time, this.rate);
  }

  private set(time: number, rate: number): void {
    this.banked = time;
    this.since = performance.now();
    this.rate = rate;
    clearTimeout(this.alarm);
    if (rate === 0 || time >= this.length) return;
    const ring = (): void => {
      this.banked = this.length;
      this.onEnd();
    };
    this.alarm = window.setTimeout(ring, ((this.length - time) / rate) * 1000);
  }
}

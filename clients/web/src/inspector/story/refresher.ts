// Keeps an answer fresh without crowding out the story that it is about.

/** In milliseconds. */
const shortestRest = 150;
const longestRest = 5000;
/** A job that is dear to the server is done less often. */
const restPerWork = 2;

/** Does a job after each request, one at a time. Requests that come meanwhile count as one. */
export class Refresher {
  private wanted = false;
  private working = false;

  /** @param job Must not fail. */
  constructor(private readonly job: () => Promise<void>) {}

  request(): void {
    this.wanted = true;
    if (!this.working) void this.work();
  }

  cancel(): void {
    this.wanted = false;
  }

  private async work(): Promise<void> {
    this.working = true;
    while (this.wanted) {
      this.wanted = false;
      const start = performance.now();
      await this.job();
      const rest = restPerWork * (performance.now() - start);
      const bounded = Math.min(Math.max(rest, shortestRest), longestRest);
      await new Promise((resolve) => setTimeout(resolve, bounded));
    }
    this.working = false;
  }
}

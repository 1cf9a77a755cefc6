// Plays a community passage by passage, and steps it whenever the reader is ready for more.
import { Community_State, tolerate, type Event, type Scene } from "../api";
import { Floor } from "./floor";
import { Names } from "./names";
import { Observable } from "./observable";
import { passageOf, type Passage } from "./passage";
import { Reel } from "./reel";
import { Showing } from "./showing";
import { agentOf, type Viewer } from "./viewer";

const eventsLookedBackOn = 1000;
const longestTranscript = 1000;
/** What each turn that is waiting adds to the speed, when the story does not wait for the stage. */
const hasteATurn = 0.6;

export class Playback extends Observable {
  readonly floor = new Floor();
  readonly names = new Names();
  transcript: Passage[] = [];
  showing: Showing | undefined;
  paused = false;
  /** The stage's width over its height. */
  aspectRatio = 16 / 9;

  private readonly reel = new Reel();
  private received = 0n;
  /** While there are any, the story is not stepped. */
  private holds = 0;
  /** What the reader has asked for by Step and Next, which goes ahead even in a pause. */
  private owed = { turns: 0, passage: false };
  /** Whether the passage on the stage was asked for so, and may play to its end. */
  private coasting = false;
  private mustCatchUp = false;
  private patienceTimer = 0;

  constructor(
    readonly viewer: Viewer,
    private readonly signal: AbortSignal,
  ) {
    super();
  }

  /** Whether the reader has been shown all that has happened. */
  get isUpToDate(): boolean {
    return this.reel.isEmpty;
  }

  /** Whether she has been shown the story to its end. */
  get isOver(): boolean {
    return this.floor.ended && this.isUpToDate;
  }

  /** Goes on until the signal is aborted, or the server refuses something. */
  async run(): Promise<void> {
    await this.lookBack();
    await Promise.all([this.watch(), this.perform()]);
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.coasting = false;
    this.owed = { turns: 0, passage: false };
    this.changed();
  }

  /** Pauses, and plays one more turn. */
  step(): void {
    this.paused = true;
    this.owed.turns += 1;
    this.changed();
  }

  /** Goes to the line if it has not been shown yet, and otherwise to the next passage. */
  skip(): void {
    if (!this.showing) return;
    const { stopwatch, lineStart } = this.showing;
    const isBeforeTheLine = stopwatch.elapsed < lineStart;
    stopwatch.windTo(isBeforeTheLine ? lineStart : Infinity);
    this.owed.passage = !isBeforeTheLine;
    this.changed();
  }

  /** Keeps the story from being stepped, until the returned function is called. */
  hold(): () => void {
    this.holds += 1;
    return () => {
      this.holds -= 1;
      this.changed();
    };
  }

  /** The player has made her move, and wants to see it. */
  proceed(): void {
    this.showing?.stopwatch.windTo(Infinity);
    this.setPaused(false);
  }

  /** Waits for the stream to bring an event that a call has told of. */
  reach(sequence: bigint | undefined): Promise<void> {
    return this.until(() => this.received >= (sequence ?? 0n));
  }

  /** Leaves all that has happened so far to the transcript, and shows the last of it. */
  catchUp(): void {
    this.mustCatchUp = true;
    this.proceed();
  }

  protected override changed(): void {
    const isBehind = !this.viewer.steps || this.reel.isFarBehind;
    const haste = isBehind ? 1 + hasteATurn * this.reel.turnsBehind : 1;
    this.showing?.stopwatch.run(this.paused && !this.coasting ? 0 : haste);
    super.changed();
  }

  private async lookBack(): Promise<void> {
    const { api, name, role, community } = this.viewer;
    if (!community) return;
    const start = community.lastSequence - BigInt(eventsLookedBackOn);
    this.received = start > 0n ? start : 0n;
    const request = {
      parent: name,
      role,
      afterSequence: this.received,
      pageSize: eventsLookedBackOn,
    };
    const { events } = await api.call("listEvents", request, { signal: this.signal });
    this.receive(events.filter(({ sequence }) => sequence <= community.lastSequence));
    this.floor.take(community);
    this.mustCatchUp = community.turnCount > 0n;
  }

  private async watch(): Promise<void> {
    const { api, name, role } = this.viewer;
    const request = { parent: name, role, afterSequence: this.received };
    for await (const events of api.watchBatches(request, { signal: this.signal })) {
      this.receive(events);

      this.changed();
    }
  }

  private receive(events: Event[]): void {
    for (const event of events) {
      this.received = event.sequence;
      this.floor.hear(event);
      if (event.kind.case === "waiting") this.limitTheWait();
      const passage = passageOf(event, this.viewer.role);
      if (passage) this.reel.add(passage);
    }
  }

  /** The reader herself has all the time she likes, and another player has what the story gives. */
  private limitTheWait(): void {
    const { awaited, patience } = this.floor;
    clearTimeout(this.patienceTimer);
    if (!this.viewer.steps || awaited === this.viewer.role) return;
    this.patienceTimer = window.setTimeout(() => {
      this.floor.reopen();
      this.changed();
    }, patience * 1000);
  }

  private async perform(): Promise<void> {
    while (!this.signal.aborted) {
      await this.until(() => this.wantsMore && (!this.reel.isEmpty || this.mayStep));
      const missed = this.mustCatchUp || this.reel.isFarBehind ? this.reel.windToLatest() : [];
      this.mustCatchUp = false;
      const passage = this.reel.next();
      await (passage ? this.present(passage, missed) : this.stepTheStory());
      this.changed();
    }
  }

  private get wantsMore(): boolean {
    if (this.owed.turns > 0 || this.owed.passage || !this.showing) return true;
    return !this.paused && this.showing.stopwatch.hasEnded;
  }

  private get mayStep(): boolean {
    const { awaited, quiet, ended } = this.floor;
    if (!this.viewer.steps || ended || this.holds > 0) return false;
    if (this.owed.turns > 0) return true;
    return !awaited && !quiet && (!this.paused || this.owed.passage);
  }

  private async stepTheStory(): Promise<void> {
    const { api, name, role } = this.viewer;
    this.floor.reopen();
    // It is refused if another page has just played the story to its end.
    const stepped = await api
      .call("stepCommunity", { name, role }, { signal: this.signal })
      .catch(tolerate("failed_precondition"));
    await this.reach(stepped?.events.at(-1)?.sequence);
    this.floor.quiet = !stepped || stepped.community?.state === Community_State.QUIET;
    if (this.reel.isEmpty && (this.floor.quiet || this.floor.awaited)) this.owed.turns = 0;
  }

  private async present(passage: Passage, missed: Passage[]): Promise<void> {
    const isOwed = this.owed.turns > 0;
    const isFollowed = this.viewer.role !== "" || this.reel.follows(passage) || isOwed;
    if (passage.kind === "note" || !isFollowed) return this.record([...missed, passage]);

    if (isOwed && passage.kind === "turn") this.owed.turns -= 1;
    this.coasting = this.paused;
    const { aspectRatio } = this;
    // Filming comes first, since it tells who is a stranger.
    const scene = await this.film(passage);
    // A second press of Next while it was filmed must not skip what nobody has seen.
    this.owed.passage = false;
    this.record([...missed, passage]);
    this.showing?.stopwatch.run(0);
    this.showing = new Showing(this.names.inPassage(passage), scene, aspectRatio, () =>
      this.changed(),
    );
  }

  /** Falls back on the last picture, if that is of the same place. */
  private async film({ sequence, place }: Passage): Promise<Scene | undefined> {
    const { api, name, role } = this.viewer;
    const previous = this.showing?.scene;
    const request = { name, role, sequence, previous, aspectRatio: this.aspectRatio };
    const scene = await api
      .call("filmScene", request, { signal: this.signal })
      .catch(tolerate("invalid_argument", "failed_precondition", "not_found"));
    if (!scene) return !place || previous?.set?.place === place ? previous : undefined;

    this.names.learnFrom(scene);
    if (role && this.names.areHidden) {
      const agent = await api.call(
        "getAgent",
        { name: agentOf(this.viewer) },
        { signal: this.signal },
      );
      this.names.strangers = agent.strangers;
    }
    return scene;
  }

  private record(passages: Passage[]): void {
    const known = passages.map((passage) => this.names.inPassage(passage));
    this.transcript = [...this.transcript, ...known].slice(-longestTranscript);
  }
}

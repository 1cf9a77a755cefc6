// Paints a showing onto the stage's canvas, moment by moment.
import { secondsOf, type Scene, type Shot } from "../api";
import { centreOf, clamp, grown, overlap, type Box } from "../art/geometry";
import { Pen } from "../art/pen";
import type { Showing } from "../play/showing";
import type { Moment } from "./acting";
import { drawBalloon, placeBalloon, type Obstacle } from "./balloon";
import { headsIn, paintPanel } from "./panel";
import { gutterOf, progressOf, shotAt, viewsOf, type View } from "./shots";

/** In seconds, for a face to change or a hand to rise. */
const easing = 0.35;
const intensityOfAShout = 4;

export class Painter {
  private readonly page: Box;
  private balloon: { shot: Shot | undefined; box: Box } | undefined;
  private lastPainted = "";

  /** @param still Shows each shot as one picture, for a reader who prefers less motion. */
  constructor(
    private readonly root: HTMLElement,
    private readonly canvas: HTMLCanvasElement,
    private readonly showing: Showing,
    private readonly still: boolean,
  ) {
    this.page = { x: 0, y: 0, width: root.clientWidth, height: root.clientHeight };
  }

  /** Does nothing if the picture would be the same as the last. */
  paint(): void {
    const { scene, stopwatch, lineStart, reactionStart, isHeld } = this.showing;
    const { elapsed } = stopwatch;
    const phase = elapsed < lineStart ? "before" : elapsed < reactionStart ? "line" : "after";
    const time = isHeld ? Infinity : elapsed;
    const shot = scene && shotAt(scene, time);
    const moment = this.momentAt(elapsed);
    const picture = [phase, secondsOf(shot?.span?.start), moment.speaking, moment.clock].join();
    if (picture === this.lastPainted) return;
    this.lastPainted = picture;
    this.root.dataset.phase = phase;

    const pen = this.freshPage();
    const views = this.viewsOf(shot, shot ? progressOf(shot, time) : 0);
    if (scene) for (const view of views) paintPanel(pen, scene, view, moment, gutterOf(this.page));
    if (phase !== "before") this.letter(pen, shot, views);
  }

  private momentAt(elapsed: number): Moment {
    const { passage, lineStart, lineEnd, reactionStart, isHeld, stopwatch } = this.showing;
    const past = (start: number): number =>
      this.still ? Number(elapsed >= start) : clamp((elapsed - start) / easing, 0, 1);
    const ended = stopwatch.hasEnded;
    const isMoving = !this.still && !stopwatch.isStopped;
    return {
      speaker: passage.lines[0]?.speaker ?? "",
      speaking: ended ? 0 : past(lineStart) - past(lineEnd - easing),
      reacted: isHeld || ended ? 1 : past(reactionStart),
      clock: isMoving ? performance.now() / 1000 : undefined,
    };
  }

  /** A still picture is of the end of its shot. */
  private viewsOf(shot: Shot | undefined, progress: number): View[] {
    return shot
      ? viewsOf(shot, this.still ? 1 : progress, this.page, this.showing.aspectRatio)
      : [];
  }

  private freshPage(): Pen {
    const { canvas, page } = this;
    const density = Math.min(devicePixelRatio, 2);
    const [width, height] = [Math.round(page.width * density), Math.round(page.height * density)];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d");
    if (!context) throw new Error("This browser cannot draw on a canvas.");
    context.setTransform(density, 0, 0, density, 0, 0);
    context.clearRect(0, 0, page.width, page.height);
    return new Pen(context, gutterOf(page) / 4);
  }

  /** A balloon keeps its place for a whole shot, and only its tail follows the speaker. */
  private letter(pen: Pen, shot: Shot | undefined, views: View[]): void {
    const block = this.root.querySelector<HTMLElement>(".balloon");
    if (!block) return;
    if (!this.balloon || this.balloon.shot !== shot) {
      const midway = this.speakerIn(this.viewsOf(shot, 0.5));
      const room = grown(this.page, (this.isShouted ? -3.5 : -2) * gutterOf(this.page));
      const box = placeBalloon(block, centreOf(midway ?? this.page), this.obstaclesIn(shot), room);
      this.balloon = { shot, box };
    }
    drawBalloon(pen, this.balloon.box, this.speakerIn(views), this.isShouted);
  }

  /** Her head in the panel that shows her best. If none does, the edge that she is beyond. */
  private speakerIn(views: View[]): Box | undefined {
    const { scene, passage } = this.showing;
    const sightings = views.flatMap((view) =>
      (scene ? headsIn(scene, view) : [])
        .filter(({ role }) => role === passage.lines[0]?.speaker)
        .map(({ box, isSubject }) => ({
          box,
          seen: overlap(box, view.lens.box) * (isSubject ? 10 : 1),
        })),
    );
    const [best] = sightings.sort((one, other) => other.seen - one.seen);
    if (best && best.seen > 0) return best.box;
    if (!scene) return undefined;
    const isToTheLeft = best ? centreOf(best.box).x < this.page.width / 2 : isOnTheLeft(scene);
    return { x: isToTheLeft ? 0 : this.page.width, y: this.page.height / 3, width: 0, height: 0 };
  }

  private obstaclesIn(shot: Shot | undefined): Obstacle[] {
    const { scene } = this.showing;
    const origin = this.root.getBoundingClientRect();
    const captions = [...this.root.querySelectorAll(".caption, .locale")].map((caption) => {
      const { x, y, width, height } = caption.getBoundingClientRect();
      return { box: grown({ x: x - origin.x, y: y - origin.y, width, height }, 6), cost: 30 };
    });
    if (!scene || !shot) return captions;
    const faces = [0, 0.5, 1].flatMap((progress) =>
      this.viewsOf(shot, progress).flatMap((view) =>
        headsIn(scene, view)
          .filter(({ box }) => overlap(box, view.lens.box) > 0)
          .flatMap(({ box, isSubject }) => [
            { box: grown(box, -box.width * 0.15), cost: isSubject ? 12 : 3 },
            { box: grown(box, box.width * 0.2), cost: isSubject ? 1.5 : 0.4 },
            { box: { ...box, y: box.y + box.height, height: 1.5 * box.height }, cost: 0.4 },
          ]),
      ),
    );
    return [...captions, ...faces];
  }

  private get isShouted(): boolean {
    const { scene, passage } = this.showing;
    const [line] = passage.lines;
    const face = scene?.figures.find(({ mark }) => mark?.role === line?.speaker)?.face;
    const isHeated =
      !!face && face.pleasure < 0 && face.arousal > 0 && face.intensity >= intensityOfAShout;
    return isHeated && !!line?.text.includes("!");
  }
}

function isOnTheLeft({ lineOfAction, speaker }: Scene): boolean {
  return lineOfAction?.left === speaker;
}

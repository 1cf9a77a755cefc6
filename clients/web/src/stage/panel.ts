// Paints one panel: the place, and the props and the cast in order of depth, inside its frame.
import type { Figure, Scene } from "../api";
import { drawFigure, drawShadow, footingOf, headBoxOf, type Footing } from "../art/figure/figure";
import { lookOf, type Look } from "../art/figure/look";
import type { Box } from "../art/geometry";
import { vectorOf } from "../art/lens";
import type { Pen } from "../art/pen";
import { drawSet, type Layer } from "../art/set/set";
import { poseOf, type Moment } from "./acting";
import { drawBorder, drawMood, outlineOf } from "./frame";
import type { View } from "./shots";

/** In metres. Whoever is no farther than this behind a subject stands with her. */
const elbowRoom = 0.6;

/** A figure whom a panel draws. */
interface Presence {
  role: string;
  figure: Figure;
  look: Look;
  footing: Footing;
}

export interface Head {
  role: string;
  box: Box;
  isSubject: boolean;
}

function castOf(scene: Scene, { panel, lens }: View): Presence[] {
  return scene.figures.flatMap((figure) => {
    const role = figure.mark?.role ?? "";
    const footing = footingOf(lens, vectorOf(figure.mark?.position), figure.height);
    if (!footing || panel.inTheWay.includes(role)) return [];
    return [{ role, figure, footing, look: lookOf(role, figure.look) }];
  });
}

/** Some may be outside the panel. */
export function headsIn(scene: Scene, view: View): Head[] {
  return castOf(scene, view).map(({ role, footing, look }) => ({
    role,
    box: headBoxOf(footing, look),
    isSubject: view.panel.subjects.includes(role),
  }));
}

function reachOf({ figures }: Scene): number {
  const positions = figures.map(({ mark }) => vectorOf(mark?.position));
  return Math.max(0, ...positions.flatMap(([x, , z]) => [Math.abs(x), -z]));
}

export function paintPanel(
  pen: Pen,
  scene: Scene,
  view: View,
  moment: Moment,
  gutter: number,
): void {
  const { panel, lens } = view;
  const outline = outlineOf(panel.frame, lens.box, gutter);
  const cast = castOf(scene, view);
  const players = cast.map(({ figure, footing, look }): Layer => ({
    depth: footing.depth,
    draw: () => drawFigure(pen, footing, look, poseOf(figure, scene, lens, moment)),
  }));
  const subjects = cast.filter(({ role }) => panel.subjects.includes(role));
  const nearestSubject = Math.min(...subjects.map(({ footing }) => footing.depth));

  pen.within(outline, () => {
    const props = scene.set ? drawSet(pen, lens, scene.set, reachOf(scene)) : [];
    // Cameras take no notice of props, so one that is in front of a subject might hide her.
    const behind = props.filter(({ depth }) => depth > (subjects.length > 0 ? nearestSubject : 0));
    // The wash goes behind the subjects, which sets bystanders back with the scenery.
    const farthest = Math.max(
      0,
      ...(subjects.length > 0 ? subjects : cast).map(({ footing }) => footing.depth),
    );
    for (const { footing, look } of cast) drawShadow(pen, footing, look);
    const mood = { depth: farthest + elbowRoom, draw: () => drawMood(pen, panel.frame, lens.box) };
    const layers = [...behind, mood, ...players].sort((one, other) => other.depth - one.depth);
    for (const layer of layers) layer.draw();
  });
  drawBorder(pen, panel.frame, outline, gutter);
}

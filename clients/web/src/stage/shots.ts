// Which panels are on the page at a moment of a scene, and where their cameras are.
import { secondsOf, type Panel, type Scene, type Shot } from "../api";
import { between, clamp, grown, type Box } from "../art/geometry";
import { along, Lens, vectorOf } from "../art/lens";

export interface View {
  panel: Panel;
  lens: Lens;
}

/** The last shot stays on once the scene is over. */
export function shotAt(scene: Scene, time: number): Shot | undefined {
  const shots = [...scene.preShots, ...scene.shots, ...scene.postShots];
  return shots.findLast(({ span }) => secondsOf(span?.start) <= time);
}

/** From 0 to 1. */
export function progressOf({ span }: Shot, time: number): number {
  return clamp((time - secondsOf(span?.start)) / secondsOf(span?.duration), 0, 1);
}

/** The white space round each panel, which is also the room that its frame has. */
export function gutterOf(page: Box): number {
  return Math.max(Math.min(page.width, page.height) / 60, 5);
}

/** @param aspectRatio That which the shot was framed for. A page that has narrowed zooms out. */
export function viewsOf(shot: Shot, progress: number, page: Box, aspectRatio: number): View[] {
  const zoom = Math.min(page.width / page.height / aspectRatio, 1);
  const sheet = grown(page, -gutterOf(page) / 2);
  return shot.panels.flatMap((panel) => {
    const { area, camera, endArea = area, endCamera = camera } = panel;
    if (!area || !camera || !endArea || !endCamera) return [];
    const now = (side: keyof Box): number => between(area[side], endArea[side], progress);
    const box = {
      x: sheet.x + now("x") * sheet.width,
      y: sheet.y + now("y") * sheet.height,
      width: now("width") * sheet.width,
      height: now("height") * sheet.height,
    };
    const lens = new Lens(
      along(vectorOf(camera.position), vectorOf(endCamera.position), progress),
      along(vectorOf(camera.target), vectorOf(endCamera.target), progress),
      between(camera.fieldOfView, endCamera.fieldOfView, progress),
      grown(box, -gutterOf(page) * 0.6),
      zoom,
    );
    return [{ panel, lens }];
  });
}

// The comic itself: a canvas for the pictures, with the words laid over it as text.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../art/geometry";
import type { Playback } from "../play/playback";
import type { Showing } from "../play/showing";
import { Painter } from "./painter";
import "./stage.css";

/** Drawn animation needs no more than this, and a phone's battery is glad of it. */
const millisecondsAFrame = 30;
/** Text that is longer than this is lettered smaller. */
const longText = 220;

export function Stage({ playback, showing }: { playback: Playback; showing?: Showing }): VNode {
  const root = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [size, setSize] = useState("");

  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return undefined;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element;
      if (height > 0) playback.aspectRatio = clamp(width / height, 0.4, 4);
      setSize(`${width}x${height}`);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [playback]);

  useLayoutEffect(() => {
    if (!showing || !canvas.current || !root.current?.clientHeight) return undefined;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const painter = new Painter(root.current, canvas.current, showing, still);
    let paintedAt = -Infinity;
    let frame = 0;
    const animate = (now: number): void => {
      frame = requestAnimationFrame(animate);
      if (now - paintedAt < millisecondsAFrame) return;
      paintedAt = now;
      painter.paint();
    };
    animate(performance.now());
    return () => cancelAnimationFrame(frame);
  }, [showing, size]);

  // A screen reader has the transcript, so it is spared the same words here.
  return (
    <div
      ref={root}
      class={showing?.scene ? "stage" : "stage unfilmed"}
      role="img"
      aria-label={describePicture(playback, showing)}
      onClick={() => playback.skip()}
    >
      <canvas ref={canvas} />
      {showing && <Lettering key={showing.passage.sequence} showing={showing} />}
    </div>
  );
}

function Lettering({ showing: { passage, scene } }: { showing: Showing }): VNode {
  const [line, ...afterwords] = passage.lines;
  const length = line && line.text.length > longText ? "long" : "";
  const isNewPlace = scene && scene.history.length === 0 && passage.kind !== "narration";
  return (
    <>
      <div class="captions above">
        {isNewPlace && <p class="locale">{scene.set?.place.replaceAll("_", " ")}</p>}
        {line && !line.speaker && <p class={`caption ${passage.kind} ${length}`}>{line.text}</p>}
      </div>
      {line?.speaker && (
        <p class={`balloon ${length}`}>
          <span class="speaker">{line.name}</span>

          <span>{line.text}</span>
        </p>
      )}
      <div class="captions below">
        {afterwords.map(({ text }) => (
          <p class="caption">{text}</p>
        ))}
      </div>
    </>
  );
}

function describePicture({ names }: Playback, showing: Showing | undefined): string {
  if (!showing?.scene) return "The stage";
  const cast = showing.scene.figures.map(({ mark, face, reaction }) => {
    const emotion = (reaction ?? face)?.emotion.replaceAll("_", " ");
    return names.disguise(mark?.role ?? "") + (emotion ? ` (${emotion})` : "");
  });
  return `The stage: ${showing.scene.set?.place}, with ${cast.join(", ")}`;
}

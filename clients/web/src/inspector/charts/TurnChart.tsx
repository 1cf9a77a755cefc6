// The frame of every chart: an axis of turns, and a cursor that can be dragged along it.
import { scaleLinear, type ScaleLinear } from "d3-scale";
import type { ComponentChildren, JSX } from "preact";
import { decimal } from "../notation";
import type { Timeline } from "./timeline";
import { useWidth } from "./useWidth";

export type Scale = ScaleLinear<number, number>;

/** In pixels. */
const margin = { left: 34, right: 14, bottom: 22 };
const roomForTick = 70;

interface TurnChartProps {
  label: string;
  timeline: Timeline;
  /** Down to the axis. */
  height: number;
  children: (x: Scale) => ComponentChildren;
}

export function TurnChart({ label, timeline, height, children }: TurnChartProps): JSX.Element {
  const [box, width] = useWidth();
  const { turns, cursor, moveTo } = timeline;
  const first = turns[0] ?? 0;
  const last = Math.max(turns.at(-1) ?? 0, first + 1);
  const x = scaleLinear([first, last], [margin.left, width - margin.right]).clamp(true);
  const cursorX = x(turns[cursor] ?? first);

  function point(event: JSX.TargetedPointerEvent<SVGSVGElement>): void {
    const pointed = x.invert(event.clientX - event.currentTarget.getBoundingClientRect().left);
    const distances = turns.map((turn) => Math.abs(turn - pointed));
    moveTo(distances.indexOf(Math.min(...distances)));
  }

  return (
    <div class="turn-chart" ref={box}>
      <svg
        role="img"
        aria-label={label}
        width={width}
        height={height + margin.bottom}
        onPointerUp={point}
        onPointerMove={(event) =>
          event.buttons > 0 && event.pointerType === "mouse" && point(event)
        }
      >
        {children(x)}
        <line class="cursor" x1={cursorX} x2={cursorX} y2={height} />
        <TurnAxis x={x} y={height} width={width} />
      </svg>
    </div>
  );
}

function TurnAxis({ x, y, width }: { x: Scale; y: number; width: number }): JSX.Element {
  const ticks = x.ticks(width / roomForTick).filter(Number.isInteger);
  return (
    <g class="axis" transform={`translate(0 ${y})`}>
      <line x1={margin.left} x2={width - margin.right} />
      <text y="1.5em">turn</text>
      {ticks.map((turn) => (
        <g key={turn} transform={`translate(${x(turn)})`}>
          <line y2={4} />
          <text y="1.5em" text-anchor={x(turn) < 2 * margin.left ? "start" : "middle"}>
            {turn}
          </text>
        </g>
      ))}
    </g>
  );
}

export function Gridlines({ x, y, ticks }: { x: Scale; y: Scale; ticks: number[] }): JSX.Element {
  const [left, right] = x.range();
  const digits = ticks.every(Number.isInteger) ? 0 : 1;
  return (
    <g class="gridlines">
      {ticks.map((value) => (
        <g key={value} transform={`translate(0 ${y(value)})`}>
          <line x1={left} x2={right} class={value === 0 ? "zero" : undefined} />
          <text x={left} dx="-0.5em" dy="0.35em" text-anchor="end">
            {decimal(value, digits)}
          </text>
        </g>
      ))}
    </g>
  );
}

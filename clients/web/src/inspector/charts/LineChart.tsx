// Up to five quantities over turns. Their dashes tell them apart as well as their colours.
import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import type { ComponentChildren, JSX } from "preact";
import { decimal } from "../notation";
import type { Timeline } from "./timeline";
import { Gridlines, TurnChart, type Scale } from "./TurnChart";

export interface Series {
  name: string;
  /** One for each turn of the timeline. */
  values: number[];
}

interface LineChartProps {
  label: string;
  timeline: Timeline;
  series: Series[];
  /** The first and the last bound the axis. */
  ticks: number[];
  height: number;
  /** Room above the lines, in pixels. */
  headroom?: number;
  /** Draws under the lines. */
  annotate?: (x: Scale) => ComponentChildren;
  /** Further items of the legend. */
  children?: ComponentChildren;
}

export function LineChart(props: LineChartProps): JSX.Element {
  const { label, timeline, series, ticks, height, headroom = 8, annotate, children } = props;
  const { turns, cursor } = timeline;
  const y = scaleLinear([Math.min(...ticks), Math.max(...ticks)], [height, headroom]);
  const pathOf = (x: Scale, values: number[]): string =>
    line()(values.map((value, index) => [x(turns[index] ?? 0), y(value)])) ?? "";
  return (
    <>
      <TurnChart label={label} timeline={timeline} height={height}>
        {(x) => (
          <>
            <Gridlines x={x} y={y} ticks={ticks} />
            {annotate?.(x)}
            {series.map(({ name, values }, index) => (
              <g key={name} class={`series series-${index}`}>
                <path d={pathOf(x, values)} />
                <circle cx={x(turns[cursor] ?? 0)} cy={y(values[cursor] ?? 0)} r={3.5} />
              </g>
            ))}
          </>
        )}
      </TurnChart>
      <ul class="chart-legend">
        {series.map(({ name, values }, index) => (
          <li key={name}>
            <Stroke look={`series series-${index}`} />
            {name} <strong>{decimal(values[cursor] ?? 0, 2)}</strong>
          </li>
        ))}
        {children}
      </ul>
    </>
  );
}

/** A sample of a line, for a legend. */
export function Stroke({ look }: { look: string }): JSX.Element {
  return (
    <svg class={look} width={28} height={10} aria-hidden="true">
      <path d="M1 5H27" />
    </svg>
  );
}

// One small chart for each type of emotion, since 22 lines in one could not be told apart.
import { scaleLinear } from "d3-scale";
import { area } from "d3-shape";
import type { JSX } from "preact";
import type { AgentHistory_Reading as Reading } from "../../api";
import type { Timeline } from "../charts/timeline";
import { Gridlines, TurnChart, type Scale } from "../charts/TurnChart";
import { decimal, spaced } from "../notation";
import { Note } from "../parts/notices";
import { signOf, toneOf } from "./EmotionList";

/** In pixels. */
const laneHeight = 46;
const captionHeight = 19;

interface Lane {
  type: string;
  valence: number;
  /** At each reading, that of the strongest emotion of the type. */
  intensities: number[];
}

/** The pleasant come first, and keep their places as the story goes on. */
function lanesOf(readings: Reading[]): Lane[] {
  const lanes = new Map<string, Lane>();
  readings.forEach(({ feelings }, index) => {
    for (const { type, valence, intensity } of feelings?.emotions ?? []) {
      const lane = lanes.get(type) ?? { type, valence, intensities: readings.map(() => 0) };
      lane.intensities[index] = Math.max(lane.intensities[index] ?? 0, intensity);
      lanes.set(type, lane);
    }
  });
  return [...lanes.values()].sort((one, other) => other.valence - one.valence);
}

export function EmotionLanes(props: { readings: Reading[]; timeline: Timeline }): JSX.Element {
  const lanes = lanesOf(props.readings);
  if (lanes.length === 0) return <Note>No emotion has been stirred.</Note>;
  const ceiling = Math.ceil(Math.max(...lanes.map(({ intensities }) => Math.max(...intensities))));
  const label = `Intensity by turn of ${lanes.map(({ type }) => spaced(type)).join(", ")}`;
  return (
    <>
      <TurnChart label={label} timeline={props.timeline} height={lanes.length * laneHeight}>
        {(x) =>
          lanes.map((lane, index) => (
            <g key={lane.type} transform={`translate(0 ${index * laneHeight})`}>
              <LaneChart lane={lane} x={x} ceiling={ceiling} timeline={props.timeline} />
            </g>
          ))
        }
      </TurnChart>
      <Note>▲ feels good and ▼ feels bad. Each lane has the strongest emotion of its type.</Note>
    </>
  );
}

interface LaneChartProps {
  lane: Lane;
  x: Scale;
  ceiling: number;
  timeline: Timeline;
}

function LaneChart({ lane, x, ceiling, timeline }: LaneChartProps): JSX.Element {
  const y = scaleLinear([0, ceiling], [laneHeight, captionHeight]);
  const shape = area<number>((_, index) => x(timeline.turns[index] ?? 0), laneHeight, y);
  return (
    <g class={`lane tone-${toneOf(lane.valence)}`}>
      <Gridlines x={x} y={y} ticks={[0, ceiling]} />
      <path d={shape(lane.intensities) ?? ""} />
      <text x={x.range()[0]} y={captionHeight} dy="-0.35em">
        <tspan class="sign">{signOf(lane.valence)}</tspan> {spaced(lane.type)}{" "}
        <tspan class="reading">{decimal(lane.intensities[timeline.cursor] ?? 0)}</tspan>
      </text>
    </g>
  );
}

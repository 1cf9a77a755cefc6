// The tension of each turn, with the story's landmarks above it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Event } from "../../api";
import { LineChart } from "../charts/LineChart";
import { TurnSlider, useTimeline } from "../charts/timeline";
import type { Scale } from "../charts/TurnChart";
import { counted, deed } from "../notation";
import { Choice } from "../parts/Choice";
import { Note } from "../parts/notices";
import { occurrencesOf, type Occurrence } from "../story/story";

const turnsDrawn = 500;
/** In pixels. */
const height = 170;
const rowHeight = 12;
const signs = { transition: "◆", beat: "★", intervention: "▼" };
const sorts = Object.keys(signs) as Landmark["sort"][];

interface Landmark {
  sort: keyof typeof signs;
  turn: number;
  words: string;
}

function landmarksIn({ kind: { case: kind, value }, turnNumber }: Event): Landmark[] {
  const turn = Number(turnNumber);
  if (kind === "arcStep") {
    return [{ sort: "transition", turn, words: `${value.arc} enters ${value.toState}` }];
  }
  if (kind === "beat") {
    const words = `${value.beat} ${value.missed ? "is missed" : "happens"}`;
    return [{ sort: "beat", turn, words }];
  }
  if (kind === "intervention") {
    // It comes before the turn that it shapes.
    return [{ sort: "intervention", turn: turn + 1, words: `the manager uses ${value.effector}` }];
  }
  return [];
}

export function TensionCurve({ events }: { events: Event[] }): JSX.Element {
  const [chosen, setChosen] = useState("");
  const places = [...new Set(occurrencesOf(events, "turn").map(({ event }) => event.place))].sort();
  const place = places.includes(chosen) ? chosen : "";
  const there = place ? events.filter((event) => event.place === place) : events;
  const turns = occurrencesOf(there, "turn");
  if (turns.length === 0) return <Note>No turn has been played.</Note>;
  return (
    <>
      {places.length > 1 && (
        <Choice
          label="Place"
          any="everywhere"
          options={places}
          value={place}
          onChange={setChosen}
        />
      )}
      <Curve turns={turns.slice(-turnsDrawn)} landmarks={there.flatMap(landmarksIn)} />
      {turns.length > turnsDrawn && <Note>The latest {counted(turnsDrawn, "turn")}.</Note>}
    </>
  );
}

function Curve(props: { turns: Occurrence<"turn">[]; landmarks: Landmark[] }): JSX.Element {
  const timeline = useTimeline(props.turns.map(({ event }) => Number(event.turnNumber)));
  const landmarks = props.landmarks.filter(({ turn }) => turn >= (timeline.turns[0] ?? 0));
  const { act, line } = props.turns[timeline.cursor]?.body ?? {};
  return (
    <>
      <LineChart
        label="Tension by turn"
        timeline={timeline}
        series={[{ name: "tension", values: props.turns.map(({ body }) => body.tension ?? 0) }]}
        ticks={[0, 0.5, 1]}
        height={height}
        headroom={(sorts.length + 0.5) * rowHeight}
        annotate={(x) => landmarks.map((landmark) => <Mark landmark={landmark} x={x} />)}
      >
        {sorts
          .filter((sort) => landmarks.some((landmark) => landmark.sort === sort))
          .map((sort) => (
            <li key={sort}>
              {signs[sort]} {sort}
            </li>
          ))}
      </LineChart>
      <TurnSlider timeline={timeline} />
      <blockquote class="moment">
        <strong>{act?.actor}</strong> <code>{deed(act)}</code> {line}
        {landmarks
          .filter(({ turn }) => turn === timeline.turns[timeline.cursor])
          .map(({ sort, words }) => (
            <div>
              {signs[sort]} {words}
            </div>
          ))}
      </blockquote>
    </>
  );
}

function Mark({
  landmark: { sort, turn, words },
  x,
}: {
  landmark: Landmark;
  x: Scale;
}): JSX.Element {
  const y = (sorts.indexOf(sort) + 1) * rowHeight;
  return (
    <g class="landmark" transform={`translate(${x(turn)})`}>
      <title>{`Turn ${turn}: ${words}`}</title>
      {sort === "transition" && <line y1={y} y2={height} />}
      <text y={y}>{signs[sort]}</text>
    </g>
  );
}

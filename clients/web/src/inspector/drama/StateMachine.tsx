// Draws an arc: its states, the path that the story has taken, and where it stands.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ArcStep, DramaModel_Arc as Arc } from "../../api";
import { Arrowhead } from "../charts/Arrowhead";
import { Stroke } from "../charts/LineChart";
import { grouped } from "../notation";
import { Note } from "../parts/notices";
import { svgButton } from "../parts/svgButton";
import { layOut, type Box, type Link } from "./layout";

/** Smaller than this, names could not be read, so the drawing scrolls instead. */
const smallestScale = 0.68;
const looks = ["link-other", "link-open", "link-taken"] as const;

interface StateMachineProps {
  arc: Arc;
  current: string;
  path: ArcStep[];
  selected: string;
  onSelect: (state: string) => void;
}

export function StateMachine(props: StateMachineProps): JSX.Element {
  const { arc, current, path, selected, onSelect } = props;
  const { bounds, boxes, links, partial } = useMemo(() => layOut(arc, current), [arc, current]);
  const { left, top, width, height } = bounds;
  const lookOf = ({ from, to }: Link): (typeof looks)[number] => {
    if (path.some((step) => step.fromState === from && step.toState === to)) return "link-taken";
    return from === selected ? "link-open" : "link-other";
  };
  return (
    <>
      <div class="state-machine scroller">
        <svg
          role="group"
          aria-label={`States of ${arc.name}`}
          viewBox={`${left} ${top} ${width} ${height}`}
          style={{ minWidth: width * smallestScale, maxWidth: width }}
        >
          {looks.map((look) => (
            <g class={look}>
              <Arrowhead id={look} look={look} />
              {links
                .filter((link) => lookOf(link) === look)
                .map((link) => (
                  <path d={link.path} marker-end={`url(#${look})`} />
                ))}
            </g>
          ))}
          {boxes.map((box) => (
            <StateBox
              key={box.state.name}
              box={box}
              current={current}
              selected={selected}
              onSelect={onSelect}
            />
          ))}
        </svg>
      </div>
      <Legend />
      {partial && (
        <Note>
          This arc is too large to draw whole. Here are {boxes.length} of its{" "}
          {grouped(arc.states.length)} states, and {links.length} links between them.
        </Note>
      )}
    </>
  );
}

type StateBoxProps = { box: Box } & Pick<StateMachineProps, "current" | "selected" | "onSelect">;

function StateBox({ box, current, selected, onSelect }: StateBoxProps): JSX.Element {
  const { state, label, x, y, width, height } = box;
  return (
    <g
      transform={`translate(${x} ${y})`}
      aria-current={state.name === current}
      {...svgButton(state.name, state.name === selected, () => onSelect(state.name))}
    >
      <title>{state.name}</title>
      <Outline
        width={width}
        height={height}
        current={state.name === current}
        ending={state.ending}
        undesirable={state.undesirable}
      />
      <text>{label}</text>
    </g>
  );
}

interface OutlineProps {
  width: number;
  height: number;
  current?: boolean;
  ending?: boolean;
  undesirable?: boolean;
}

function Outline({ width, height, current, ending, undesirable }: OutlineProps): JSX.Element {
  const inset = (by: number): JSX.SVGAttributes<SVGRectElement> => ({
    x: by - width / 2,
    y: by - height / 2,
    width: width - 2 * by,
    height: height - 2 * by,
    rx: 7 - by,
  });
  const look = ["state-box", current && "state-current", undesirable && "state-undesirable"];
  return (
    <g class={look.filter(Boolean).join(" ")}>
      <rect class="halo" {...inset(-4)} />
      <rect {...inset(0)} />
      {ending && <rect {...inset(3)} />}
    </g>
  );
}

function Legend(): JSX.Element {
  return (
    <ul class="chart-legend">
      {(["current", "ending", "undesirable"] as const).map((trait) => (
        <li key={trait}>
          <svg viewBox="-14 -9 28 18" width={28} height={18} aria-hidden="true">
            <Outline width={26} height={16} {...{ [trait]: true }} />
          </svg>
          {trait}
        </li>
      ))}
      <li>
        <Stroke look="link-taken" /> taken
      </li>
      <li>
        <Stroke look="link-open" /> out of the chosen state
      </li>
    </ul>
  );
}

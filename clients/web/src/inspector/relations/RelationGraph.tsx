// Draws one relation among a few characters.
import type { JSX } from "preact";
import type { Relation } from "../../api";
import { Arrowhead } from "../charts/Arrowhead";
import { useWidth } from "../charts/useWidth";
import { clipped, decimal } from "../notation";
import { svgButton } from "../parts/svgButton";
import { strengthOf, type Circle } from "./circle";
import { arrowBetween, nodeRadius, placesOf, type Point } from "./ring";

/** In a larger circle, the ties of others fade and have no figures. */
const largestFullyLabelled = 3;
/** A tie that would be written as 0.0 is not drawn. */
const faintest = 0.05;
const longestName = 8;
/** In pixels. */
const strokes = { thinnest: 1.25, range: 4 };
const heights = { forEachMember: 80, most: 380 };

interface RelationGraphProps {
  circle: Circle;
  onCharacter: (name: string) => void;
}

export function RelationGraph({ circle, onCharacter }: RelationGraphProps): JSX.Element {
  const [box, width] = useWidth();
  const { kind, character, members, ties } = circle;
  const height = Math.min(heights.forEachMember * members.length, heights.most);
  const places = placesOf(members, character, width, height);
  const placeOf = (name: string): Point => places.get(name) ?? { x: 0, y: 0 };
  const arrows = ties
    .filter(({ value }) => Math.abs(value) >= faintest)
    .map((tie) => ({ tie, ...arrowBetween(placeOf(tie.owner), placeOf(tie.toward)) }));
  const isForemost = ({ tie }: { tie: Relation }): boolean =>
    members.length <= largestFullyLabelled || [tie.owner, tie.toward].includes(character);
  const foremost = arrows.filter(isForemost);
  return (
    <div class="relation-graph" ref={box}>
      <svg role="group" aria-label={`Graph of ${kind}`} width={width} height={height}>
        <Arrowhead id="tie-above" look="tie-above" />
        <Arrowhead id="tie-below" look="tie-below" />
        <g class="faded">{arrows.filter((arrow) => !isForemost(arrow)).map(Arrow)}</g>
        {foremost.map(Arrow)}
        {foremost.map(({ tie, label }) => (
          <text class="tie-value" {...label} aria-hidden="true">
            {decimal(tie.value)}
          </text>
        ))}
        {members.map((name) => (
          <g
            key={name}
            transform={`translate(${placeOf(name).x} ${placeOf(name).y})`}
            {...svgButton(name, name === character, () => onCharacter(name))}
          >
            <title>{name}</title>
            <circle r={nodeRadius} />
            <text>{clipped(name, longestName)}</text>
          </g>
        ))}
      </svg>
    </div>
  );
}

function Arrow({ tie, path }: { tie: Relation; path: string }): JSX.Element {
  const look = tie.value > 0 ? "tie-above" : "tie-below";
  const width = strokes.thinnest + strokes.range * Math.abs(strengthOf(tie));
  return (
    <g class={look} stroke-width={width}>
      <path d={path} marker-end={`url(#${look})`} />
    </g>
  );
}

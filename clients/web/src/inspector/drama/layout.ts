// Lays an arc's state machine out from top to bottom.
import dagre from "@dagrejs/dagre";
import { curveBasis, line } from "d3-shape";
import type { DramaModel_Arc as Arc, DramaModel_State as State } from "../../api";
import { arrowheadReach } from "../charts/Arrowhead";
import { clipped } from "../notation";

const mostStatesDrawn = 30;
/** The time that a layout takes grows steeply with these. */
const mostLinksDrawn = 80;
const longestLabel = 20;
/** In pixels. */
const letterWidth = 7.4;
const boxPadding = 18;
const boxHeight = 30;
const spacing = { nodesep: 14, edgesep: 9, ranksep: 40 };
const margin = 8;

interface Point {
  x: number;
  y: number;
}

/** Its point is its centre. */
export interface Box extends Point {
  state: State;
  label: string;
  width: number;
  height: number;
}

/** Stands for all the transitions from one state to another. */
export interface Link {
  from: string;
  to: string;
  path: string;
}

interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Layout {
  bounds: Bounds;
  boxes: Box[];
  links: Link[];
  /** Whether anything has been left out. */
  partial: boolean;
}

function targetsOf(state: State): string[] {
  return [...new Set(state.transitions.map(({ toState }) => toState))];
}

/** Of too many, keeps those that the story can reach soonest. */
function statesToDraw({ states }: Arc, current: string): State[] {
  if (states.length <= mostStatesDrawn) return states;
  const byName = new Map(states.map((state) => [state.name, state]));
  const reached = new Set([current]);
  for (const name of reached) {
    byName.get(name)?.transitions.forEach(({ toState }) => reached.add(toState));
  }
  const names = new Set([...reached, ...byName.keys()]);
  return [...names].slice(0, mostStatesDrawn).flatMap((name) => byName.get(name) ?? []);
}

export function layOut(arc: Arc, current: string): Layout {
  const states = statesToDraw(arc, current);
  const graph = new dagre.graphlib.Graph().setGraph({ ...spacing });
  // Dagre keys plain objects by these ids, so an author's names will not do.
  const ids = new Map(states.map(({ name }, index) => [name, `state ${index}`]));
  const boxes = states.map((state): Box => {
    const label = clipped(state.name, longestLabel);
    const width = label.length * letterWidth + boxPadding;
    return { state, label, width, height: boxHeight, x: 0, y: 0 };
  });
  const pairs = states
    .flatMap((state) => targetsOf(state).map((to) => ({ from: state.name, to })))
    .filter(({ to }) => ids.has(to));
  const edges = pairs.slice(0, mostLinksDrawn).map((pair) => ({ ...pair, points: [] as Point[] }));
  const idOf = (name: string): string => ids.get(name) ?? "";
  for (const box of boxes) graph.setNode(idOf(box.state.name), box);
  for (const edge of edges) graph.setEdge(idOf(edge.from), idOf(edge.to), edge);
  dagre.layout(graph);
  const bounds = boundsOf([...boxes.flatMap(cornersOf), ...edges.flatMap(({ points }) => points)]);
  const links = edges.map(({ from, to, points }) => ({ from, to, path: routeThrough(points) }));
  const partial = states.length < arc.states.length || edges.length < pairs.length;
  return { bounds, boxes, links, partial };
}

function cornersOf({ x, y, width, height }: Box): Point[] {
  return [-1, 1].map((side) => ({ x: x + (side * width) / 2, y: y + (side * height) / 2 }));
}

/** Dagre's own size covers the boxes, but not the links that swing out round them. */
function boundsOf(points: Point[]): Bounds {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const left = Math.min(...xs) - margin;
  const top = Math.min(...ys) - margin;
  return {
    left,
    top,
    width: Math.max(...xs) + margin - left,
    height: Math.max(...ys) + margin - top,
  };
}

/** It stops short, to leave room for the arrowhead. */
function routeThrough(points: Point[]): string {
  const origin = { x: 0, y: 0 };
  const [bend = origin, tip = origin] = points.slice(-2);
  const share = arrowheadReach / (Math.hypot(bend.x - tip.x, bend.y - tip.y) || 1);
  const end = { x: tip.x + (bend.x - tip.x) * share, y: tip.y + (bend.y - tip.y) * share };
  const curve = line<Point>(
    ({ x }) => x,
    ({ y }) => y,
  ).curve(curveBasis);
  return curve([...points.slice(0, -1), end]) ?? "";
}

// Where the graph's nodes go. A node is its place in the list.

import { clamp } from "../../../drawings/clamp.js";
import type { GraphNode } from "../../../engine/search.js";

const PASSES = 6;
/** In ems: the least and most room for a node, and the height that the graph aims at. */
const TIGHTEST = 1.5;
const LOOSEST = 2.6;
const HEIGHT = 18;
/** The drawing's units in an em. A node's target is 10 across. */
export const UNITS = 10 / TIGHTEST;

export interface Layout {
  /** Whether depth runs from left to right. Where that does not fit, it runs downwards. */
  across: boolean;
  width: number;
  height: number;
  points: [x: number, y: number][];
}

/** How far a node is from the middle of its layer. */
const offset = (node: number, layer: number[]) => layer.indexOf(node) - (layer.length - 1) / 2;

/** The nodes at each depth, each set near its neighbours so that few edges cross. */
export function layersOf(nodes: GraphNode[]): number[][] {
  const layers: number[][] = [];
  const neighbours = nodes.map(({ next }) => new Set(next));
  nodes.forEach(({ depth, next }, node) => {
    layers[depth] = [...(layers[depth] ?? []), node];
    for (const other of next) neighbours[other]?.add(node);
  });
  for (let pass = 0; pass <= PASSES; pass++) {
    let settled: number[] = [];
    for (const layer of pass % 2 === 0 ? layers : layers.toReversed()) {
      const pull = (node: number) => {
        const near = settled.filter((other) => neighbours[node]?.has(other));
        const sum = near.reduce((total, other) => total + offset(other, settled), 0);
        return near.length > 0 ? sum / near.length : offset(node, layer);
      };
      const pulls = new Map(layer.map((node) => [node, pull(node)]));
      settled = layer.sort((a, b) => (pulls.get(a) ?? 0) - (pulls.get(b) ?? 0));
    }
  }
  return layers;
}

/** `room` is the width to draw in, in ems. */
export function layOut(layers: number[][], room: number): Layout {
  const deep = layers.length;
  const broad = Math.max(...layers.map((layer) => layer.length));
  const across = deep * TIGHTEST <= room;
  const [columns, rows] = across ? [deep, broad] : [broad, deep];
  const step = (ems: number) => UNITS * clamp(ems, TIGHTEST, LOOSEST);
  const stepX = step(room / columns);
  const stepY = step(HEIGHT / rows);
  const points: Layout["points"] = [];
  layers.forEach((layer, depth) => {
    for (const node of layer) {
      const along = depth + 0.5;
      const aside = offset(node, layer) + broad / 2;
      points[node] = across ? [along * stepX, aside * stepY] : [aside * stepX, along * stepY];
    }
  });
  return { across, width: columns * stepX, height: rows * stepY, points };
}

/** The nearest node in a direction, or `node` itself if there is none. */
export function nextFrom(node: number, [right, down]: number[], { points }: Layout): number {
  const [fromX = 0, fromY = 0] = points[node] ?? [];
  const costs = points.map(([x, y]) => {
    const onwards = (x - fromX) * (right ?? 0) + (y - fromY) * (down ?? 0);
    const sideways = Math.abs(right ? y - fromY : x - fromX);
    return onwards > 1 ? onwards + 3 * sideways : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? node : costs.indexOf(least);
}

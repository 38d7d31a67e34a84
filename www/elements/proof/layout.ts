import type { GraphNode } from "../../engine/tasks.js";

const PASSES = 6;

/** The nodes at each depth, each set near its neighbours so that few edges cross. */
export function layers(nodes: GraphNode[]): number[][] {
  const layers: number[][] = [];
  const neighbours = nodes.map(({ next }) => new Set(next));
  nodes.forEach(({ depth, next }, node) => {
    layers[depth] = [...(layers[depth] ?? []), node];
    for (const other of next) neighbours[other]?.add(node);
  });
  for (let pass = 0; pass <= PASSES; pass++) {
    const downwards = pass % 2 === 0;
    let settled: number[] = [];
    for (const layer of downwards ? layers : layers.toReversed()) {
      const pull = (node: number) => {
        const places = settled.flatMap((other, place) =>
          neighbours[node]?.has(other) ? [offset(place, settled)] : [],
        );
        const sum = places.reduce((total, place) => total + place, 0);
        return places.length > 0 ? sum / places.length : offset(layer.indexOf(node), layer);
      };
      const pulls = new Map(layer.map((node) => [node, pull(node)]));
      settled = layer.sort((a, b) => (pulls.get(a) ?? 0) - (pulls.get(b) ?? 0));
    }
  }
  return layers;
}

/** How far a place in a layer is from the layer's middle. */
export const offset = (place: number, layer: number[]) => place - (layer.length - 1) / 2;

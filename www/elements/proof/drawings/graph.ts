import { html, svg, type TemplateResult } from "lit-html";
import type { GraphNode } from "../../../engine/search.js";
import type { Moment } from "./argument.js";
import { type Layout, layersOf, layOut, nextFrom, UNITS } from "./layout.js";

type NodeKind = GraphNode["prospect"] | "goal";

const SHAPES: Record<NodeKind, TemplateResult> = {
  goal: svg`<path class="dot star" d="M0-5l1.4 3.1 3.4 0.4-2.5 2.3 0.6 3.3L0 2.4l-2.9 1.7 0.6-3.3-2.5-2.3 3.4-0.4z"/>`,
  shortest: svg`<circle class="dot shortest" r="2.7"/>`,
  winnable: svg`<circle class="dot winnable" r="2"/>`,
  lost: svg`<circle class="dot lost" r="2.2"/>`,
  stuck: svg`<path class="dot stuck" d="M-2.3-2.3l4.6 4.6m0-4.6l-4.6 4.6"/>`,
};

const DIRECTIONS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function key(words: Moment["words"]["search"], kinds: NodeKind[]): TemplateResult {
  const entry = (shape: unknown, name: string) =>
    html`<span><svg viewBox="-4 -4 8 8" aria-hidden="true">${shape}</svg>${name}</span>`;
  const present = (Object.keys(SHAPES) as NodeKind[]).filter((kind) => kinds.includes(kind));
  return html`<span class="key">${present.map((kind) => entry(SHAPES[kind], words.kinds[kind]))}
    ${entry(svg`<path class="walk" d="M-2 0h4"/>`, words.walk)}</span>`;
}

/** Every position of a small board, in layers by the moves needed to reach it. */
export class Graph {
  readonly #layers: number[][];

  constructor(
    private readonly nodes: GraphNode[],
    private readonly goal: string,
    private readonly select: (node: GraphNode, byKey: boolean) => void,
  ) {
    this.#layers = layersOf(nodes);
  }

  /** `room` is the width to draw in, in ems. */
  render({ words: { search: words }, entries, made, now }: Moment, room: number): TemplateResult {
    const layout = layOut(this.#layers, room);
    const { across, width, height, points } = layout;
    const kindOf = ({ position, prospect }: GraphNode): NodeKind =>
      position === this.goal ? "goal" : prospect;
    const walk = entries.slice(0, made + 1).map(({ position }) => points[this.#find(position)]);
    const here = this.#find(now.position);
    const dot = (node: GraphNode, place: number) => {
      const label = words.node({ position: node.position, kind: words.kinds[kindOf(node)] });
      return svg`<g class="node" role="button" transform="translate(${points[place]?.join()})" aria-label=${label}
        aria-current=${place === here} tabindex=${place === here ? 0 : -1} @click=${() => this.select(node, false)}>
        <title>${label}</title><circle class="target" r="5"/>${SHAPES[kindOf(node)]}</g>`;
    };
    const step = (event: KeyboardEvent) => {
      const direction = DIRECTIONS[event.key];
      const node = direction && this.nodes[nextFrom(here, direction, layout)];
      if (!node) return;
      event.preventDefault();
      this.select(node, true);
    };
    const shortest = (from: GraphNode, to?: GraphNode) =>
      to?.prospect === "shortest" && from.prospect === "shortest" && to.depth > from.depth;
    return html`<figure class="graph"><svg role="group" data-name=${words.graphName} aria-label=${words.graph}
      viewBox="0 0 ${width} ${height}" width="${width / UNITS}em" @keydown=${step}>
      <path class="edges" d=${this.#edges(layout, () => true)}/>
      <path class="edges shortest" d=${this.#edges(layout, shortest)}/>
      <path class="walk" d="M${walk.join("L")}"/>${this.nodes.map(dot)}</svg>
      <figcaption>${key(words, this.nodes.map(kindOf))} <span class="explained">${words.graphCaption({ isAcross: across })}</span></figcaption></figure>`;
  }

  /** The start stands in for a position of the last puzzle, in the instant after a change. */
  #find(position: string): number {
    return Math.max(
      0,
      this.nodes.findIndex((node) => node.position === position),
    );
  }

  #edges({ points }: Layout, wanted: (from: GraphNode, to?: GraphNode) => boolean): string {
    const linesFrom = (from: GraphNode, place: number) =>
      from.next
        .filter((to) => wanted(from, this.nodes[to]))
        .map((to) => `M${points[place]}L${points[to]}`);
    return this.nodes.flatMap(linesFrom).join("");
  }
}

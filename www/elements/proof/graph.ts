import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { GraphNode } from "../../engine/tasks.js";
import type { Moment } from "./argument.js";
import { layers, offset } from "./layout.js";
import { text } from "./text.js";

/** In ems: the least and most room for a node, and the height that the graph aims at. */
const [TIGHTEST, LOOSEST, HEIGHT] = [1.5, 2.6, 18];

const SHAPES = {
  shortest: svg`<circle class="dot shortest" r="3"/>`,
  winnable: svg`<circle class="dot winnable" r="2.2"/>`,
  lost: svg`<circle class="dot lost" r="2.2"/>`,
  stuck: svg`<path class="dot stuck" d="M-2.3-2.3l4.6 4.6m0-4.6l-4.6 4.6"/>`,
};

/** Every position of a small board, in layers by the moves needed to reach it. */
export class Graph {
  readonly #nodes: GraphNode[];
  readonly #layers: number[][];
  readonly #byPosition: Map<string, number>;
  readonly #select: (node: GraphNode) => void;

  constructor(nodes: GraphNode[], select: (node: GraphNode) => void) {
    this.#nodes = nodes;
    this.#layers = layers(nodes);
    this.#byPosition = new Map(nodes.map(({ position }, node) => [position, node]));
    this.#select = select;
  }

  /** `room` is the width to draw in, in ems. Where the layers do not fit across it, they go down. */
  render({ host, entries, cursor, now }: Moment, room: number): TemplateResult {
    const [deep, broad] = [
      this.#layers.length,
      Math.max(...this.#layers.map((layer) => layer.length)),
    ];
    const across = deep * TIGHTEST <= room;
    const [columns, rows] = across ? [deep, broad] : [broad, deep];
    const pitch = (space: number) => Math.min(Math.max(space, TIGHTEST), LOOSEST);
    const [stepX, stepY] = [pitch(room / columns), pitch(HEIGHT / rows)].map(
      (ems) => (10 * ems) / TIGHTEST,
    ) as [number, number];
    const point = (node: number) => {
      const depth = this.#nodes[node]?.depth ?? 0;
      const layer = this.#layers[depth] ?? [];
      const side = offset(layer.indexOf(node), layer) + broad / 2;
      return across
        ? `${(depth + 0.5) * stepX} ${side * stepY}`
        : `${side * stepX} ${(depth + 0.5) * stepY}`;
    };
    const kindOf = ({ prospect }: GraphNode) =>
      prospect === "shortest" && !host.shows("solution") ? "winnable" : prospect;
    const edges = (wanted: (from: GraphNode, to: GraphNode) => boolean) =>
      this.#nodes
        .flatMap((from, node) =>
          from.next
            .filter((to) => wanted(from, this.#nodes[to] ?? from))
            .map((to) => `M${point(node)}L${point(to)}`),
        )
        .join("");
    const onShortest = (from: GraphNode, to: GraphNode) =>
      kindOf(from) === "shortest" && kindOf(to) === "shortest" && to.depth > from.depth;
    const path = entries
      .slice(0, cursor + 1)
      .map(({ position }) => point(this.#byPosition.get(position) ?? 0));
    const here = this.#byPosition.get(now.position) ?? 0;
    const dot = (node: GraphNode, place: number) => {
      const label = text.search.node(node.position, kindOf(node));
      return svg`<g class="node" role="button" transform="translate(${point(place)})" aria-label=${label}
        aria-current=${place === here} tabindex=${place === here ? 0 : -1} @click=${() => this.#select(node)}>
        <title>${label}</title><rect class="target" x="-5" y="-5" width="10" height="10" rx="5"/>${SHAPES[kindOf(node)]}</g>`;
    };
    const [width, height] = [columns * stepX, rows * stepY];
    const kinds = new Set(this.#nodes.map(kindOf));
    const key = (kind: keyof typeof SHAPES) =>
      kinds.has(kind)
        ? html`<span><svg viewBox="-4 -4 8 8" aria-hidden="true">${SHAPES[kind]}</svg>${text.search.kinds[kind]}</span>`
        : nothing;
    return html`<figure class="graph"><svg role="group" aria-label=${text.search.graph}
      viewBox="0 0 ${width} ${height}" width="${(width * TIGHTEST) / 10}em"
      @keydown=${(event: KeyboardEvent) => this.#step(event, here, across, host)}>
      <path class="edges" d=${edges(() => true)}/><path class="edges shortest" d=${edges(onShortest)}/>
      <path class="walk" d="M${path.join("L")}"/>${this.#nodes.map(dot)}</svg>
      <figcaption><span class="key">${(["shortest", "winnable", "lost", "stuck"] as const).map(key)}
        <span><svg viewBox="-4 -4 8 8" aria-hidden="true"><path class="walk" d="M-2 0h4"/></svg>${text.search.walk}</span></span>
        ${text.search.graphCaption(across)}</figcaption></figure>`;
  }

  #step(event: KeyboardEvent, here: number, across: boolean, host: Moment["host"]): void {
    const steps: Record<string, [number, number]> = {
      ArrowLeft: [-1, 0],
      ArrowRight: [1, 0],
      ArrowUp: [0, -1],
      ArrowDown: [0, 1],
    };
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    const [deeper, aside] = across ? step : [step[1], step[0]];
    const depth = this.#nodes[here]?.depth ?? 0;
    const [layer = [], next = []] = [this.#layers[depth], this.#layers[depth + deeper]];
    const place = Math.floor(offset(layer.indexOf(here), layer) + (next.length - 1) / 2) + aside;
    const node = this.#nodes[next[Math.max(0, Math.min(place, next.length - 1))] ?? here];
    if (node) this.#select(node);
    host.redraw(`.node[aria-label^="${node?.position}"]`);
  }
}

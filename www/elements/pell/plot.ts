import { html, nothing, svg, type TemplateResult } from "lit-html";
import { clamp } from "../../drawings/clamp.js";
import { drawAxes } from "../../drawings/plot/axes.js";
import { MOST_ZOOM, type Spot, Viewport } from "../../drawings/plot/viewport.js";
import { pellWords } from "../../words/generated/pell.js";
import { button } from "../controls/button.js";
import { Motion } from "../controls/motion.js";
import { PAGE_ROWS } from "../controls/pager.js";
import { zoomButton } from "../controls/zooming.js";
import type { Host } from "../shell/figure.js";
import { type CloseUp, closeUpOf } from "./drawings/close-up.js";
import type { PlotData } from "./drawings/data.js";
import { drawPoints, ring } from "./drawings/drawing.js";
import { layOutAt, numbersOf } from "./drawings/gliding.js";
import {
  distance,
  framingOf,
  isInside,
  type Layout,
  layOut,
  type Pixel,
} from "./drawings/layout.js";
import type { PellAction, PellState } from "./state.js";

export type PellHost = Host<PellState, PellAction>;

/** A press that moves further than this many pixels is a drag. */
const SLACK = 5;
/** In ems, how near the pointer must be for a point to be named. */
const HOVER_REACH = 2;

interface Drawn {
  data: PlotData;
  layout: Layout;
  closeUp?: CloseUp;
  width: number;
}

/** Solutions on their curve, to choose among, zoom and pan. A plain wheel or swipe scrolls the page. */
export class Plot {
  /** Where things are on screen, for the pointer and the keys. */
  #drawn?: Drawn;
  #hovered?: number;
  #pressed?: Pixel;
  #dragged = false;

  readonly #motion: Motion;

  constructor(private readonly host: PellHost) {
    this.#motion = new Motion(host);
  }

  /** Selects a dot, and brings it into view. */
  select(place: number): void {
    if (!this.#drawn) return;
    const { data, layout } = this.#drawn;
    const point = layout.points[place];
    const view =
      point && !isInside(point, layout.box)
        ? centred(this.#view, spotOf(point, layout))
        : this.#view;
    this.host.act({ selected: place + data.origin, camera: view.setting });
  }

  render(data: PlotData, width: number): TemplateResult {
    const em = this.host.size.font;
    const framing = framingOf(data, this.#view);
    const layout = layOut(data, frameOf(width, em), em, framing);
    const zoomed = this.#view.zoom > 1;
    const numbers = numbersOf(data, framing);
    // A finger that pans holds the plot.
    if (this.#pressed) this.#motion.jump(numbers);
    const now = this.#motion.towards(numbers);
    const shown = layOutAt(data, frameOf(width, em), em, now);
    const closeUp = zoomed ? undefined : closeUpOf(data, layout, em);
    this.#drawn = { data, layout, closeUp, width };
    const hovered = shown.points[this.#hovered ?? -1];
    const tip =
      hovered &&
      svg`${ring(hovered, shown, em, "hover")}
      <text class="tip" text-anchor="end" x=${width - 2} y=${em}>${data.describe(hovered.place)}</text>`;
    const title = svg`<text class="title" text-anchor="end" x=${width - 2} y=${em}>${data.title}</text>`;
    return html`<div class="plot ${zoomed ? "zoomed" : ""}" role="slider" tabindex="0" aria-label=${pellWords(this.host).plot}
      aria-valuemin="0" aria-valuemax=${Math.max(data.dots.length - 1, 0)} aria-valuenow=${data.selected}
      aria-valuetext=${data.describe(data.selected)} @keydown=${this.#key} @click=${this.#pick}
      @pointerdown=${this.#press} @pointermove=${this.#move} @pointerup=${this.#release}
      @pointercancel=${this.#release} @pointerleave=${() => this.#hover(undefined)}
      @wheel=${this.#wheel}>${this.picture(data, width, shown, now.selected, [closeUp?.drawn, tip ?? title])}</div>`;
  }

  /** The drawing alone. By default it is the whole plot, at rest. */
  picture(
    data: PlotData,
    width: number,
    shown?: Layout,
    ringed?: number,
    over?: unknown,
  ): TemplateResult {
    const { host } = this;
    const em = host.size.font;
    const words = pellWords(host);
    const layout = shown ?? layOut(data, frameOf(width, em), em);
    const [across, up] = data.unknowns ?? ["x", "y"];
    const titles: [string, string] = [across, data.scale === "chains" ? words.chainAxis : up];
    return html`<svg data-name=${words.plotName} data-key=".verdict, .legend > span" viewBox="0 0 ${width} ${heightOf(width, em)}" aria-hidden="true">
      ${drawAxes(host, layout.box, layout.x, layout.y, em, titles)} ${drawPoints(data, layout, em, host.state.marks, ringed)} ${over}</svg>`;
  }

  zoomButtons(): TemplateResult {
    const { zoom } = this.#view;
    return html`${zoomButton(this.host, "out", () => this.#zoomBy(0.5), zoom > 1)}
      ${zoomButton(this.host, "in", () => this.#zoomBy(2), zoom < MOST_ZOOM)}
      ${zoom > 1 ? button(pellWords(this.host).zoomAll, () => this.#showAll()) : nothing}`;
  }

  get #view(): Viewport {
    return new Viewport(this.host.state.camera);
  }

  #show({ setting }: Viewport): void {
    this.host.act({ camera: setting });
  }

  /** About the pointer, or else the selected point if that is in view. */
  #zoomBy(factor: number, about?: Pixel): void {
    if (!this.#drawn) return;
    const { layout, data } = this.#drawn;
    const still = about ?? layout.points[data.selected];
    const spot: Spot = still && isInside(still, layout.box) ? spotOf(still, layout) : [0.5, 0.5];
    const view = this.#view.zoomed(factor, spot);
    this.#show(about ? view : centred(view, spot));
  }

  #showAll(): void {
    this.#show(new Viewport());
    this.host.redraw(".plot");
  }

  #pixelOf(event: MouseEvent): Pixel {
    const drawn = (event.currentTarget as Element).getBoundingClientRect();
    // A slide deck may have scaled the page.
    const scale = (this.#drawn?.width ?? drawn.width) / drawn.width;
    return { x: (event.clientX - drawn.left) * scale, y: (event.clientY - drawn.top) * scale };
  }

  /** The point whose label is under the pointer, or else the nearest within `reach`. */
  #pointedAt(event: MouseEvent, reach = Infinity): number | undefined {
    if (!this.#drawn) return undefined;
    const at = this.#pixelOf(event);
    const { closeUp } = this.#drawn;
    const inset = closeUp && isInside(at, closeUp.layout.box) ? closeUp : undefined;
    const { points, box } = inset?.layout ?? this.#drawn.layout;
    const near = points.filter((point) => isInside(point, box) && distance(point, at) < reach);
    const [nearest] = near.sort((a, b) => distance(a, at) - distance(b, at));
    // A drag has captured the pointer, so the event's own target will not do.
    const label = this.host.root.elementFromPoint(event.clientX, event.clientY);
    const place = label?.getAttribute("data-place") ?? nearest?.place;
    return place === undefined ? undefined : Number(place) + (inset?.first ?? 0);
  }

  #hover(place: number | undefined): void {
    if (place === this.#hovered) return;
    this.#hovered = place;
    this.host.redraw();
  }

  readonly #pick = (event: MouseEvent) => {
    const place = this.#dragged ? undefined : this.#pointedAt(event);
    if (place !== undefined) this.select(place);
  };

  readonly #press = (event: PointerEvent) => {
    this.#dragged = false;
    if (this.#view.zoom === 1 || event.button !== 0 || !event.isPrimary) return;
    this.#pressed = this.#pixelOf(event);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };

  readonly #release = () => {
    this.#pressed = undefined;
  };

  readonly #move = (event: PointerEvent) => {
    const at = this.#pixelOf(event);
    const from = this.#pressed;
    const drawn = this.#drawn;
    if (!from || !drawn) {
      if (event.pointerType !== "touch")
        this.#hover(this.#pointedAt(event, HOVER_REACH * this.host.size.font));
      return;
    }
    if (!event.isPrimary || (!this.#dragged && distance(at, from) < SLACK)) return;
    const now = spotOf(at, drawn.layout);
    const before = spotOf(from, drawn.layout);
    const across = before[0] - now[0];
    // A finger that goes up or down scrolls the page, so one that goes sideways follows the curve.
    const rise = drawn.data.scale === "chains" ? 0 : drawn.data.curve.slope === undefined ? -1 : 1;
    this.#show(
      this.#view.panned([
        across,
        event.pointerType === "touch" ? rise * across : before[1] - now[1],
      ]),
    );
    this.#pressed = at;
    this.#dragged = true;
  };

  /** A pinch on a trackpad arrives as the wheel with Ctrl. */
  readonly #wheel = {
    passive: false,
    handleEvent: (event: WheelEvent) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const notches = clamp(-event.deltaY / 60, -1, 1);
      this.#zoomBy(2 ** notches, this.#pixelOf(event));
    },
  };

  readonly #key = (event: KeyboardEvent) => {
    if (!this.#drawn || event.altKey || event.metaKey || event.ctrlKey) return;
    const { dots, selected } = this.#drawn.data;
    const last = dots.length - 1;
    const stride = event.shiftKey ? PAGE_ROWS : 1;
    const steps = { ArrowRight: stride, ArrowUp: stride, ArrowLeft: -stride, ArrowDown: -stride };
    const step = { ...steps, Home: -last, End: last }[event.key];
    const factor = { "+": 2, "=": 2, "-": 0.5, "0": 0 }[event.key];
    if (step !== undefined) this.select(clamp(selected + step, 0, last));
    else if (factor !== undefined) this.#zoomBy(factor);
    else return;
    event.preventDefault();
  };
}

const heightOf = (width: number, em: number) => Math.round(clamp(0.72 * width, 20 * em, 25 * em));

const frameOf = (width: number, em: number) => ({
  left: 2.9 * em,
  top: 1.7 * em,
  right: width - 1.2 * em,
  bottom: heightOf(width, em) - 2.8 * em,
});

const centred = (view: Viewport, [across, up]: Spot) => view.panned([across - 0.5, up - 0.5]);

function spotOf({ x, y }: Pixel, { box }: Layout): Spot {
  return [(x - box.left) / (box.right - box.left), (box.bottom - y) / (box.bottom - box.top)];
}

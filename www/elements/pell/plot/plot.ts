import { html, nothing, svg, type TemplateResult } from "lit-html";
import { drawGrid } from "../../../plot/grid.js";
import { MOST_ZOOM, type Spot, Viewport } from "../../../plot/viewport.js";
import { readCamera } from "../../shared/camera.js";
import { PAGE_ROWS } from "../../shared/pager.js";
import { zoomButton } from "../../shared/zooming.js";
import { button } from "../../shell/button.js";
import type { Host } from "../../shell/figure.js";
import { text } from "../text.js";
import { type CloseUp, closeUpOf } from "./close-up.js";
import { drawScene, ring } from "./drawing.js";
import { distance, isInside, type Layout, layOut, type Pixel } from "./layout.js";
import type { Scene } from "./scene.js";

/** A press that moves further than this many pixels is a drag. */
const SLACK = 5;
/** In ems, how near the pointer must be for a point to be named. */
const HOVER_REACH = 2;

interface Drawn {
  scene: Scene;
  layout: Layout;
  closeUp?: CloseUp;
  width: number;
}

/** Solutions on their curve, to choose among, zoom and pan. A plain wheel or swipe scrolls the page. */
export class Plot {
  readonly #host: Host;
  #view = new Viewport();
  #drawn?: Drawn;
  #hovered?: number;
  #pressed?: Pixel;
  #dragged = false;

  constructor(host: Host) {
    this.#host = host;
  }

  /** As the attribute has it. */
  get camera(): string | null {
    return this.#view.zoom > 1 ? this.#view.setting.join() : null;
  }

  configure(): void {
    if (this.#host.reflected("camera") && this.#host.attribute("camera") === this.camera) return;
    this.#view = new Viewport(this.#host.read("camera", readCamera));
    this.#drawn = undefined;
  }

  /** Shows the whole, as suits a new subject. */
  fit(): void {
    this.#show(new Viewport());
  }

  render(scene: Scene, width: number): TemplateResult {
    const em = this.#host.size.font;
    const height = Math.round(Math.min(Math.max(0.72 * width, 20 * em), 25 * em));
    const layout = this.#layOut(scene, width, height);
    const zoomed = this.#view.zoom > 1;
    const closeUp = zoomed ? undefined : closeUpOf(scene, layout, em);
    this.#drawn = { scene, layout, closeUp, width };
    const hovered = layout.points[this.#hovered ?? -1];
    const tip =
      hovered &&
      svg`${ring(hovered, layout, em, "hover")}
      <text class="tip" text-anchor="end" x=${width - 2} y=${em}>${scene.describe(hovered.place)}</text>`;
    const title = svg`<text class="title" text-anchor="end" x=${width - 2} y=${em}>${scene.title}</text>`;
    const titles: [string, string] = ["x", scene.scale === "chains" ? text.chainAxis : "y"];
    return html`<div class="plot ${zoomed ? "zoomed" : ""}" role="slider" tabindex="0" aria-label=${text.plot}
      aria-valuemin="0" aria-valuemax=${scene.dots.length - 1} aria-valuenow=${scene.selected}
      aria-valuetext=${scene.describe(scene.selected)} @keydown=${this.#key} @click=${this.#pick}
      @pointerdown=${this.#press} @pointermove=${this.#move} @pointerup=${this.#release}
      @pointercancel=${this.#release} @pointerleave=${() => this.#hover(undefined)}
      @wheel=${this.#wheel}><svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
        ${drawGrid(layout.box, layout.x, layout.y, em, titles)} ${drawScene(scene, layout, em)}
        ${closeUp?.drawn} ${tip ?? title}
      </svg></div>`;
  }

  zoomButtons(): TemplateResult {
    const { zoom } = this.#view;
    return html`${zoomButton("out", () => this.#zoomBy(0.5), zoom > 1)}
      ${zoomButton("in", () => this.#zoomBy(2), zoom < MOST_ZOOM)}
      ${zoom > 1 ? button(text.zoomAll, () => this.#showAll()) : nothing}`;
  }

  /** A new selection is brought into view. */
  #layOut(scene: Scene, width: number, height: number): Layout {
    const em = this.#host.size.font;
    const frame = {
      left: 2.9 * em,
      top: 1.7 * em,
      right: width - 1.2 * em,
      bottom: height - 2.8 * em,
    };
    const layout = layOut(scene, frame, em, this.#view);
    const chosen = layout.points[scene.selected];
    const isNew = this.#drawn && scene.selected !== this.#drawn.scene.selected;
    if (!chosen || !isNew || isInside(chosen, layout.box)) return layout;
    this.#centre(spotOf(chosen, layout));
    return layOut(scene, frame, em, this.#view);
  }

  #centre([across, up]: Spot): void {
    this.#view.pan([across - 0.5, up - 0.5]);
    this.#show();
  }

  #show(view = this.#view): void {
    this.#view = view;
    this.#host.reflect({ camera: this.camera });
    this.#host.redraw();
  }

  /** About the pointer, or else the selected point if that is in view. */
  #zoomBy(factor: number, about?: Pixel): void {
    if (!this.#drawn) return;
    const { layout, scene } = this.#drawn;
    const still = about ?? layout.points[scene.selected];
    const spot: Spot = still && isInside(still, layout.box) ? spotOf(still, layout) : [0.5, 0.5];
    this.#view.zoomTo(this.#view.zoom * factor, spot);
    if (about) this.#show();
    else this.#centre(spot);
  }

  #showAll(): void {
    this.fit();
    this.#host.redraw(".plot");
  }

  #pixelOf(event: MouseEvent): Pixel {
    const drawn = (event.currentTarget as Element).getBoundingClientRect();
    // A slide deck may have scaled the page.
    const scale = (this.#drawn?.width ?? drawn.width) / drawn.width;
    return { x: (event.clientX - drawn.left) * scale, y: (event.clientY - drawn.top) * scale };
  }

  #nearest(at: Pixel, reach = Infinity): number | undefined {
    if (!this.#drawn) return undefined;
    const { closeUp } = this.#drawn;
    const inset = closeUp && isInside(at, closeUp.layout.box) ? closeUp : undefined;
    const { points, box } = inset?.layout ?? this.#drawn.layout;
    const near = points.filter((point) => isInside(point, box) && distance(point, at) < reach);
    const [nearest] = near.sort((a, b) => distance(a, at) - distance(b, at));
    return nearest && nearest.place + (inset?.first ?? 0);
  }

  #hover(place: number | undefined): void {
    if (place === this.#hovered) return;
    this.#hovered = place;
    this.#host.redraw();
  }

  readonly #pick = (event: MouseEvent) => {
    const place = this.#dragged ? undefined : this.#nearest(this.#pixelOf(event));
    if (place !== undefined) this.#drawn?.scene.select(place);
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
    const [at, from, drawn] = [this.#pixelOf(event), this.#pressed, this.#drawn];
    if (!from || !drawn) {
      if (event.pointerType !== "touch")
        this.#hover(this.#nearest(at, HOVER_REACH * this.#host.size.font));
      return;
    }
    if (!event.isPrimary || (!this.#dragged && distance(at, from) < SLACK)) return;
    const [now, before] = [spotOf(at, drawn.layout), spotOf(from, drawn.layout)];
    const across = before[0] - now[0];
    // A finger that goes up or down scrolls the page, so one that goes sideways follows the curve.
    const rise =
      drawn.scene.scale === "chains" ? 0 : drawn.scene.curve.slope === undefined ? -1 : 1;
    this.#view.pan([across, event.pointerType === "touch" ? rise * across : before[1] - now[1]]);
    this.#pressed = at;
    this.#dragged = true;
    this.#show();
  };

  /** A pinch on a trackpad arrives as the wheel with Ctrl. */
  readonly #wheel = {
    passive: false,
    handleEvent: (event: WheelEvent) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const notches = Math.min(Math.max(-event.deltaY / 60, -1), 1);
      this.#zoomBy(2 ** notches, this.#pixelOf(event));
    },
  };

  readonly #key = (event: KeyboardEvent) => {
    if (!this.#drawn || event.altKey || event.metaKey || event.ctrlKey) return;
    const { dots, selected, select } = this.#drawn.scene;
    const [last, stride] = [dots.length - 1, event.shiftKey ? PAGE_ROWS : 1];
    const steps = { ArrowRight: stride, ArrowUp: stride, ArrowLeft: -stride, ArrowDown: -stride };
    const step = { ...steps, Home: -last, End: last }[event.key];
    const factor = { "+": 2, "=": 2, "-": 0.5, "0": 0 }[event.key];
    if (step !== undefined) select(Math.min(Math.max(selected + step, 0), last));
    else if (factor !== undefined) this.#zoomBy(factor);
    else return;
    event.preventDefault();
  };
}

function spotOf({ x, y }: Pixel, { box }: Layout): Spot {
  return [(x - box.left) / (box.right - box.left), (box.bottom - y) / (box.bottom - box.top)];
}

import { html, nothing, svg } from "lit-html";
import pixelStyles from "../../../board/pixels.css";
import { paint } from "../../../board/pixels.js";
import { Timeline } from "../../../engine/small.js";
import type { Part } from "../../shell/extra.js";
import type { Host } from "../../shell/figure.js";
import type { Player } from "../player.js";
import { InkReader } from "./inks.js";
import styles from "./picture.css";
import { text } from "./text.js";
import { widthOf } from "./width.js";

/** In ems, as in picture.css. */
const HEIGHT = 14;

/** The space-time picture of the standard solution, with a line at the board's position. */
export class Picture implements Part {
  readonly styles = [pixelStyles, styles];
  readonly #host: Host;
  readonly #player: Player;
  readonly #inks: InkReader;
  readonly #canvas = document.createElement("canvas");
  #solution?: { sides: string; timeline: Timeline };
  /** All that the pixels depend on, as they were last painted. */
  #painted = "";

  constructor(host: Host, player: Player) {
    this.#host = host;
    this.#player = player;
    this.#inks = new InkReader(player);
  }

  render(): unknown {
    const { history, cursor, game } = this.#player;
    const moments = this.#timeline.length + 1;
    const place = history.placeInSolution;
    const x = `${(100 * (history.gapAfter(cursor) + 0.5)) / game.size}%`;
    const line = (y: string) =>
      svg`<svg y=${y}><line x2="100%"/><line class="core" x2="100%"/><circle cx=${x} r="5"/></svg>`;
    return html`<figure class="picture"><div role="img" aria-label=${this.#host.say(text.picture)}
      @pointerdown=${this.#point} @pointermove=${this.#point} @click=${this.#point}>${this.#canvas}
      <svg class="cursor">${place === undefined ? nothing : line(`${(100 * (place + 0.5)) / moments}%`)}</svg></div>
      <figcaption class="muted">${text.caption(moments <= this.#rows, game.size <= widthOf(this.#host))}</figcaption></figure>`;
  }

  rendered(): void {
    const [canvas, timeline, span] = [this.#canvas, this.#timeline, this.#player.game.size];
    const width = Math.min(span, widthOf(this.#host));
    // A height that fitted the moves would give their number away.
    const height = Math.min(
      this.#host.shows("minimum") ? timeline.length + 1 : Infinity,
      this.#rows,
    );
    const inks = this.#inks.of(canvas);
    const wanted = [this.#solution?.sides, width, height, inks].join();
    if (wanted === this.#painted) return;
    this.#painted = wanted;
    Object.assign(canvas, { width, height });
    paint(
      canvas,
      timeline,
      { left: 0, span, first: 0, last: timeline.length, width, height },
      inks,
    );
  }

  get #rows(): number {
    return Math.round(HEIGHT * this.#host.size.font);
  }

  get #timeline(): Timeline {
    const { setup, puzzle } = this.#player.game;
    const sides = `${setup.red} ${setup.blue}`;
    if (this.#solution?.sides !== sides)
      this.#solution = { sides, timeline: Timeline.standard(puzzle) };
    return this.#solution.timeline;
  }

  /** A mouse drags. A finger only taps, so that a swipe still scrolls the page. */
  readonly #point = (event: PointerEvent): void => {
    const drags = event.pointerType === "mouse" && event.buttons === 1;
    if (!drags && event.type !== "click") return;
    const { top, height } = this.#canvas.getBoundingClientRect();
    const player = this.#player;
    if (player.game.watching !== "standard") player.game.watch("standard");
    player.seek(
      Math.max(0, Math.floor(((event.clientY - top) / height) * (player.history.length + 1))),
    );
  };
}

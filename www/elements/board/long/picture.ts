import { html, nothing, svg } from "lit-html";
import { focusAt } from "../../../drawings/board/frame.js";
import pixelStyles from "../../../drawings/board/pixels.css";
import { paint } from "../../../drawings/board/pixels.js";
import type { Timeline } from "../../../engine/core.js";
import { rulebook } from "../../../state/counters.js";
import { longWords } from "../../../words/generated/long.js";
import type { CounterPlayer } from "../../counters/player.js";
import type { Host } from "../../shell/figure.js";
import { InkReader } from "./inks.js";
import styles from "./picture.css";
import { widthOf } from "./width.js";

/** In ems, as in picture.css. */
const HEIGHT = 14;

/** The space-time picture of the standard solution, with a line at the board's position. */
export class Picture {
  readonly styles = [pixelStyles, styles];
  readonly #host: Host;
  readonly #inks: InkReader;
  readonly #canvas = document.createElement("canvas");
  #solution?: { written: string; timeline: Timeline };
  /** All that the pixels depend on, as they were last painted. */
  #painted = "";

  constructor(
    private readonly player: CounterPlayer,
    private readonly marks: () => number[],
  ) {
    this.#host = player.host;
    this.#inks = new InkReader(player);
  }

  render(): unknown {
    const { moves, made } = this.player.place;
    const { setup } = this.player.game;
    const words = longWords(this.#host);
    const moments = this.#timeline.length + 1;
    const isBare = this.#host.figure !== undefined;
    const place = isBare && made === 0 ? undefined : this.#place;
    const mark = (square: number) =>
      svg`<rect part="mark" x="${(100 * (square - 1)) / setup.size}%" width="${100 / setup.size}%" height="100%"/>`;
    const x = `${(100 * (focusAt(moves, made) + 0.5)) / setup.size}%`;
    const line = (y: string) =>
      svg`<svg y=${y}><line x2="100%"/><line class="core" x2="100%"/><circle cx=${x} r="5"/></svg>`;
    return html`<figure class="picture"><div role="img" aria-label=${words.picture} tabindex=${isBare ? 0 : nothing} @keydown=${this.#key}
      @pointerdown=${this.#point} @pointermove=${this.#point} @click=${this.#point}>${this.#canvas}
      <svg class="cursor">${this.marks().map(mark)}${place === undefined ? nothing : line(`${(100 * (place + 0.5)) / moments}%`)}</svg></div>
      <figcaption class="muted" ?hidden=${isBare}>${words.caption({ everyMove: moments <= this.#rows, everySquare: setup.size <= widthOf(this.#host) })}</figcaption></figure>`;
  }

  rendered(): void {
    const canvas = this.#canvas;
    const timeline = this.#timeline;
    const span = this.player.game.setup.size;
    const width = Math.min(span, widthOf(this.#host));
    // A height that fitted the moves would give their number away.
    const height = Math.min(this.#host.shown.fewest ? timeline.length + 1 : Infinity, this.#rows);
    const inks = this.#inks.of(canvas);
    const wanted = [this.#solution?.written, timeline.length, width, height, inks].join();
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

  /** The moves of the solution that lead to the board's position, if any do. */
  get #place(): number | undefined {
    const { game, place } = this.player;
    return game.watched?.kind === "standard" ? place.made : place.moves.placeInSolution(place.made);
  }

  get #rows(): number {
    return Math.round(HEIGHT * this.#host.size.font);
  }

  get #timeline(): Timeline {
    const { setup } = this.player.game;
    const { written } = setup.puzzle;
    // A drawn board's is empty until it has been found.
    if (this.#solution?.written !== written || this.#solution.timeline.length === 0)
      this.#solution = { written, timeline: rulebook.solution(setup) };
    return this.#solution.timeline;
  }

  readonly #key = (event: KeyboardEvent): void => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    this.player.perform({
      type: "watch",
      kind: "standard",
      made: (this.#place ?? 0) + step,
    });
  };

  /** A mouse drags. A finger only taps, so that a swipe still scrolls the page. */
  readonly #point = (event: PointerEvent): void => {
    const drags = event.pointerType === "mouse" && event.buttons === 1;
    if (!drags && event.type !== "click") return;
    const { top, height } = this.#canvas.getBoundingClientRect();
    const made = Math.floor(((event.clientY - top) / height) * (this.#timeline.length + 1));
    this.player.perform({ type: "watch", kind: "standard", made });
  };
}

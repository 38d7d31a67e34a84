import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import pixelStyles from "../../../drawings/board/pixels.css";
import rowZoomStyles from "../../../drawings/board/row-zoom.css";
import { RowZoom } from "../../../drawings/board/row-zoom.js";
import { clamp } from "../../../drawings/clamp.js";
import { readWhole } from "../../../engine/core.js";
import { isLongRow } from "../../../state/counters.js";
import { countsShown, isLocked } from "../../../state/game.js";
import { grouped } from "../../../words/format.js";
import { longWords } from "../../../words/generated/long.js";
import { NumberBox } from "../../controls/text-box.js";
import { zoomButton } from "../../controls/zooming.js";
import type { CounterPlayer } from "../../counters/player.js";
import { numberIn } from "../../player/controls.js";
import type { Host } from "../../shell/figure.js";
import type { BoardAction, BoardState } from "../state.js";
import { InkReader } from "./inks.js";
import { widthOf } from "./width.js";
import styles from "./zoom.css";

/** Close up, a square is this many ems wide, unless too few would then fit. As in row-zoom.css. */
const CLOSEST_EMS = 4;
const FEWEST = 7;
/** Faster than this, in moves a second, single counters are only a flicker. */
const BLUR = 64;
/** The slider's length, and how much a button or a notch of the wheel changes the span. */
const NOTCHES = 100;
const PRESS = 4;
const WHEEL = 1.01;

/** What a long row adds to a board: a window on it, its controls, and a way to any move by number. */
export class Zoom {
  readonly styles = [pixelStyles, rowZoomStyles, styles];
  readonly #goTo: NumberBox;
  readonly #inks: InkReader;
  #window?: RowZoom;
  /** The move in the box, which does not count along while someone is in it. */
  #move = 0;

  constructor(
    private readonly host: Host<BoardState, BoardAction>,
    private readonly player: CounterPlayer,
  ) {
    this.#inks = new InkReader(player);
    this.#goTo = new NumberBox(host, "move", (typed) => this.#jump(typed));
    // A pinch on a trackpad arrives as the wheel with Ctrl.
    const pinch = (event: WheelEvent) => {
      if (!this.#window || !event.ctrlKey) return;
      event.preventDefault();
      this.#scale(WHEEL ** clamp(event.deltaY, -70, 70));
    };
    player.view.element.addEventListener("wheel", pinch, { passive: false });
    player.view.element.addEventListener("click", (event) => {
      if ((event.target as Element).closest(".dense")) this.#closeIn();
    });
  }

  clear(): void {
    this.#goTo.clear();
  }

  render(): unknown {
    const { host } = this;
    const { game, place } = this.player;
    const words = longWords(this.host);
    if (!isLongRow(game.setup)) return nothing;
    const { size } = game.setup;
    const span = this.#span;
    const range = Math.log(size / this.#closest);
    const notch = Math.round((NOTCHES * Math.log(size / span)) / range);
    const slide = (event: Event) =>
      this.#choose(size / Math.exp((range * numberIn(event)) / NOTCHES), numberIn(event) - notch);
    if (!this.#goTo.hasFocus) this.#move = place.made;
    const goTo =
      () => html`<div class="bar go-to" @focusout=${() => host.redraw()}>${this.#goTo.label(words.goTo)}
      ${this.#goTo.input(grouped(host, this.#move), "text")}</div>${this.#goTo.problem()}`;
    return html`<div class="bar far-controls"><div class="bar zoom"><label for="zoom">${words.zoom}</label>
      ${zoomButton(host, "out", () => this.#scale(PRESS), span < size)}
      <input id="zoom" type="range" min="0" max=${NOTCHES} .value=${live(String(notch))}
        aria-valuetext=${span < size ? words.inView({ span, size }) : words.wholeRow} @input=${slide}>
      ${zoomButton(host, "in", () => this.#scale(1 / PRESS), span > this.#closest)}
      </div>${this.#canGoTo ? goTo() : nothing}</div>`;
  }

  /** For the board to draw through, while it is a long row. */
  window(): RowZoom | undefined {
    const { game, place, view } = this.player;
    const { size, state } = this.host;
    if (!isLongRow(game.setup)) {
      this.#window?.remove();
      this.#window = undefined;
      return undefined;
    }
    const width = widthOf(this.host);
    const inks = this.#inks.of(view.element);
    const data = {
      moves: place.moves,
      size: game.setup.size,
      span: this.#span,
      width,
      font: size.font,
      inks,
      voice: this.host,
    };
    this.#window ??= new RowZoom(view, data);
    this.#window.show(data, state.zoom === undefined && game.watched !== undefined);
    return this.#window;
  }

  get #canGoTo(): boolean {
    const { game, place } = this.player;
    const reaches = place.moves.length > 0 || this.#opensSolution;
    return reaches && countsShown(game, this.host.shown).moves && !isLocked(game);
  }

  get #opensSolution(): boolean {
    return !this.player.game.watched && this.host.shown.countedSolution;
  }

  /** A number past the end of a person's own moves means that move of the standard solution. */
  #jump(typed: string): void {
    const { game } = this.player;
    const { moves } = this.player.place;
    const { length } = this.#opensSolution ? game.setup.puzzle.solution() : moves;
    const made = readWhole("at", typed, 0, length);
    this.#move = made;
    this.player.perform(
      made > moves.length ? { type: "watch", kind: "standard", made } : { type: "seek", made },
    );
  }

  get #closest(): number {
    const fitting = Math.ceil(widthOf(this.host) / this.host.size.font / CLOSEST_EMS);
    return clamp(fitting, FEWEST, this.player.game.setup.size - 1);
  }

  /** Until it is chosen, the view draws back for fast play and then returns. */
  get #span(): number {
    const { clock, speed } = this.player;
    const { setup } = this.player.game;
    const isWhole = this.host.figure !== undefined || (clock.playing && speed > BLUR);
    const wanted = this.host.state.zoom ?? (isWhole ? setup.size : 0);
    return clamp(wanted, this.#closest, setup.size);
  }

  /** Stops at the counters round the gap, where they can be tapped. */
  #closeIn(): void {
    this.host.act({ type: "zoom", zoom: this.host.figure ? this.#closest : undefined });
    this.player.seek(this.player.place.made);
  }

  #scale(factor: number): void {
    this.#choose(this.#span * factor, 1 - factor);
  }

  /** The span moves by at least a square, inwards if `inwards` is above zero. */
  #choose(span: number, inwards: number): void {
    const rounded =
      Math.round(span) === this.#span ? this.#span - Math.sign(inwards) : Math.round(span);
    const zoom = clamp(rounded, this.#closest, this.player.game.setup.size);
    this.host.act({ type: "zoom", zoom });
  }
}

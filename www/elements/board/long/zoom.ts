import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import lensStyles from "../../../board/lens.css";
import { ZoomLens } from "../../../board/lens.js";
import pixelStyles from "../../../board/pixels.css";
import { Count, readCount, Timeline } from "../../../engine/small.js";
import { zoomButton } from "../../shared/zooming.js";
import type { Part } from "../../shell/extra.js";
import { Field } from "../../shell/field.js";
import type { Host } from "../../shell/figure.js";
import { grouped } from "../../shell/text.js";
import { numberIn } from "../controls.js";
import type { Player } from "../player.js";
import { showsTally } from "../secrets.js";
import { InkReader } from "./inks.js";
import { text } from "./text.js";
import { widthOf } from "./width.js";
import styles from "./zoom.css";

/** Close up, a square is this many ems wide, unless too few would then fit. As in lens.css. */
const [CLOSEST_EMS, FEWEST] = [4, 7];
/** Faster than this, in moves a second, single counters are only a flicker. */
const BLUR = 64;
/** The slider's length, and how much a button or a notch of the wheel changes the span. */
const [NOTCHES, PRESS, WHEEL] = [100, 4, 1.01];

/** What a long row adds to a board: the lens, its controls, and a way to any move by number. */
export class Zoom implements Part {
  readonly styles = [pixelStyles, lensStyles, styles];
  readonly #host: Host;
  readonly #player: Player;
  readonly #goTo: Field;
  readonly #inks: InkReader;
  #lens?: ZoomLens;
  /** The squares in view. Until it is chosen, the view draws back for fast play and then returns. */
  #chosen?: number;

  constructor(host: Host, player: Player) {
    this.#host = host;
    this.#player = player;
    this.#inks = new InkReader(player);
    this.#goTo = new Field(host, "move", (value) => this.#jump(value));
    // A pinch on a trackpad arrives as the wheel with Ctrl.
    const pinch = (event: WheelEvent) => {
      if (!this.#lens || !event.ctrlKey) return;
      event.preventDefault();
      this.#scale(WHEEL ** Math.max(-70, Math.min(event.deltaY, 70)));
    };
    player.stage.element.addEventListener("wheel", pinch, { passive: false });
    player.stage.element.addEventListener("click", (event) => {
      if ((event.target as Element).closest(".dense")) this.#closeIn();
    });
    this.configure();
  }

  configure(): void {
    this.#chosen = this.#host.read("zoom", (value) => readCount(Count.Zoom, value), this.#chosen);
    this.#goTo.clear();
  }

  render(): unknown {
    const { game, cursor } = this.#player;
    if (!game.isLongRow) return nothing;
    const [span, range] = [this.#span, Math.log(game.size / this.#closest)];
    const notch = Math.round((NOTCHES * Math.log(game.size / span)) / range);
    const slide = (event: Event) =>
      this.#choose(
        game.size / Math.exp((range * numberIn(event)) / NOTCHES),
        numberIn(event) - notch,
      );
    const goTo = () => html`<div class="bar go-to">${this.#goTo.label(text.goTo)}
      ${this.#goTo.input(grouped(cursor), "text")}</div>${this.#goTo.problem()}`;
    return html`<div class="bar far-controls"><div class="bar zoom"><label for="zoom">${text.zoom}</label>
      ${zoomButton("out", () => this.#scale(PRESS), span < game.size)}
      <input id="zoom" type="range" min="0" max=${NOTCHES} .value=${live(String(notch))}
        aria-valuetext=${text.inView(span, game.size)} @input=${slide}>
      ${zoomButton("in", () => this.#scale(1 / PRESS), span > this.#closest)}
      </div>${this.#canGoTo ? goTo() : nothing}</div>`;
  }

  rendered(): void {
    const { game, history, stage } = this.#player;
    const [width, font] = [widthOf(this.#host), this.#host.size.font];
    if (!game.isLongRow) {
      this.#lens?.remove();
      this.#lens = undefined;
      return;
    }
    const inks = this.#inks.of(stage.element);
    const sight = { history, size: game.size, span: this.#span, width, font, inks };
    this.#lens ??= new ZoomLens(stage, sight);
    this.#lens.show(sight, this.#chosen === undefined && game.watching !== undefined);
  }

  get #canGoTo(): boolean {
    const { game } = this.#player;
    const locked = game.watching === "standard" && !this.#host.shows("solution");
    const reaches = game.timeline.length > 0 || this.#opensSolution;
    return reaches && showsTally("count", game, this.#host) && !locked;
  }

  get #opensSolution(): boolean {
    return (
      !this.#player.game.watching && this.#host.shows("solution") && this.#host.shows("minimum")
    );
  }

  /** A number past the end of a person's own moves means that move of the standard solution. */
  #jump(value: string): void {
    const { game, history } = this.#player;
    const move = (this.#opensSolution ? Timeline.standard(game.puzzle) : history).readMoveNumber(
      value,
    );
    if (move > history.length) game.watch("standard");
    this.#player.seek(move);
  }

  get #closest(): number {
    const [width, font] = [widthOf(this.#host), this.#host.size.font];
    return Math.min(
      Math.max(FEWEST, Math.ceil(width / font / CLOSEST_EMS)),
      this.#player.game.size - 1,
    );
  }

  get #span(): number {
    const { game, playback } = this.#player;
    const wanted = this.#chosen ?? (playback.playing && playback.speed > BLUR ? game.size : 0);
    return Math.max(this.#closest, Math.min(wanted, game.size));
  }

  /** Stops at the counters round the gap, where they can be tapped. */
  #closeIn(): void {
    this.#chosen = undefined;
    this.#host.reflect({ zoom: null });
    this.#player.seek(this.#player.cursor);
  }

  #scale(factor: number): void {
    this.#choose(this.#span * factor, 1 - factor);
  }

  /** The span moves by at least a square, inwards if `inwards` is above zero. */
  #choose(span: number, inwards: number): void {
    const rounded =
      Math.round(span) === this.#span ? this.#span - Math.sign(inwards) : Math.round(span);
    this.#chosen = Math.max(this.#closest, Math.min(rounded, this.#player.game.size));
    this.#host.reflect({ zoom: this.#chosen });
    this.#host.redraw();
  }
}

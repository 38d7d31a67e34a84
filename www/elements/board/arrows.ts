import { html, nothing } from "lit-html";
import styles from "../../drawings/board/marks.css";
import { rowPen } from "../../drawings/board/marks.js";
import { problem, typed } from "../../engine/message.js";
import { sentences } from "../../words/format.js";
import { authoringWords } from "../../words/generated/authoring.js";
import type { CounterPlayer } from "../counters/player.js";
import type { Host } from "../shell/figure.js";
import type { BoardState } from "./state.js";

/** An author's arrows between squares. */
export class Arrows {
  readonly styles = [styles];
  /** Their squares count from 0. */
  #arrows: [from: number, to: number][] = [];

  constructor(
    private readonly host: Host<BoardState>,
    private readonly player: CounterPlayer,
  ) {}

  follow(isAuthored: boolean): void {
    const { state, notices } = this.host;
    const { size, drawn } = state.game.setup;
    const holes = drawn?.board.replaceAll("/", "") ?? "";
    const isSquare = (square: number) => square >= 0 && square < size && holes[square] !== "x";
    const words =
      state.arrows?.replace(/\s*(->|[-\u2013>\u2192])\s*/g, "-").match(/[^\s,;]+/g) ?? [];
    this.#arrows = [];
    for (const word of words) {
      const [from = -1, to = -1] =
        word
          .match(/^(\d+)-(\d+)$/)
          ?.slice(1)
          .map((number) => Number(number) - 1) ?? [];
      if (isSquare(from) && isSquare(to) && from !== to) this.#arrows.push([from, to]);
      else if (isAuthored) notices.report(problem("bad_arrow", { text: typed(word), most: size }));
    }
    this.host.redraw();
  }

  draw(first: number): unknown {
    const pen = this.player.layout.pen ?? rowPen(first);
    return this.#arrows.map(([from, to]) => pen.arrow(from, to, "plain"));
  }

  spoken(): unknown {
    const { place, destination } = this.player.layout;
    const words = authoringWords(this.host);
    const said = this.#arrows.map(([from, to]) =>
      words.arrow({ from: place(from), to: destination(to) }),
    );
    return said.length > 0 ? html`<p class="spoken">${sentences(...said)}</p>` : nothing;
  }
}

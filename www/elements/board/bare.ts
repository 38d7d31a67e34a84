import { html, nothing } from "lit-html";
import boardStyles from "../../drawings/board/board.css";
import { drawSquares } from "../../drawings/board/drawing.js";
import type { BoardData } from "../../drawings/board/view.js";
import { problem } from "../../engine/message.js";
import {
  counterGames,
  isGrid,
  isLong,
  isLongRow,
  positionOf,
  SHOWN_WHOLE,
} from "../../state/counters.js";
import { pieceOf } from "../../words/format.js";
import { countersWords } from "../../words/generated/counters.js";
import { CounterPlayer } from "../counters/player.js";
import { valuesOf } from "../counters/values.js";
import cornerStyles from "../player/corner.css";
import { corner } from "../player/corner.js";
import { undoByKeys } from "../player/keys.js";
import type { Definition, Figure, Host } from "../shell/figure.js";
import { LazyPart } from "../shell/lazy-part.js";
import styles from "./bare.css";
import { type BoardAction, type BoardState, model } from "./state.js";

export type BoardHost = Host<BoardState, BoardAction>;

/** The playable board and nothing else. The whole element puts its controls round this. */
export class BareBoard implements Figure<BoardState> {
  readonly styles = [boardStyles, cornerStyles, styles];
  readonly player: CounterPlayer;
  readonly grids;
  readonly zoom;
  readonly #host: BoardHost;

  constructor(host: BoardHost) {
    const player = new CounterPlayer(host, counterGames);
    this.#host = host;
    this.player = player;
    this.grids = new LazyPart(
      host,
      async () => new (await import("./grid/grids.js")).Grids(host, player),
    );
    this.zoom = new LazyPart(
      host,
      async () => new (await import("./long/zoom.js")).Zoom(host, player),
    );
  }

  get grid() {
    return isGrid(this.player.game.setup) ? this.grids.part : undefined;
  }

  get isWaiting(): boolean {
    return isGrid(this.player.game.setup) && !this.grids.part;
  }

  get stage(): unknown {
    return this.isWaiting
      ? html`<div class="stage">${this.grids.waiting()}</div>`
      : (this.grid?.surface ?? this.player.view).element;
  }

  follow(before: BoardState | undefined, isAuthored: boolean): Promise<unknown> {
    const { setup } = this.player.game;
    if (isAuthored) this.player.load(before?.game);
    this.grids.part?.follow();
    return Promise.all([
      isGrid(setup) && this.grids.fetch(isAuthored),
      isLongRow(setup) && this.zoom.fetch(isAuthored),
    ]);
  }

  seen(): void {
    this.player.seen();
  }

  values() {
    return valuesOf(this.player.game, this.#host.shown);
  }

  render(): unknown {
    const { player } = this;
    const button = corner(player, player.outcome !== "playing");
    return html`<div class="bare ${player.hasAutoplayed ? "plays" : ""}" @keydown=${undoByKeys(player)}>${this.stage}${button}</div>`;
  }

  rendered(marks?: BoardData["marks"]): void {
    if (this.isWaiting) return;
    this.player.show(
      { marks, window: this.zoom.part?.window(), surface: this.grid?.surface },
      this.#host.state.marks,
    );
  }
}

/** The position as a word in a sentence. A grid's rows stand side by side. */
const inline = (host: BoardHost): Figure<BoardState> => ({
  styles: [boardStyles, styles],
  values: () => valuesOf(host.state.game, host.shown),
  follow: () =>
    isLong(host.state.game.setup) && host.report(problem("long_inline", { most: SHOWN_WHOLE })),
  render() {
    const [{ game, marks }, words] = [host.state, countersWords(host)];
    if (isLong(game.setup)) return nothing;
    const position = positionOf(game);
    const rows = position.match(new RegExp(`.{${game.setup.sides.at(-1)}}`, "g"))?.join(" ") ?? "";
    const names = [...position].map((letter, square) => {
      const label = words.contents({
        piece: letter === "." ? "gap" : pieceOf(host, letter),
        move: "",
      });
      return marks.includes(square + 1) ? words.marked({ label }) : label;
    });
    return html`<svg class="inline" role="img" aria-label=${words.inline({ squares: names.join(", ") })}
      viewBox="-50 -50 ${100 * rows.length} 100">${drawSquares(rows, host.art, marks)}</svg>`;
  },
});

export default {
  model,
  figure: (host) => (host.figure === "inline" ? inline(host) : new BareBoard(host)),
} satisfies Definition<BoardState, BoardAction>;

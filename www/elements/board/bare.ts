import { html } from "lit-html";
import boardStyles from "../../drawings/board/board.css";
import type { BoardData } from "../../drawings/board/view.js";
import { counterGames, isGrid, isLongRow } from "../../state/counters.js";
import { CounterPlayer } from "../counters/player.js";
import { valuesOf } from "../counters/values.js";
import { corner } from "../player/corner.js";
import { undoByKeys } from "../player/keys.js";
import type { Definition, Figure, Host } from "../shell/figure.js";
import { LazyPart } from "../shell/lazy-part.js";
import styles from "./bare.css";
import { type BoardAction, type BoardState, model } from "./state.js";

export type BoardHost = Host<BoardState, BoardAction>;

/** The playable board and nothing else. The whole element puts its controls round this. */
export class BareBoard implements Figure<BoardState> {
  readonly styles = [boardStyles, styles];
  readonly player: CounterPlayer;
  readonly grids;
  readonly drawn;
  readonly zoom;
  readonly arrows;

  constructor(private readonly host: BoardHost) {
    const player = new CounterPlayer(host, counterGames);
    this.player = player;
    this.grids = new LazyPart(
      host,
      async () => new (await import("./grid/grids.js")).Grids(host, player),
    );
    this.drawn = new LazyPart(
      host,
      async () => new (await import("./drawn/drawn.js")).Drawn(host, player),
    );
    this.zoom = new LazyPart(
      host,
      async () => new (await import("./long/zoom.js")).Zoom(host, player),
    );
    this.arrows = new LazyPart(
      host,
      async () => new (await import("./arrows.js")).Arrows(host, player),
    );
  }

  get grid() {
    return isGrid(this.player.game.setup) ? this.grids.part : undefined;
  }

  get isWaiting(): boolean {
    const { setup } = this.player.game;
    return (isGrid(setup) && !this.grids.part) || (!!setup.drawn && !this.drawn.part);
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
      (setup.drawn || this.drawn.part) &&
        this.drawn.fetch(isAuthored).then((drawn) => drawn?.follow(isAuthored)),
      isLongRow(setup) && this.zoom.fetch(isAuthored),
      (this.host.state.arrows || this.arrows.part) &&
        this.arrows.fetch(isAuthored).then((arrows) => arrows?.follow(isAuthored)),
    ]);
  }

  seen(): void {
    this.player.seen();
  }

  readonly film = async () => (await import("../counters/pictures.js")).filmOf(this.player);

  values() {
    const { game, ending = "" } = this.player;
    return Object.assign(valuesOf(game, this.host.shown), this.drawn.part?.solver.values(), {
      verdict: ending,
    });
  }

  render(): unknown {
    const { player } = this;
    const button = corner(player, player.outcome !== "playing");
    return html`<div class="bare ${player.hasAutoplayed ? "plays" : ""}" role="group" aria-label=${player.layout.summary} @keydown=${undoByKeys(player)}>${this.stage}${button}${this.arrows.part?.spoken()}</div>`;
  }

  rendered(marks?: BoardData["marks"]): void {
    if (this.isWaiting) return;
    const pointed = this.drawn.part?.marks() ?? marks;
    this.player.show(
      {
        marks: (first) => [this.arrows.part?.draw(first), pointed?.(first)],
        window: this.zoom.part?.window(),
        surface: this.grid?.surface,
      },
      this.host.state.marks,
    );
  }
}

export default {
  model,
  figure: (host) => new BareBoard(host),
} satisfies Definition<BoardState, BoardAction>;

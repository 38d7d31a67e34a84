import { html, nothing } from "lit-html";
import { movingAt } from "../../../board/frame.js";
import type { Setting } from "../../../board/grid/surface.js";
import { Count, limitOf, Timeline } from "../../../engine/small.js";
import { runTask } from "../../../engine/tasks.js";
import { progressBar } from "../../shared/progress.js";
import { Query } from "../../shared/query.js";
import { button } from "../../shell/button.js";
import type { Host } from "../../shell/figure.js";
import type { Watching } from "../game.js";
import type { Player } from "../player.js";
import { text } from "./text.js";

/** A shortest solution, found by search and played beside the recipe. */
export class Rival {
  readonly #host: Host;
  readonly #player: Player;
  readonly #query: Query<Timeline>;
  /** The puzzle that the query is about. */
  #puzzle = "";
  /** Whether the recipe has been put on the board for it, and whether a person asked for that. */
  #started = false;
  #pressed = false;
  /** The game as it stood when the search began. */
  #before?: { watching?: Watching; moves: string };

  constructor(host: Host, player: Player) {
    this.#host = host;
    this.#player = player;
    this.#query = new Query(host);
  }

  /** The fewest moves, once a search has found them. */
  get fewest(): number | undefined {
    return this.#puzzle === this.#player.game.puzzle.written
      ? this.#query.answer?.length
      : undefined;
  }

  /** Keeps the search, the board and the attribute in step. */
  follow(): void {
    const { game } = this.#player;
    const changed = this.#puzzle !== game.puzzle.written;
    if (changed) this.#query.forget();
    this.#puzzle = game.puzzle.written;
    const wasWatching =
      this.#started || (this.#query.pending && this.#before?.watching === "standard");
    const isLeft = wasWatching && game.watching !== "standard";
    if (isLeft || (changed && this.#pressed)) this.#close();
    const { answer, pending, failure } = this.#query;
    if (!this.#isWanted) {
      this.#started = false;
      if (pending) this.#query.ask(undefined);
    } else if (answer) this.#start();
    else if (!pending && !failure) this.#search();
    if (this.#host.visible) this.#query.run();
  }

  suspend(): void {
    this.#query.suspend();
  }

  at(playhead: number): Setting["rival"] {
    const { game } = this.#player;
    const shortest = this.#query.answer;
    if (!shortest || !this.fewest || !this.#isWanted || game.watching !== "standard")
      return undefined;
    const moment = Math.min(playhead, shortest.length);
    const frame = {
      position: shortest.excerpt(moment, 0, game.size),
      first: 0,
      moving: movingAt(shortest, moment),
    };
    const progress = text.rivalAt(Math.ceil(moment), shortest.length, game.timeline.length);
    return {
      frame,
      caption: html`<b>${text.shortest(shortest.length)}</b>${this.#host.shows("count") ? progress : nothing}`,
    };
  }

  render(): unknown {
    if (!this.#isOffered) return nothing;
    if (!this.#isSearchable) {
      return this.#player.game.watching === "standard"
        ? html`<p class="muted unsearched">${text.unsearched}</p>`
        : nothing;
    }
    const { pending, progress, failure } = this.#query;
    const toggle = () => {
      if (this.#isWanted && !failure) this.#close();
      else this.#open();
      this.#host.redraw(".compare, .rivalry .cancel");
    };
    const label = this.#started ? text.alone : this.fewest ? text.found : text.compare;
    return html`<div class="bar rivalry">
      ${pending ? progressBar(text.searching, progress, toggle) : button(label, toggle, { class: "compare" })}
      ${this.#query.problem()}</div>`;
  }

  get #isOffered(): boolean {
    return this.#host.shows("solution") && this.#host.shows("minimum");
  }

  get #isSearchable(): boolean {
    return this.#player.game.size <= limitOf(Count.SearchedSquares);
  }

  get #isWanted(): boolean {
    const isAsked =
      this.#host.attribute("shortest") !== null && this.#player.game.setup.grid !== undefined;
    return isAsked && this.#isOffered && this.#isSearchable;
  }

  get #moves(): string {
    const { timeline } = this.#player.game;
    return timeline.written(timeline.length);
  }

  #open(): void {
    this.#pressed = true;
    this.#before = undefined;
    this.#query.failure = undefined;
    this.#host.reflect({ shortest: "" });
  }

  #close(): void {
    [this.#pressed, this.#started] = [false, false];
    this.#host.reflect({ shortest: null });
    this.#host.redraw();
  }

  #search(): void {
    const { puzzle, watching } = this.#player.game;
    this.#before = { watching, moves: this.#moves };
    this.#query.ask(async (options) => {
      const shortest = new Timeline(puzzle);
      for (const from of (await runTask("shortest", [puzzle.written], options)).moves)
        shortest.play(from);
      return shortest;
    });
  }

  #start(): void {
    if (this.#started) return;
    const player = this.#player;
    // Someone who has gone on playing must not have the board taken from under their hand.
    const playedOn =
      this.#before && player.game.watching !== "standard" && this.#before.moves !== this.#moves;
    this.#before = undefined;
    this.#started = true;
    if (playedOn) this.#close();
    else if (this.#pressed) {
      player.watch("standard");
      this.#host.redraw(".toggle");
    } else if (player.game.watching !== "standard") {
      player.game.watch("standard");
      player.seek(0);
    }
    this.#host.redraw();
  }
}

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { runTask } from "../../engine/tasks.js";
import { Reader } from "../../state/attributes.js";
import { isGrid, isWin, type Setup } from "../../state/counters.js";
import { readKept, writeKept } from "../../state/kept.js";
import type { Work } from "../../state/work.js";
import { grouped } from "../../words/format.js";
import { levelsWords } from "../../words/generated/levels.js";
import { playerWords } from "../../words/generated/player.js";
import { button } from "../controls/button.js";
import { Query } from "../controls/query.js";
import { InnerBoard } from "../counters/inner-board.js";
import { storeFor } from "../results/stores.js";
import type { Host } from "../shell/figure.js";
import { goalShown, movesShown } from "./rules-shown.js";
import { writeExtensions } from "./state/extensions.js";
import type { LevelsAction, LevelsState } from "./state/levels.js";

/** A stage that is played: the board, its pictures, and the way back from a dead end. */
export class Level {
  readonly board: InnerBoard;
  readonly #host: Host<LevelsState, LevelsAction>;
  /** The most moves of a stuck game from which it can still be won. */
  readonly #lastChance: Query<number>;

  constructor(host: Host<LevelsState, LevelsAction>) {
    this.#host = host;
    const gamesIn = ({ games = "" }: Work) => readKept(new Reader({ kept: games }));
    this.board = new InnerBoard(host, {
      read: () => gamesIn(storeFor(host.element).peek()),
      change: (edit) =>
        storeFor(host.element).change((work) => ({
          ...work,
          games: writeKept(edit(gamesIn(work))) || undefined,
        })),
    });
    this.#lastChance = new Query(host);
  }

  #outcomeOn(setup: Setup) {
    const moves = this.board.movesOn(setup);
    return moves.length > 0 ? moves.outcome(moves.length) : "playing";
  }

  isWon(setup: Setup): boolean {
    return isWin(this.#outcomeOn(setup));
  }

  follow(setup?: Setup): void {
    const moves = setup && this.#outcomeOn(setup) === "stuck" && this.board.movesOn(setup);
    const game = moves && ([setup.puzzle.written, undefined, moves.written(moves.length)] as const);
    if (!this.#lastChance.isAbout(game)) this.#lastChance.forget();
    if (!game) return;
    this.#lastChance.want(game, async (options) => {
      const { fatal } = await runTask("review", [...game], options);
      return Math.max(0, (fatal?.number ?? 0) - 1);
    });
  }

  /** `next` is the way on. It lies over the pictures of the moves, so that nothing shifts. */
  render(setup: Setup, next: unknown): unknown {
    const host = this.#host;
    const count = html`<p class="count">${playerWords(host).moves} <b>${grouped(host, this.board.movesOn(setup).length)}</b></p>`;
    const pictures = guard([setup.puzzle.written, host.art, host.language], () =>
      movesShown(host, setup),
    );
    const isStuck = this.#outcomeOn(setup) === "stuck";
    const prompt = this.isWon(setup) ? next : isStuck && this.#wayBack(setup);
    return html`<div class="level ${isGrid(setup) ? "rows" : ""}">${goalShown(host, setup)}
      <div class="played" @swap-solved=${() => this.#won(setup)}>${this.board.render(setup)}</div>
      ${pictures}${prompt ? html`<div class="prompt">${prompt}</div>` : nothing}
      <div class="bar under">${this.board.buttons(setup)} ${host.shown.moveCount ? count : nothing}</div></div>`;
  }

  #wayBack(setup: Setup): unknown {
    const [query, words] = [this.#lastChance, levelsWords(this.#host)];
    const rewind = async () => {
      await query.run();
      if (query.answer !== undefined) this.board.seek(setup, query.answer);
    };
    return html`<p class="stuck">${words.stuck}</p>${button(words.rewind, rewind, { icon: "first", class: "primary large" })}${query.problem()}`;
  }

  /** A line's win is entered by its board. */
  #won(setup: Setup): void {
    if (!setup.drawn) return;
    storeFor(this.#host.element).change((work) => ({
      ...work,
      boards: [...new Set(work.boards).add(writeExtensions([setup]))],
    }));
  }
}

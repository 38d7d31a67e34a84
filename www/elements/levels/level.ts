import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { runSearch } from "../../engine/search.js";
import { isGrid, isWin, type Setup } from "../../state/counters.js";
import { parseKept, writeKept } from "../../state/kept.js";
import { withExtra } from "../../state/work.js";
import { grouped } from "../../words/format.js";
import { levelsWords } from "../../words/generated/levels.js";
import { playerWords } from "../../words/generated/player.js";
import { button } from "../controls/button.js";
import { Query } from "../controls/query.js";
import { InnerBoard } from "../counters/inner-board.js";
import { enterMove, type PlayedEvent } from "../results/moves.js";
import type { TurnTaking } from "../results/turn-taking.js";
import type { Host } from "../shell/figure.js";
import { goalShown, movesShown } from "./rules-shown.js";
import { writeExtensions } from "./state/extensions.js";
import type { LevelsAction, LevelsState } from "./state/levels.js";

/** A stage that is played: the board, its pictures, and the way back from a dead end. */
export class Level {
  readonly board: InnerBoard;
  /** The most moves of a stuck game from which it can still be won. */
  readonly #lastChance: Query<number>;

  constructor(
    private readonly host: Host<LevelsState, LevelsAction>,
    private readonly turns: TurnTaking,
  ) {
    this.board = new InnerBoard(host, {
      read: () => parseKept(turns.desk.work.levelGames),
      change: (edit) =>
        turns.desk.change((work) => ({
          ...work,
          levelGames: writeKept(edit(parseKept(work.levelGames))) || undefined,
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
      const { fatal } = await runSearch("review", [...game, "hint"], options);
      return Math.max(0, (fatal?.number ?? 0) - 1);
    });
  }

  /** `next` is the way on. It lies over the pictures of the moves, so that nothing shifts. */
  render(setup: Setup, next: unknown): unknown {
    const { host } = this;
    const count = html`<p class="count">${playerWords(host).moves} <b>${grouped(host, this.board.movesOn(setup).length)}</b></p>`;
    const pictures = guard([setup.puzzle.written, host.art, host.language], () =>
      movesShown(host, setup),
    );
    const isStuck = this.#outcomeOn(setup) === "stuck";
    const prompt = this.isWon(setup) ? next : isStuck && this.#wayBack(setup);
    return html`<div class="level ${isGrid(setup) ? "rows" : ""}">${goalShown(host, setup)}
      <div class="played" @swap-played=${(event: PlayedEvent) => this.#played(setup, event)}>${this.board.render(setup)}</div>
      ${pictures}${prompt ? html`<div class="prompt">${prompt}</div>` : nothing}
      <div class="bar under">${this.board.buttons(setup)} ${host.shown.moveCount ? count : nothing}</div></div>`;
  }

  #wayBack(setup: Setup): unknown {
    const query = this.#lastChance;
    const words = levelsWords(this.host);
    const rewind = async () => {
      await query.run();
      if (query.answer !== undefined) this.board.seek(setup, query.answer);
    };
    return html`<p class="stuck">${words.stuck}</p>${button(words.rewind, rewind, { icon: "first", class: "primary large" })}${query.problem()}`;
  }

  #played(setup: Setup, event: PlayedEvent): void {
    const { desk } = this.turns;
    const { moves, made } = event.detail.own;
    enterMove(event, desk, { mayBeLinked: false, splits: false });
    if (setup.drawn && isWin(moves.outcome(made)))
      desk.change((work) => withExtra(work, writeExtensions([setup]), made));
  }
}

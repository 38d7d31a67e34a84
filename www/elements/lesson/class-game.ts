import { rewritten } from "../../state/attributes.js";
import type { Host } from "../shell/figure.js";
import {
  attributesOf,
  historyOf,
  keptBeside,
  type LessonAction,
  type LessonState,
} from "./state/lesson.js";

/** Or an army, which has the same properties for its game. */
type Board = HTMLElementTagNameMap["swap-board"];

/** Show me is part of a reveal, which is never in a link. */
function gamesOn({ moves, at, helped, solution, history }: Board) {
  const isWatching = solution || !moves;
  const undone = history?.own?.undone;
  const game = rewritten(
    {},
    { moves: moves ?? false, at: !isWatching && (at ?? false), helped, undone },
  );
  return { game, kept: history?.kept ?? [] };
}

/** Keeps the lesson's state and the class's own board in step. */
export class ClassGame {
  /** The board, and the games that it and the lesson last both had. */
  #agreed?: { board: Board; games: string };

  constructor(private readonly host: Host<LessonState, LessonAction>) {
    host.root.addEventListener("swap-change", ({ target }) => this.#takeUp(target));
  }

  /** Call after each drawing. */
  handOver(): void {
    const { state, root } = this.host;
    const board = root.querySelector<Board>(".own");
    const wanted = { game: state.game, kept: keptBeside(state) };
    const games = JSON.stringify(wanted);
    if (!board || (board === this.#agreed?.board && games === this.#agreed.games)) return;
    this.#agreed = { board, games };
    Object.assign(board, attributesOf(state.game));
    board.solution = false;
    board.history = { ...historyOf(wanted), played: true };
  }

  #takeUp(target: EventTarget | null): void {
    if (!this.#agreed || target !== this.#agreed.board) return;
    const found = gamesOn(this.#agreed.board);
    if (JSON.stringify(found) === this.#agreed.games) return;
    this.#agreed.games = JSON.stringify(found);
    this.host.act({ type: "played", ...found });
  }
}

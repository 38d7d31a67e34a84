import { type Attributes, rewritten } from "../../state/attributes.js";
import { parseKept, writeKept } from "../../state/kept.js";
import type { Host } from "../shell/figure.js";
import { GAME, keptBeside, type LessonAction, type LessonState } from "./state/lesson.js";

const SHARED = [...GAME, "kept"];

/** Show me is part of a reveal, which is never in a link. */
function gameOn(board: Element): Attributes {
  const values = SHARED.map((name) => [name, board.getAttribute(name) || board.hasAttribute(name)]);
  const isWatching = board.hasAttribute("solution") || !board.hasAttribute("moves");
  return rewritten(
    {},
    { ...Object.fromEntries(values), ...(isWatching && { at: false, played: false }) },
  );
}

/** Keeps the lesson's state and the class's own board in step, through that board's attributes. */
export class ClassGame {
  readonly #host: Host<LessonState, LessonAction>;
  readonly #changes = new MutationObserver(() => this.#takeUp());
  #board?: Element;

  constructor(host: Host<LessonState, LessonAction>) {
    this.#host = host;
  }

  /** Call after each drawing. */
  handOver(): void {
    const { state, root } = this.#host;
    // The board's own changes come first.
    if (this.#changes.takeRecords().length > 0 && this.#board?.isConnected)
      return void this.#takeUp();
    this.#board = root.querySelector(".own") ?? undefined;
    this.#changes.disconnect();
    if (!this.#board) return;
    const wanted = rewritten(state.game, { kept: writeKept(keptBeside(state)) });
    const isSame = SHARED.every(
      (name) => wanted[name] === (this.#board && gameOn(this.#board))?.[name],
    );
    for (const name of isSame ? [] : SHARED) {
      if (name in wanted) this.#board.setAttribute(name, wanted[name] ?? "");
      else this.#board.removeAttribute(name);
    }
    this.#changes.observe(this.#board, { attributeFilter: SHARED });
  }

  #takeUp(): void {
    if (!this.#board) return;
    const { kept = "", ...game } = gameOn(this.#board);
    this.#host.act({ type: "played", game, kept: parseKept(kept) });
  }
}

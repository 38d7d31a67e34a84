import { gameOf } from "../shell/following.js";
import { shells } from "../shell/shell.js";

const isPersons = (figure: Element) => gameOf(shells.get(figure)?.state)?.isPersons;

/** A reader may make moves of their own on a game that a slider scrubs. The slider then goes back to the author's. */
export class AuthorsGame {
  /** Each figure's `moves`, when it last stood at a move of the author's choosing. */
  readonly #moves = new WeakMap<Element, string | null>();

  note(figure: Element): void {
    if (!isPersons(figure) && figure.hasAttribute("at"))
      this.#moves.set(figure, figure.getAttribute("moves"));
  }

  /** Says whether it had to. */
  resume(figure: Element): boolean {
    const moves = this.#moves.get(figure);
    if (moves === undefined || !isPersons(figure)) return false;
    Object.assign(figure, { moves, at: 0, helped: false, solution: false, history: null });
    shells.get(figure)?.readChanges();
    return true;
  }
}

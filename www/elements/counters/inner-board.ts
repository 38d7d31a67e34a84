import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Timeline } from "../../engine/core.js";
import { counterGames, rulebook, type Setup } from "../../state/counters.js";
import { agree, type Kept, keep, without } from "../../state/kept.js";
import { playerWords } from "../../words/generated/player.js";
import { shellWords } from "../../words/generated/shell.js";
import { button } from "../controls/button.js";
import { hiding } from "../controls/opened.js";
import type { Host } from "../shell/figure.js";

/** Where the games are kept, each as its puzzle's attributes and `moves`. */
export interface Shelf {
  read(): Kept;
  change(edit: (kept: Kept) => Kept): void;
}

const entryIn = (kept: Kept, setup: Setup) =>
  kept.find((entry) => agree(rulebook.puzzle, entry, rulebook.write(setup)));

type Board = HTMLElementTagNameMap["swap-board"];

/** A bare board inside another element, which keeps the game on each puzzle and has the buttons. */
export class InnerBoard {
  #setup?: Setup;
  /** The board, and the moves that it last had. */
  #agreed?: { board: Board; written: string };

  constructor(
    private readonly host: Host,
    private readonly shelf: Shelf,
  ) {}

  /** Those that have been made. */
  movesOn(setup: Setup): Timeline {
    return counterGames.replay(setup, entryIn(this.shelf.read(), setup)?.moves).moves;
  }

  seek(setup: Setup, made: number): void {
    this.#keep(setup, this.movesOn(setup).written(made));
  }

  /** Adds written moves, as far as they are legal. */
  play(setup: Setup, written: string): void {
    const before = this.movesOn(setup);
    const { moves } = before.continued(before.length, written);
    this.#keep(setup, moves.written(moves.length));
  }

  #keep(setup: Setup, moves: string): void {
    this.shelf.change((kept) => {
      const others = without(kept, entryIn(kept, setup));
      return moves ? keep(others, { ...rulebook.write(setup), moves }) : others;
    });
  }

  render(setup: Setup): unknown {
    const { host } = this;
    const { red, blue, board, goal, hop } = rulebook.write(setup);
    this.#setup = setup;
    return keyed(
      setup.puzzle.written,
      html`<swap-board figure="board" red=${red || nothing} blue=${blue || nothing} board=${board ?? nothing} goal=${goal ?? nothing}
        hop=${hop ?? nothing} rules=${setup.rules} pieces=${host.pieces} hide=${hiding(host, "minimum solution hints")}
        @swap-change=${({ target }: Event) => this.#takeUp(setup, target as Board)}></swap-board>`,
    );
  }

  buttons(setup: Setup): unknown {
    const { length } = this.movesOn(setup);
    const back = (label: string, icon: "undo" | "again", made: number) =>
      button(label, () => this.seek(setup, made), { icon, enabled: length > 0 });
    return [
      back(playerWords(this.host).undo, "undo", length - 1),
      back(shellWords(this.host).again, "again", 0),
    ];
  }

  /** Call after each drawing. */
  rendered(): void {
    const board = this.host.root.querySelector("swap-board");
    const agreed = this.#agreed;
    if (!board || !this.#setup) return;
    const moves = this.movesOn(this.#setup);
    const written = moves.written(moves.length);
    if (agreed?.board === board && agreed.written === written) return;
    // Going back along the board's own list shows the move being taken back.
    const goesBack = board.moves && `${board.moves}.`.startsWith(written && `${written}.`);
    Object.assign(board, goesBack ? { at: moves.length } : { moves: written || null, at: null });
    this.#agreed = { board, written };
  }

  #takeUp(setup: Setup, board: Board): void {
    const { moves } = counterGames.replay(setup, `${board.moves ?? ""}`);
    const written = moves.written(Number(board.at ?? moves.length));
    if (this.#agreed?.board !== board || this.#agreed.written === written) return;
    this.#agreed = { board, written };
    this.#keep(setup, written);
  }
}

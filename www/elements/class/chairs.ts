import { html, nothing } from "lit-html";
import { lineOf } from "../../state/counters.js";
import { classWords } from "../../words/generated/class.js";
import { piecesMenu } from "../controls/menus.js";
import { InnerBoard } from "../counters/inner-board.js";
import { type ClassHost, sizeChoice } from "./sizes.js";

const SIZES = [1, 2, 3, 4, 5];

/** Act it out: the row of chairs in large, and a count of the moves. */
export class Chairs {
  readonly #board: InnerBoard;

  constructor(private readonly host: ClassHost) {
    this.#board = new InnerBoard(host, {
      read: () => host.state.kept,
      change: (edit) => host.act({ kept: edit(host.state.kept) }),
    });
  }

  get #setup() {
    const { size, rules } = this.host.state;
    return lineOf(size, size, rules);
  }

  /** The clicker makes the next move while the game is on a standard solution, and takes any move back. Says whether it did. */
  step(by: 1 | -1): boolean {
    const setup = this.#setup;
    const { length } = this.#board.movesOn(setup);
    if (by < 0) this.#board.seek(setup, Math.max(0, length - 1));
    else if (this.host.shown.solution) this.#board.play(setup, "~1");
    return this.#board.movesOn(setup).length !== length;
  }

  render(): unknown {
    const { host } = this;
    const setup = this.#setup;
    const words = classWords(this.host);
    const moves = this.#board.movesOn(setup);
    const outcome = moves.outcome(moves.length);
    const chairs = Array.from(
      { length: setup.size },
      (_, place) => html`<span>${place + 1}</span>`,
    );
    const says =
      outcome === "playing" ? words.tapMover : outcome === "stuck" ? words.stuck : words.swapped;
    return html`<h2>${says}</h2>
      <div class="chairs" .style=${`--chairs:${setup.size}`}>${this.#board.render(setup)}<p aria-hidden="true">${chairs}</p></div>
      ${host.shown.moveCount ? html`<p class="made">${words.made({ moves: moves.length })}</p>` : nothing}`;
  }

  controls(): unknown {
    const offersPieces = this.host.shown.settings && !this.host.state.projector;
    return [
      sizeChoice(this.host, SIZES),
      this.#board.buttons(this.#setup),
      offersPieces ? piecesMenu(this.host) : nothing,
    ];
  }

  rendered(): void {
    this.#board.rendered();
  }
}

import { html, nothing } from "lit-html";
import { drawnOf, type Setup } from "../../../state/counters.js";
import { drawnWords } from "../../../words/generated/drawn.js";
import { button } from "../../controls/button.js";
import numberStyles from "../../controls/numbers.css";
import { TextBox } from "../../controls/text-box.js";
import type { CounterPlayer } from "../../counters/player.js";
import { typedSetup } from "../../counters/typed.js";
import { FOCUSED_SQUARE } from "../../player/controls.js";
import { undoByKeys } from "../../player/keys.js";
import type { Host } from "../../shell/figure.js";
import type { BoardState } from "../state.js";
import { Census } from "./census.js";
import { Editor } from "./editor.js";
import styles from "./extras.css";
import { needsGoal, sketchOf, usualGoal } from "./sketch.js";
import type { Solver } from "./solver.js";

/** A typed board keeps a goal of its own if that still fits. One with no half turn gets the editor's goal. */
function retyped(typed: string, setup: Setup): Setup {
  const aimedAt = (goal: string) => drawnOf(typed, goal, setup.drawn?.hop, setup.rules);
  const board = aimedAt(typed).puzzle.start();
  const { hasOwnGoal } = sketchOf(setup.puzzle.start(), setup.puzzle.goal());
  const goal = hasOwnGoal ? setup.drawn?.goal : undefined;
  for (const read of [() => goal && aimedAt(goal), () => typedSetup(typed, setup)]) {
    try {
      const fitting = read();
      if (fitting) return fitting;
    } catch {
      // The board itself has been read, so it is the goal that does not fit.
    }
  }
  const columns = `${board}/`.indexOf("/");
  return aimedAt(usualGoal([...board.replaceAll("/", "")], columns).join(""));
}

/** What the whole element adds to a drawn board: its fewest moves, the editor, and its census. */
export class Extras {
  readonly styles;
  readonly #editor: Editor;
  readonly #census: Census;
  readonly #boxes: Record<"board" | "goal", TextBox>;
  #isOpen = false;

  constructor(
    private readonly host: Host<BoardState>,
    private readonly player: CounterPlayer,
  ) {
    this.#editor = new Editor(player);
    this.#census = new Census(player);
    this.styles = [numberStyles, ...this.#editor.styles, styles];
    const box = (name: string, accept: (typed: string) => void) =>
      new TextBox(host, name, accept, { lineEnd: "/" });
    this.#boxes = {
      board: box("board", (typed) => player.turnTo(retyped(typed, player.game.setup))),
      goal: box("goal", (typed) => {
        const { puzzle, drawn, rules } = player.game.setup;
        player.turnTo(drawnOf(puzzle.start(), typed.trim() || undefined, drawn?.hop, rules));
      }),
    };
  }

  get isEditing(): boolean {
    return this.#isOpen && this.host.shown.settings;
  }

  follow(): void {
    this.#isOpen &&= !!this.player.game.setup.drawn;
    this.#census.follow();
  }

  clear(): void {
    for (const box of Object.values(this.#boxes)) box.clear();
  }

  /** For the settings. */
  boxes(): unknown {
    const { puzzle } = this.player.game.setup;
    const words = drawnWords(this.host);
    return [
      this.#boxes.board.row(words.board, puzzle.start()),
      this.#boxes.goal.row(words.goal, puzzle.goal()),
      needsGoal(sketchOf(puzzle.start(), puzzle.goal()))
        ? html`<p class="muted">${words.noSwap}</p>`
        : nothing,
    ];
  }

  editor(solver: Solver): unknown {
    return html`<div class="editor" @keydown=${undoByKeys(this.#editor)}>${this.status(solver)} ${this.#editor.render()}</div>`;
  }

  census(): unknown {
    return this.#census.render();
  }

  rendered(): void {
    if (this.isEditing) this.#editor.rendered();
  }

  /** It stands in the same place over the board and over the editor. */
  status(solver: Solver): unknown {
    const { host } = this;
    const words = drawnWords(this.host);
    const toggle = () => {
      this.#isOpen = !this.#isOpen;
      this.#editor.easel.reset();
      this.player.perform({ type: "stopWatching" }, "setup");
      host.redraw(FOCUSED_SQUARE);
    };
    const other = button(this.#isOpen ? words.play : words.edit, toggle, {
      class: this.#isOpen ? "primary" : undefined,
    });
    return html`<div class="bar status"><div class="fewest" role="status">${solver.status()}</div>${host.shown.settings ? other : nothing}</div>`;
  }
}

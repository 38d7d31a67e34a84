import { html } from "lit-html";
import markStyles from "../../../drawings/board/marks.css";
import { rowPen } from "../../../drawings/board/marks.js";
import { drawGrid } from "../../../drawings/grid/drawing.js";
import { Geometry } from "../../../drawings/grid/geometry.js";
import type { Timeline } from "../../../engine/core.js";
import { isGrid } from "../../../state/counters.js";
import type { Place } from "../../../state/game.js";
import { pieceOf, sentences } from "../../../words/format.js";
import { drawnWords } from "../../../words/generated/drawn.js";
import { rulesWords } from "../../../words/generated/rules.js";
import type { Layout } from "../../counters/layout.js";
import type { CounterPlayer } from "../../counters/player.js";
import type { Host } from "../../shell/figure.js";
import type { BoardState } from "../state.js";
import styles from "./drawn.css";
import { Solver } from "./solver.js";

/** In ems: a square of the goal's picture, unless that would then be wider than the second. */
const GOAL_SQUARE = 1.25;
const GOAL_WIDTH = 13;

/** All that a board needs to be a drawn one: its solution, its words, and a counter's choice of gaps. */
export class Drawn {
  readonly styles = [markStyles, styles];
  readonly solver: Solver;
  /** A counter that has been asked where to go, and the position in which it was. */
  #asked?: Place<Timeline> & { from: number; question: string };
  /** The puzzle, as written, whose solution was asked for before there was one. */
  #awaited?: string;

  constructor(
    private readonly host: Host<BoardState>,
    private readonly player: CounterPlayer,
  ) {
    this.solver = new Solver(host, () => {
      const { setup, watched } = player.game;
      if (watched && this.#awaited === setup.puzzle.written) player.watch();
      this.#awaited = undefined;
    });
    host.root.addEventListener("keydown", (event) => {
      if ((event as KeyboardEvent).key === "Escape" && this.#choices.length > 0)
        this.#dropQuestion();
    });
    player.drawn = this;
  }

  follow(isAuthored: boolean): unknown {
    const { watched, autoplay, setup } = this.player.game;
    const isEmpty = watched?.kind === "standard" && watched.moves.length === 0;
    const solved = this.solver.follow();
    if (!isAuthored) this.#awaited = isEmpty && !autoplay ? setup.puzzle.written : undefined;
    if (!isAuthored && this.#awaited) this.solver.resume();
    // A board can be played while it is being solved.
    return isEmpty && solved;
  }

  /** What a counter with a choice is asking, if one is. */
  get question(): string | undefined {
    return this.#choices.length > 0 ? this.#asked?.question : undefined;
  }

  get #choices() {
    const asked = this.#asked;
    const { place, legal } = this.player;
    const isCurrent = asked?.moves === place.moves && asked.made === place.made;
    return isCurrent ? legal.filter(({ from }) => from === asked.from) : [];
  }

  takes(square: number, dragged: number, to?: number): boolean {
    const { player } = this;
    const moves = player.legal.filter(({ from }) => from === square);
    const move =
      this.#choices.find((move) => move.to === square) ?? moves.find((move) => move.to === to);
    const wasAsked = this.#choices[0]?.from === square;
    this.#asked = undefined;
    if (move)
      player.play(`${move.from + 1}-${move.to + 1}`, {
        dragged,
        helped: player.hinted?.() === move.from,
      });
    else if (wasAsked) this.#dropQuestion();
    else if (moves.length > 1)
      this.#ask(
        square,
        moves.map(({ to }) => player.layout.place(to)),
      );
    return !!move || moves.length > 1;
  }

  #ask(from: number, places: string[]): void {
    const { player } = this;
    const words = drawnWords(this.host);
    const { moves, made } = player.place;
    const question = words.which({ piece: pieceOf(this.host, moves.excerpt(made, from, 1)) });
    player.seek(made);
    this.#asked = { moves, made, from, question };
    this.host.notices.announce(sentences(question, words.choices({ places: places.join("; ") })));
  }

  #dropQuestion(): void {
    this.#asked = undefined;
    this.host.redraw();
  }

  marks(): ((first: number) => unknown) | undefined {
    const choices = this.#choices;
    if (choices.length === 0) return undefined;
    return (first) => {
      const pen = this.player.layout.pen ?? rowPen(first);
      return choices.map(({ from, to }) => [
        pen.outline(to, to, "good"),
        pen.arrow(from, to, "good"),
      ]);
    };
  }

  reworded(layout: Layout): Layout {
    const { setup } = this.player.game;
    if (!setup.drawn) return layout;
    const words = drawnWords(this.host);
    const { hop = 1, goal } = setup.drawn;
    const { found } = this.solver;
    return {
      ...layout,
      restriction: sentences(hop > 1 && words.longHop({ hop }), layout.restriction),
      summary: words.summary({ rules: rulesWords(this.host)[setup.rules].word }),
      solution: found ? (found.shortest ? words.watching : words.watchingBest) : "",
      fromUsualStart: words.fromUsualStart,
      miniature: (position) => this.#miniature(position),
      verdict: () => this.#verdict(),
      words: { gapAt: words.gapAt, ...(goal && words.reached) },
    };
  }

  #miniature(rows: string): unknown {
    const { setup } = this.player.game;
    const position = rows.replaceAll("/", "");
    const geometry = new Geometry(isGrid(setup) ? setup.sides : [1, setup.size], position);
    const width = Math.min(
      GOAL_SQUARE * geometry.columns,
      GOAL_WIDTH,
      (GOAL_WIDTH * geometry.columns) / geometry.rows / 3,
    );
    return html`<span class="drawn-goal" .style=${`width:${width}em`}>${drawGrid(geometry, { position, first: 0 }, { art: this.host.art })}</span>`;
  }

  #verdict(): string {
    const { game, place } = this.player;
    const { found } = this.solver;
    const words = drawnWords(this.host);
    if (!found || (game.setup.start && game.watched?.kind !== "standard")) return "";
    if (place.made === found.lowerBound) return words.isFewest;
    return place.made > found.length ? words.canBeFewer(found) : words.mayBeFewer(found);
  }
}

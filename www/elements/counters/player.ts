import { focusAt, isHop, type Move } from "../../drawings/board/frame.js";
import { type BoardData, BoardView } from "../../drawings/board/view.js";
import type { Timeline } from "../../engine/core.js";
import { isLong, isWin, obstacle, type Setup } from "../../state/counters.js";
import { countsShown } from "../../state/game.js";
import { pieceOf, sentences } from "../../words/format.js";
import { countersWords } from "../../words/generated/counters.js";
import { rulesWords } from "../../words/generated/rules.js";
import { type GameEvent, Player } from "../player/player.js";
import { eventsSince } from "./events.js";
import { type Layout, lineLayout } from "./layout.js";
import { enterResult } from "./result.js";

/** The player for counters, with its board. What it says leaves out whatever is hidden. */
export class CounterPlayer extends Player<Setup, Timeline> {
  readonly view = new BoardView();
  /** A grid's, from code that is loaded only for grids. */
  gridLayout?: () => Layout | undefined;
  /** A drawn board's part. It may reword the layout, and take a square that needs more than one tap. */
  drawn?: {
    reworded(layout: Layout): Layout;
    takes(square: number, dragged: number, to?: number): boolean;
  };
  /** The square that the coach is pointing at, if it is. */
  hinted?: () => number | undefined;

  get layout(): Layout {
    const layout = this.gridLayout?.() ?? lineLayout(this.host, this.game.setup);
    return this.drawn?.reworded(layout) ?? layout;
  }

  get outcome() {
    return this.place.moves.outcome(this.place.made);
  }

  get isWon(): boolean {
    return isWin(this.outcome);
  }

  /** Undefined while the game is still going. */
  get ending(): string | undefined {
    const { game, host, outcome } = this;
    const { made, moves } = this.place;
    if (outcome === "playing") return undefined;
    const words = { ...countersWords(host), ...this.layout.words };
    if (outcome === "stuck") return made > 0 ? words.stuck : words.stuckAtStart;
    if (made === 0) return words.solvedAtStart;
    const helped = game.helped && !game.watched;
    const solved = countsShown(game, host.shown).moves
      ? words.solvedIn({ moves: made, helped })
      : words.solved({ helped });
    if (!host.shown.fewest) return solved;
    if (outcome === "solved") return sentences(solved, this.layout.verdict?.());
    return sentences(
      solved,
      outcome === "fewest" ? words.fewest : words.notFewest({ minimum: moves.minimum ?? 0 }),
    );
  }

  describe(what: "move" | "place" | "watched" | "setup"): string {
    const { game, host, layout } = this;
    const { made, moves } = this.place;
    const words = { ...countersWords(host), ...layout.words };
    if (what === "setup") return layout.summary;
    if (what === "watched") {
      const { kind = "own" } = game.watched ?? {};
      if (kind === "standard" && game.setup.start) return layout.fromUsualStart;
      return sentences(
        kind === "standard" ? layout.solution : words.watching[kind],
        words.takeOver,
      );
    }
    const progress =
      this.ending ?? (countsShown(game, host.shown).moves && words.moveNumber({ made }));
    if (what === "place" || made === 0)
      return sentences(words.gapAt({ place: layout.place(focusAt(moves, made)) }), progress);
    return sentences(words.moved(this.told(moves.move(made), made - 1)), progress);
  }

  /** What a message needs of a move, from the position after `made` others. */
  told(move: Move, made: number) {
    const piece = pieceOf(this.host, this.place.moves.excerpt(made, move.from, 1));
    return {
      piece,
      hops: isHop(move),
      from: this.layout.place(move.from),
      to: this.layout.destination(move.to),
    };
  }

  eventsSince(since: number): GameEvent[] {
    return eventsSince(since, this.game.setup, this.place);
  }

  override played(): void {
    enterResult(this.host, this.game);
    if (!this.isWon) return;
    this.view.cheer();
    const isKnownToBeSlow = this.host.shown.fewest && this.outcome === "more";
    if (!isKnownToBeSlow) this.celebrate();
  }

  override seen(): void {
    this.view.refocus();
    super.seen();
  }

  get legal(): Move[] {
    return this.place.moves.legalMoves(this.place.made);
  }

  choose(square: number, dragged = 0, to?: number): void {
    if (this.drawn?.takes(square, dragged, to)) return;
    const helped = this.hinted?.() === square;
    if (this.legal.some(({ from }) => from === square))
      return void this.play(`${square + 1}`, { dragged, helped });
    // The second half of a double tap finds the square that the first has just emptied.
    if (
      this.playhead.now < this.place.made &&
      square === focusAt(this.place.moves, this.place.made)
    )
      return;
    this.object(this.#whyNot(square));
    this.view.shake(square);
  }

  #whyNot(square: number): string {
    const { reason, details } = obstacle(this.game.setup, this.place, square);
    const { problems } = countersWords(this.host);
    const message = problems[reason as keyof typeof problems];
    if (typeof message === "string") return message;
    const piece = pieceOf(this.host, details.piece.colour);
    return message({ ...details, piece, rules: rulesWords(this.host)[details.rules.rules].word });
  }

  /** Draws the board, with whatever its element adds. */
  show(additions: Pick<BoardData, "marks" | "window" | "surface">, marked: number[] = []): void {
    const { host, layout, legal, playhead } = this;
    const { setup } = this.game;
    const contents = (square: number, colour: string) => {
      const move = legal.find(({ from }) => from === square);
      const piece = colour === "." ? "gap" : pieceOf(host, colour);
      return countersWords(host).contents({
        piece,
        move: move ? (isHop(move) ? "hop" : "slide") : "",
      });
    };
    this.view.show({
      ...this.place,
      ...additions,
      playhead,
      name: layout.name,
      art: host.art,
      size: setup.size,
      isLong: isLong(setup),
      isWon: this.isWon,
      legal,
      highlights: (first) => marked.map((square) => layout.highlight(square - 1, first)),
      label(square, colour) {
        const label = layout.label(square, contents(square, colour));
        return marked.includes(square + 1) ? countersWords(host).marked({ label }) : label;
      },
      choose: (...choice) => this.choose(...choice),
    });
  }
}

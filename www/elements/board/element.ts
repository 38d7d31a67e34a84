import { html, nothing, type TemplateResult } from "lit-html";
import panningStyles from "../../drawings/board/panning.css";
import { Panning } from "../../drawings/board/panning.js";
import { Count, limitOf } from "../../engine/core.js";
import { counterGames, isGrid, isLine, isLong, lineOf } from "../../state/counters.js";
import { sentences } from "../../words/format.js";
import { boardWords } from "../../words/generated/board.js";
import { button } from "../controls/button.js";
import type { CounterPlayer } from "../counters/player.js";
import { Settings } from "../counters/settings.js";
import { controls } from "../player/controls.js";
import { undoByKeys } from "../player/keys.js";
import playerStyles from "../player/player.css";
import type { Definition, Figure } from "../shell/figure.js";
import { LazyPart } from "../shell/lazy-part.js";
import { BareBoard, type BoardHost } from "./bare.js";
import { FamilyFold } from "./family/fold.js";
import { type BoardAction, type BoardState, model } from "./state.js";
import { notation, tally } from "./tally.js";
import styles from "./whole.css";

/** `<swap-board>`: a line, a grid or a drawn board to play or watch. */
class BoardFigure implements Figure<BoardState> {
  readonly styles;
  readonly #bare: BareBoard;
  readonly #player: CounterPlayer;
  readonly #settings: Settings;
  readonly #family: FamilyFold;
  readonly #coach;
  readonly #picture;
  readonly #extras;
  #hasControls = false;

  constructor(private readonly host: BoardHost) {
    this.#bare = new BareBoard(host);
    const { player } = this.#bare;
    this.styles = [...this.#bare.styles, panningStyles, playerStyles, styles];
    player.view.panning = new Panning(player.view.element);
    this.#player = player;
    this.#settings = new Settings(player, {
      most: limitOf(Count.Red),
      hasStart: true,
      picture: {
        isOn: () => host.state.picture,
        toggle: () => host.act({ type: "picture", on: !host.state.picture }),
      },
    });
    this.#family = new FamilyFold(player);
    this.#coach = new LazyPart(
      host,
      async () => new (await import("./coach/coach.js")).Coach(player),
    );
    this.#extras = new LazyPart(
      host,
      async () => new (await import("./drawn/extras.js")).Extras(host, player),
    );
    this.#picture = new LazyPart(
      host,
      async () => new (await import("./long/picture.js")).Picture(player, () => host.state.marks),
    );
  }

  follow(before: BoardState | undefined, isAuthored: boolean): unknown {
    const player = this.#player;
    const { setup, watched, own } = player.game;
    const drawn = this.#bare.follow(before, isAuthored);
    if (before && !counterGames.isSame(before.game.setup, setup)) {
      for (const typed of [this.#settings, this.#bare.zoom.part, this.#extras.part]) typed?.clear();
    }
    this.#coach.part?.follow();
    this.#extras.part?.follow();
    this.#family.follow();
    // The game is over by then, so this interrupts nothing.
    if (!watched && own.made > 0 && player.outcome === "stuck" && this.host.shown.coach) {
      this.#coach.fetch().then((coach) => coach?.explainDeadEnd());
    }
    const afresh = isAuthored || before?.picture !== this.host.state.picture;
    return Promise.all([
      drawn,
      setup.drawn && this.#extras.fetch(isAuthored),
      this.#isPictured && this.#picture.fetch(afresh),
    ]);
  }

  seen(): void {
    this.#bare.seen();
  }

  readonly film = () => this.#bare.film();

  values() {
    return this.#bare.values();
  }

  render(): unknown {
    const { shown } = this.host;
    const player = this.#player;
    const { grid, stage, zoom, isWaiting } = this.#bare;
    // Once there are controls they stay, as one of them may have asked for what is on its way.
    if (isWaiting && !this.#hasControls) return stage;
    this.#hasControls = true;
    const solver = this.#drawn?.solver;
    const extras = solver && this.#extras.part;
    if (solver && extras?.isEditing) return extras.editor(solver);
    const recipe = solver ? undefined : grid;
    return html`<div class="board" @keydown=${undoByKeys(player)}>
      ${shown.settings ? recipe?.presets() : nothing} ${solver && extras?.status(solver)} ${this.#headline()} ${stage} ${this.#bare.arrows.part?.spoken()}
      <div class="below">
        ${tally(player)} ${controls(player, shown.coach ? this.#hintButton() : nothing, !solver?.isUnsolvable)}
        ${player.isWon ? html`<div class="bar after-win">${this.#nextPuzzle()}<slot name="won"></slot></div>` : nothing}
        ${this.#coach.part?.render() ?? this.#coach.waiting()} ${zoom.part?.render() ?? zoom.waiting()}
        ${this.#isPictured ? this.#picture.part?.render() : nothing}
        ${notation(player)} ${recipe?.render()} ${this.#family.render()} ${extras?.census()} ${shown.settings ? this.#settings.render(extras?.boxes() ?? recipe?.shapeBox()) : nothing}
      </div></div>`;
  }

  rendered(): void {
    this.#extras.part?.rendered();
    if (this.#extras.part?.isEditing) return;
    if (this.#isPictured) this.#picture.part?.rendered();
    this.#bare.rendered(this.#coach.part?.marks());
    this.#coach.part?.rendered();
  }

  get #drawn() {
    return this.#player.game.setup.drawn && this.#bare.drawn.part;
  }

  /** A long row always has its picture. */
  get #isPictured(): boolean {
    const { picture, game } = this.host.state;
    return (picture || isLong(game.setup)) && !isGrid(game.setup) && game.offersSolution;
  }

  #hintButton(): unknown {
    return button(boardWords(this.host).hint, async () => (await this.#coach.fetch(true))?.hint());
  }

  #headline(): TemplateResult {
    const player = this.#player;
    const { game, objection, ending, layout } = player;
    const isStuck = player.outcome === "stuck";
    const guidance = game.watched
      ? player.describe("watched")
      : sentences(
          boardWords(this.host).aim({ hasGoal: !!game.setup.drawn?.goal }),
          layout.restriction,
        );
    // When stuck, every tap is illegal, and the way out matters more than why.
    const message = this.#drawn?.question ?? (isStuck ? ending : objection) ?? ending ?? guidance;
    const tone = isStuck || objection ? "bad" : ending ? "good" : "";
    const comparison = tone ? undefined : this.#bare.grid?.headline();
    return html`<div class="headline ${tone}">${comparison ?? html`<p>${message}</p>`}</div>`;
  }

  #nextPuzzle(): unknown {
    const { host } = this;
    const player = this.#player;
    const { setup, watched } = player.game;
    const red = setup.red + 1;
    const blue = setup.blue + 1;
    if (
      watched ||
      !isLine(setup) ||
      Math.max(red, blue) > limitOf(Count.Red) ||
      !host.shown.settings
    )
      return nothing;
    return button(boardWords(host).next({ red, blue, isEven: red === blue }), () => {
      player.turnTo(lineOf(red, blue, setup.rules));
      host.redraw(`[data-square="${red}"]`);
    });
  }
}

export default { model, figure: (host) => new BoardFigure(host) } satisfies Definition<
  BoardState,
  BoardAction
>;

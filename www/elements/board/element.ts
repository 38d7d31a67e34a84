import { html, nothing, type TemplateResult } from "lit-html";
import boardStyles from "../../drawings/board/board.css";
import { Count, limitOf } from "../../engine/small.js";
import { counterGames, isGrid, isLong, isLongRow, lineOf } from "../../state/counters.js";
import { sentences } from "../../words/format.js";
import { countersWords } from "../../words/generated/counters.js";
import { button } from "../controls/button.js";
import { CounterPlayer } from "../counters/player.js";
import { Settings } from "../counters/settings.js";
import { controls, undoByKeys } from "../player/controls.js";
import playerStyles from "../player/player.css";
import type { Definition, Figure, Host } from "../shell/figure.js";
import { LazyPart } from "../shell/lazy-part.js";
import { type BoardAction, type BoardState, model } from "./state.js";
import { notation, tally } from "./tally.js";

/** `<swap-board>`: a line or a grid to play or watch. */
class BoardFigure implements Figure<BoardState> {
  readonly styles = [boardStyles, playerStyles];
  readonly #host: Host<BoardState, BoardAction>;
  readonly #player: CounterPlayer;
  readonly #settings: Settings;
  readonly #grids;
  readonly #coach;
  readonly #zoom;
  readonly #picture;

  constructor(host: Host<BoardState, BoardAction>) {
    const player = new CounterPlayer(host, counterGames);
    this.#host = host;
    this.#player = player;
    this.#settings = new Settings(player, {
      most: limitOf(Count.Red),
      hasStart: true,
      picture: {
        isOn: () => host.state.picture,
        toggle: () => host.act({ type: "picture", on: !host.state.picture }),
      },
    });
    this.#grids = new LazyPart(
      host,
      async () => new (await import("./grid/grids.js")).Grids(host, player),
    );
    this.#coach = new LazyPart(
      host,
      async () => new (await import("./coach/coach.js")).Coach(player),
    );
    this.#zoom = new LazyPart(
      host,
      async () => new (await import("./long/zoom.js")).Zoom(host, player),
    );
    this.#picture = new LazyPart(
      host,
      async () => new (await import("./long/picture.js")).Picture(player),
    );
  }

  async follow(before: BoardState | undefined, isAuthored: boolean): Promise<void> {
    const player = this.#player;
    const { setup, watched, own } = player.game;
    if (isAuthored) player.load(before?.game);
    if (before && !counterGames.isSame(before.game.setup, setup)) {
      for (const typed of [this.#settings, this.#zoom.part]) typed?.clear();
    }
    this.#coach.part?.follow();
    this.#grids.part?.follow();
    // The game is over by then, so this interrupts nothing.
    if (!watched && own.made > 0 && player.outcome === "stuck" && this.#host.shown.coach) {
      this.#coach.fetch().then((coach) => coach?.explainDeadEnd());
    }
    const afresh = isAuthored || before?.picture !== this.#host.state.picture;
    await Promise.all([
      isGrid(setup) && this.#grids.fetch(afresh),
      isLongRow(setup) && this.#zoom.fetch(afresh),
      this.#isPictured && this.#picture.fetch(afresh),
    ]);
  }

  seen(): void {
    this.#player.seen();
  }

  render(): TemplateResult {
    const [{ shown }, player] = [this.#host, this.#player];
    if (this.#isWaiting) return html`<div class="stage">${this.#grids.waiting()}</div>`;
    const grids = this.#grid;
    return html`<div class="board" @keydown=${undoByKeys(player)}>
      ${shown.settings ? grids?.presets() : nothing} ${this.#headline()} ${(grids?.surface ?? player.view).element}
      <div class="below">
        ${tally(player)} ${controls(player, shown.coach ? this.#helpButtons() : nothing)}
        ${this.#coach.part?.render() ?? this.#coach.waiting()} ${this.#zoom.part?.render() ?? this.#zoom.waiting()}
        ${this.#isPictured ? this.#picture.part?.render() : nothing}
        ${grids?.render()} ${notation(player)} ${shown.settings ? this.#settings.render(grids?.shapeBox()) : nothing}
      </div></div>`;
  }

  rendered(): void {
    if (this.#isWaiting) return;
    if (this.#isPictured) this.#picture.part?.rendered();
    const marks = this.#coach.part?.marks();
    this.#player.show({ marks, window: this.#zoom.part?.window(), surface: this.#grid?.surface });
    this.#settings.saver.rendered();
  }

  get #grid() {
    return isGrid(this.#player.game.setup) ? this.#grids.part : undefined;
  }

  get #isWaiting(): boolean {
    return isGrid(this.#player.game.setup) && !this.#grids.part;
  }

  /** A long row always has its picture. */
  get #isPictured(): boolean {
    const { picture, game } = this.#host.state;
    return (picture || isLong(game.setup)) && !isGrid(game.setup) && game.offersSolution;
  }

  #helpButtons(): unknown {
    const words = countersWords(this.#host);
    const ask = (what: "hint" | "toggle") => async () => (await this.#coach.fetch(true))?.[what]();
    const expanded = this.#coach.part?.open ?? false;
    return [button(words.hint, ask("hint")), button(words.coach, ask("toggle"), { expanded })];
  }

  #headline(): TemplateResult {
    const player = this.#player;
    const { game, objection, ending, layout } = player;
    const isStuck = player.outcome === "stuck";
    const guidance = game.watched
      ? player.describe("watched")
      : sentences(countersWords(this.#host).aim, layout.instruction);
    // When stuck, every tap is illegal, and the way out matters more than why.
    const message = (isStuck ? ending : objection) ?? ending ?? guidance;
    const tone = isStuck || objection ? "bad" : ending ? "good" : "";
    return html`<div class="headline ${tone}"><p>${message}</p>
      ${tone === "good" ? this.#nextPuzzle() : nothing}</div>`;
  }

  #nextPuzzle(): unknown {
    const [host, player] = [this.#host, this.#player];
    const { setup, watched } = player.game;
    const [red, blue] = [setup.red + 1, setup.blue + 1];
    if (
      watched ||
      isGrid(setup) ||
      Math.max(red, blue) > limitOf(Count.Red) ||
      !host.shown.settings
    )
      return nothing;
    return button(countersWords(host).next({ red, blue, isEven: red === blue }), () => {
      player.turnTo(lineOf(red, blue, setup.rules));
      host.redraw(`[data-square="${red}"]`);
    });
  }
}

export default { model, figure: (host) => new BoardFigure(host) } satisfies Definition<
  BoardState,
  BoardAction
>;

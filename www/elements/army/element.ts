import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import boardStyles from "../../drawings/board/board.css";
import markStyles from "../../drawings/board/marks.css";
import gridStyles from "../../drawings/grid/grid.css";
import plotStyles from "../../drawings/plot/plot.css";
import { asDecimal, loadArmy, readTarget } from "../../engine/army.js";
import { problem } from "../../engine/message.js";
import { countsShown, isSolving, onBoard } from "../../state/game.js";
import { sentences, signed } from "../../words/format.js";
import { armyWords } from "../../words/generated/army.js";
import { authoringWords } from "../../words/generated/authoring.js";
import { playerWords } from "../../words/generated/player.js";
import { button } from "../controls/button.js";
import { choice } from "../controls/choice.js";
import { written } from "../controls/count.js";
import { tickBox } from "../controls/menus.js";
import { Motion } from "../controls/motion.js";
import numberStyles from "../controls/numbers.css";
import { NumberBox } from "../controls/text-box.js";
import { withheld } from "../controls/withheld.js";
import { zoomButton } from "../controls/zooming.js";
import { controls } from "../player/controls.js";
import { corner } from "../player/corner.js";
import { filmOfMoves } from "../player/film.js";
import { undoByKeys } from "../player/keys.js";
import playerStyles from "../player/player.css";
import { SpeedBox } from "../player/speed-box.js";
import { SaveButton } from "../save/button.js";
import { asText, type Definition, type Figure, type Film, type Host } from "../shell/figure.js";
import styles from "./army.css";
import { amount } from "./drawings/numerals.js";
import { BoardWindow, CLOSEST, HOME, type Spot } from "./drawings/window.js";
import { balance, boundPanel, totalOf } from "./explanations.js";
import figureStyles from "./figures.css";
import { PICTURES, type Picture } from "./figures.js";
import { drawArmy } from "./picture.js";
import { ArmyPlayer } from "./player.js";
import {
  ALL,
  type ArmyAction,
  type ArmyState,
  aimOf,
  armyGames,
  type Kind,
  model,
  readTokens,
  setupOf,
  USUAL_AMOUNT,
} from "./state.js";
import { ArmyView } from "./view.js";

const MOST_FILMED = 300;

/** `<swap-army>`: Conway's soldiers, or the infinite game. */
class ArmyFigure implements Figure<ArmyState> {
  readonly styles = [
    boardStyles,
    playerStyles,
    gridStyles,
    numberStyles,
    plotStyles,
    markStyles,
    styles,
    figureStyles,
  ];
  readonly #player: ArmyPlayer;
  readonly #view: ArmyView;
  readonly #saver: SaveButton;
  readonly #motion: Motion;
  readonly #picture?: Picture;
  readonly #boxes: Record<"n" | "column" | "amount", NumberBox> & { speed: SpeedBox };

  constructor(private readonly host: Host<ArmyState, ArmyAction>) {
    const player = new ArmyPlayer(host, armyGames);
    this.#player = player;
    this.#view = new ArmyView(host, player);
    this.#saver = new SaveButton(host, async () => {
      const { filmed, onScreen } = await import("../save/saver.js");
      const films = () => (this.film ? [filmed(host, this.film)] : []);
      return () => [...onScreen(host, ".canvas .drawing", armyWords(host).pictureName), ...films()];
    });
    this.#motion = new Motion(host);
    this.#picture = PICTURES[host.figure ?? ""]?.(host);
    this.#boxes = {
      n: new NumberBox(host, "n", (typed) => player.turnTo(setupOf("infinite", typed))),
      speed: new SpeedBox(player),
      column: new NumberBox(host, "column", (typed) =>
        this.#aim(readTarget(typed, Number(player.game.setup.bound.reach))),
      ),
      amount: new NumberBox(host, "amount", (typed) =>
        host.act({ type: "set", amount: typed === armyWords(host).all ? ALL : readTokens(typed) }),
      ),
    };
  }

  follow(before: ArmyState | undefined, isAuthored: boolean): void {
    const { game, place } = this.#player;
    if (isAuthored) this.#player.load(before?.game);
    if (!before) return;
    const last = onBoard(before.game);
    const isOther = !armyGames.isSame(before.game.setup, game.setup);
    if (last.moves !== place.moves || last.made !== place.made)
      this.#view.choosing.picked = undefined;
    if (isOther || (place.made === 0 && last.moves !== place.moves)) this.#view.startAgain();
    if (isOther) for (const box of Object.values(this.#boxes)) box.clear();
  }

  seen(): void {
    this.#player.seen();
  }

  values() {
    const { shown } = this.host;
    const { game, place, farthest } = this.#player;
    const { kind, bound } = game.setup;
    const isStacked = kind === "infinite";
    return asText({
      n: isStacked && bound.n,
      reach: shown.fewest && bound.reach,
      column: (shown.fewest || !isStacked) && bound.playable && aimOf(game),
      moves: countsShown(game, shown).moves && place.moves.singleMoves(place.made),
      farthest,
      weight:
        shown.weights &&
        bound.playable &&
        asDecimal(place.moves.balance(place.made, aimOf(game)).total),
      verdict: this.#player.ending ?? "",
    });
  }

  render(): unknown {
    const { host } = this;
    const player = this.#player;
    const { kind, bound } = player.game.setup;
    if (host.figure) return this.#isHidden ? withheld(host) : this.#bare();
    const panel = guard([bound, host.size, host.shown, host.language], () =>
      boundPanel(host, bound),
    );
    return html`<div class="army" @keydown=${undoByKeys(player)}>
      ${host.shown.settings ? this.#games() : nothing}
      ${bound.playable ? this.#headline() : html`<div class="headline"><p>${armyWords(host).tooLarge}</p></div>`}
      ${kind === "infinite" && host.shown.settings ? this.#power() : nothing} ${bound.playable ? this.#board() : nothing}
      ${kind === "infinite" && host.shown.fewest ? html`<div class="below">${panel}</div>` : nothing}</div>`;
  }

  rendered(): void {
    if (this.#player.game.setup.bound.playable && (this.host.figure ?? "board") === "board")
      this.#view.show();
  }

  /** Of a board, it is of the moves that are on it, or else of the solution. */
  get film(): (() => Film) | undefined {
    const { figure = "board", shown } = this.host;
    const { game, place } = this.#player;
    if (this.#isHidden || !game.setup.bound.playable) return undefined;
    if (figure !== "board") return this.#picture?.film;
    const length = game.watched ? place.moves.length : place.made;
    if ((length === 0 || isSolving(game)) && !shown.countedSolution) return undefined;
    return () => {
      const moves = length > 0 ? place.moves : armyGames.book.solution(game.setup);
      const count = length || moves.length;
      if (count > MOST_FILMED) throw problem("long_film", { most: MOST_FILMED });
      const left = Array.from(
        { length: count },
        (_, made) => [...moves.move(made + 1).from] as Spot,
      );
      const window = BoardWindow.around([[moves.farthest(count), 0], [0, 0], ...left]);
      return filmOfMoves(
        count,
        (playhead) =>
          html`<div class="field">${drawArmy(this.host, window, moves, playhead)}</div>`,
      );
    };
  }

  get #isHidden(): boolean {
    const { figure = "board", shown, state } = this.host;
    // The usual target of the infinite game is F(n) itself.
    const showsReach = shown.fewest || state.game.setup.kind === "soldiers";
    const needs: Record<string, boolean> = {
      board: true,
      reach: shown.fewest,
      needs: shown.solution && showsReach,
    };
    return !(needs[figure] ?? shown.weights);
  }

  #bare(): unknown {
    const { host } = this;
    const player = this.#player;
    if (host.figure !== "reach" && !player.game.setup.bound.playable)
      return armyWords(host).tooLarge;
    if (this.#picture) return this.#picture.render();
    if (host.figure === "weights") return totalOf(player, this.#motion);
    return html`<div class="bare" @keydown=${undoByKeys(player)}>${this.#view.element}${corner(player, player.place.made > (player.home ?? Infinity))}
      ${this.#arrowsInWords()} ${this.#view.weighs ? totalOf(player, this.#motion) : nothing}</div>`;
  }

  #arrowsInWords(): unknown {
    const { host } = this;
    const place = ([x, y]: number[]) => armyWords(host).place({ x: `${x}`, y: `${y}` });
    const said = host.state.arrows.map(([from, to]) =>
      authoringWords(host).arrow({ from: place(from), to: place(to) }),
    );
    return said.length > 0 ? html`<p class="spoken">${sentences(...said)}</p>` : nothing;
  }

  #aim(target: number): void {
    const player = this.#player;
    player.perform(() => this.host.act({ type: "aim", target }));
    if (player.game.watched) player.watch();
  }

  #games(): TemplateResult {
    const { host } = this;
    const player = this.#player;
    const words = armyWords(this.host);
    const { kind } = player.game.setup;
    const turn = (other: string) =>
      player.perform(() => host.act({ type: "kind", kind: other as Kind }));
    return html`<div class="bar games">${choice(words.games, words.gameNames, kind, turn)}</div>`;
  }

  #power(): TemplateResult {
    const { n } = this.#player.game.setup.bound;
    return html`<div class="bar games">${this.#boxes.n.row(armyWords(this.host).power, written(this.host, n))}</div>`;
  }

  #board(): TemplateResult {
    const { host } = this;
    const player = this.#player;
    const view = this.#view;
    const words = armyWords(this.host);
    const { moves, made } = player.place;
    const count = () =>
      html`<span>${playerWords(host).moves} <b>${amount(host, moves.singleMoves(made))}</b></span>`;
    return html`${view.element}${this.#arrowsInWords()}
      <div class="below">
        <p class="tally">${countsShown(player.game, host.shown).moves ? count() : nothing}<span>${words.farthest} <b>${signed(host, player.farthest)}</b></span></p>
        ${controls(player)} ${player.ending ? html`<div class="bar after-win"><slot name="won"></slot></div>` : nothing}
        ${view.weighs ? balance(player, this.#motion) : nothing}
        <details class="settings"><summary><b>${host.shown.settings ? words.settings : words.zoom}</b></summary>
          <div class="bar aims">${host.shown.settings ? this.#settings() : nothing}
            <div class="bar">${zoomButton(host, "out", () => view.zoomBy(-1), view.zoom > 1)}
              ${zoomButton(host, "in", () => view.zoomBy(1), view.zoom < CLOSEST)}
              ${button(words.centre, () => view.lookAt(HOME))}</div></div>
          ${this.#saver.panel()}</details></div>`;
  }

  #headline(): TemplateResult {
    const player = this.#player;
    const { picked, prompt } = this.#view.choosing;
    const { game, objection, ending } = player;
    const success = !picked && ending;
    const guidance =
      game.watched && !picked ? player.describe("watched") : (this.#whyNot() ?? prompt);
    return html`<div class="headline ${objection ? "bad" : success ? "good" : ""}"><p>${objection ?? (success || guidance)}</p></div>`;
  }

  /** For a target that cannot be reached, until a piece is picked. */
  #whyNot(): string | undefined {
    const { game } = this.#player;
    const { shown } = this.host;
    const target = aimOf(game);
    const isSaid = shown.fewest && shown.weights && !this.#view.choosing.picked;
    if (!isSaid || target <= Number(game.setup.bound.reach)) return undefined;
    return armyWords(this.host).whyNot({ target });
  }

  #settings(): TemplateResult {
    const { host } = this;
    const words = armyWords(this.host);
    const { column, amount } = this.#boxes;
    const { game, weights, amount: tokens } = host.state;
    const targets = Object.fromEntries([1, 2, 3, 4, 5].map((target) => [target, `${target}`]));
    const forSoldiers = html`<div class="bar"><span aria-hidden="true">${words.target}</span>
      ${choice(words.target, targets, `${game.setup.target}`, (target) => this.#aim(Number(target)))}</div>`;
    // The usual target is F(n) itself.
    const target = html`<div class="bar">${column.label(words.target)} ${column.input(`${aimOf(game)}`, "numeric")}</div>`;
    const forStacks = html`${host.shown.fewest ? target : nothing}
      <div class="bar">${amount.label(words.atOnce)} ${amount.input(tokens === ALL ? words.all : tokens)}
        <button aria-pressed=${tokens === ALL} @click=${() => amount.enter(tokens === ALL ? USUAL_AMOUNT : ALL)}>${words.all}</button></div>`;
    return html`${game.setup.kind === "soldiers" ? forSoldiers : forStacks}
      ${host.shown.weights ? tickBox(words.weights, weights, () => host.act({ type: "set", weights: !weights })) : nothing}
      ${this.#boxes.speed.render()}
      ${column.problem()} ${amount.problem()} ${this.#saver.button({ bare: false })}`;
  }
}

export default {
  model,
  figure: (host) => new ArmyFigure(host),
  problems: armyWords,
  prepare: loadArmy,
} satisfies Definition<ArmyState, ArmyAction>;

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import boardStyles from "../../drawings/board/board.css";
import gridStyles from "../../drawings/grid/grid.css";
import plotStyles from "../../drawings/plot/plot.css";
import { loadArmy, readTarget } from "../../engine/army.js";
import { countsShown, onBoard } from "../../state/game.js";
import { signed } from "../../words/format.js";
import { armyWords } from "../../words/generated/army.js";
import { playerWords } from "../../words/generated/player.js";
import { button } from "../controls/button.js";
import { choice } from "../controls/choice.js";
import { written } from "../controls/count.js";
import { tickBox } from "../controls/menus.js";
import numberStyles from "../controls/numbers.css";
import { NumberBox } from "../controls/text-box.js";
import { withheld } from "../controls/withheld.js";
import { zoomButton } from "../controls/zooming.js";
import { controls } from "../player/controls.js";
import { corner } from "../player/corner.js";
import { undoByKeys } from "../player/keys.js";
import playerStyles from "../player/player.css";
import { SpeedBox } from "../player/speed-box.js";
import { SaveButton } from "../save/button.js";
import { asText, type Definition, type Figure, type Host } from "../shell/figure.js";
import styles from "./army.css";
import { amount } from "./drawings/numerals.js";
import { CLOSEST, HOME } from "./drawings/window.js";
import { balance, barOf, boundPanel, humpOf, plotOf } from "./explanations.js";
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

/** `<swap-army>`: Conway's soldiers, or the infinite game. */
class ArmyFigure implements Figure<ArmyState> {
  readonly styles = [boardStyles, playerStyles, gridStyles, numberStyles, plotStyles, styles];
  readonly #player: ArmyPlayer;
  readonly #view: ArmyView;
  readonly #saver: SaveButton;
  readonly #boxes: Record<"n" | "column" | "amount", NumberBox> & { speed: SpeedBox };

  constructor(private readonly host: Host<ArmyState, ArmyAction>) {
    const player = new ArmyPlayer(host, armyGames);
    this.#player = player;
    this.#view = new ArmyView(host, player);
    this.#saver = new SaveButton(host, async () => {
      const { onScreen } = await import("../save/saver.js");
      return () => onScreen(host, ".canvas .drawing", armyWords(host).pictureName);
    });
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

  get #isHidden(): boolean {
    const { figure, shown } = this.host;
    return figure === "reach" ? !shown.fewest : figure !== "board" && !shown.weights;
  }

  #bare(): unknown {
    const { host } = this;
    const player = this.#player;
    const { bound } = player.game.setup;
    if (host.figure === "reach") return html`<div class="bare narrow">${plotOf(host, bound)}</div>`;
    if (!bound.playable) return armyWords(host).tooLarge;
    if (host.figure === "hump") return html`<div class="bare narrow">${humpOf(host, bound)}</div>`;
    if (host.figure === "weights") return barOf(player);
    return html`<div class="bare" @keydown=${undoByKeys(player)}>${this.#view.element}${corner(player, player.place.made > (player.home ?? Infinity))}</div>`;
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
    return html`${view.element}
      <div class="below">
        <p class="tally">${countsShown(player.game, host.shown).moves ? count() : nothing}<span>${words.farthest} <b>${signed(host, player.farthest)}</b></span></p>
        ${controls(player)} ${view.weighs ? balance(player) : nothing}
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
    const guidance = game.watched && !picked ? player.describe("watched") : prompt;
    return html`<div class="headline ${objection ? "bad" : success ? "good" : ""}"><p>${objection ?? (success || guidance)}</p></div>`;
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

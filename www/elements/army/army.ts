import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import stageStyles from "../../board/board.css";
import gridStyles from "../../board/grid/grid.css";
import { type Bound, boundFor, loadArmy, readAmount, readTarget } from "../../engine/army.js";
import plotStyles from "../../plot/plot.css";
import boardStyles from "../board/board.css";
import { controls, undoByKeys } from "../board/controls.js";
import { REST_SECONDS } from "../board/playback.js";
import { readCamera } from "../shared/camera.js";
import choiceStyles from "../shared/choice.css";
import { choice } from "../shared/choice.js";
import { brief, written } from "../shared/count.js";
import numberStyles from "../shared/numbers.css";
import { zoomButton } from "../shared/zooming.js";
import { button } from "../shell/button.js";
import { Field } from "../shell/field.js";
import type { Figure, FigureClass, Host } from "../shell/figure.js";
import styles from "./army.css";
import { balance } from "./balance.js";
import { boundPanel } from "./bound.js";
import { prompt } from "./choosing.js";
import { FieldView } from "./field.js";
import { Game, type Kind } from "./game.js";
import { Player, USUAL_AMOUNT } from "./player.js";
import { text } from "./text.js";

const STATE = ["game", "n", "column", "moves", "at", "solution", "autoplay", "camera", "hide"];

const ALL = "all";

const readTokens = (typed: string) =>
  typed.trim().toLowerCase() === ALL ? undefined : readAmount(typed);

/** `<swap-army>`: Conway's soldiers, or the infinite game. */
class ArmyFigure implements Figure {
  readonly styles = [
    stageStyles,
    boardStyles,
    gridStyles,
    choiceStyles,
    numberStyles,
    plotStyles,
    styles,
  ];
  readonly #host: Host;
  readonly #player: Player;
  readonly #view: FieldView;
  readonly #fields: Record<"n" | "column" | "amount", Field>;
  /** Games that have been left, latest last, so that going back to one loses nothing. */
  #left: Game[] = [];

  constructor(host: Host) {
    const player = new Player(host);
    this.#host = host;
    this.#player = player;
    this.#view = new FieldView(host, player);
    const power = (typed: string) => {
      const bound = boundFor(typed);
      if (bound.n !== player.game.bound.n) this.#turnTo("infinite", bound);
    };
    this.#fields = {
      n: new Field(host, "n", power),
      column: new Field(host, "column", (typed) =>
        player.aim(readTarget(typed, player.game.reach)),
      ),
      amount: new Field(host, "amount", (typed) => {
        player.amount = readTokens(typed);
        host.reflect({
          amount: player.amount === USUAL_AMOUNT ? null : brief(player.amount ?? ALL),
        });
      }),
    };
  }

  configure(changed: ReadonlySet<string>): void {
    const [host, player] = [this.#host, this.#player];
    player.playback.configure();
    player.amount =
      host.attribute("amount") === null
        ? USUAL_AMOUNT
        : host.read("amount", readTokens, player.amount);
    if (!STATE.some((name) => changed.has(name))) return;
    for (const field of Object.values(this.#fields)) field.clear();
    player.load(Game.read(host, player.game));
    if (host.reflected("camera")) host.reflect({ camera: null });
    host.read("camera", (value) => player.camera.set(readCamera(value)));
    if (host.attribute("autoplay") !== null) player.playback.play(REST_SECONDS);
  }

  setVisible(visible: boolean): void {
    this.#player.playback.setVisible(visible);
  }

  render(): TemplateResult {
    const [host, player] = [this.#host, this.#player];
    const { kind, bound } = player.game;
    const explains = kind === "infinite" && host.shows("minimum");
    const panel = () => boundPanel(bound, host);
    return html`<div class="army" @keydown=${(event: KeyboardEvent) => undoByKeys(event, player)}>
      ${host.shows("controls") ? this.#games() : nothing}
      ${bound.playable ? this.#board() : html`<div class="headline"><p>${text.tooLarge}</p></div>`}
      <div class="below">${explains ? guard([bound, host.size, host.shows("formula")], panel) : nothing}</div></div>`;
  }

  rendered(): void {
    if (this.#player.game.bound.playable) this.#view.update(this.#weighs);
  }

  get #weighs(): boolean {
    return this.#host.attribute("weights") !== null && this.#host.shows("hints");
  }

  #turnTo(kind: Kind, bound?: Bound): void {
    const { game } = this.#player;
    const kept = this.#left.findLast(
      (left) => left.kind === kind && (!bound || left.bound.n === bound.n),
    );
    this.#left = [...this.#left.filter((left) => left !== kept), game];
    for (const field of Object.values(this.#fields)) field.clear();
    this.#player.start(kept ?? new Game(kind, bound));
  }

  #games(): TemplateResult {
    const player = this.#player;
    const { kind, bound } = player.game;
    const { n } = this.#fields;
    return html`<div class="bar games">${choice(text.games, text.gameNames, kind, (other) => this.#turnTo(other as Kind))}
      ${kind === "infinite" ? html`<div class="bar">${n.label(text.power)} ${n.input(written(bound.n))}</div>${n.problem()}` : nothing}</div>`;
  }

  #board(): TemplateResult {
    const [host, player] = [this.#host, this.#player];
    const { history, camera } = player;
    const [out, closer] = camera.canZoom;
    const centre = () => player.look(() => camera.centre());
    const moves = html`<span>${text.moves} <b>${text.amount(history.moves)}</b></span>`;
    return html`${this.#headline()} ${this.#view.element}
      <div class="below"><div class="bar standing">
          <p class="tally">${host.shows("count") ? moves : nothing}<span>${text.farthest} <b>${text.column(history.farthest)}</b></span></p>
          <div class="bar view">${zoomButton("out", () => this.#view.zoomBy(-1), out)}
            ${zoomButton("in", () => this.#view.zoomBy(1), closer)}
            ${button(text.centre, centre)}</div></div>
        ${controls(player, host, nothing)} ${host.shows("controls") ? this.#settings() : nothing}
        ${this.#weighs ? balance(history, host) : nothing}</div>`;
  }

  #headline(): TemplateResult {
    const player = this.#player;
    const { game, history, objection, picked } = player;
    const { soldiers, farthest } = history;
    const watching =
      game.watching &&
      (soldiers
        ? text.watchingArmy(soldiers, game.column, game.target)
        : text.watchingPlan(game.bound.reach));
    const success = !picked && farthest >= game.column && text.reached(farthest, game.target);
    const tone = objection ? "bad" : success ? "good" : "";
    return html`<div class="headline ${tone}"><p>${objection ?? (success || watching || prompt(player))}</p></div>`;
  }

  #settings(): TemplateResult {
    const [host, player] = [this.#host, this.#player];
    const { column, amount } = this.#fields;
    const targets = Object.fromEntries([1, 2, 3, 4, 5].map((target) => [target, `${target}`]));
    const aim = (target: string) => player.aim(Number(target));
    const forSoldiers = html`<div class="bar"><span aria-hidden="true">${text.target}</span>
      ${choice(text.target, targets, `${player.game.target}`, aim)}</div>`;
    const all = () => amount.enter(player.amount === undefined ? USUAL_AMOUNT : ALL);
    // The usual target is F(n) itself.
    const target = html`<div class="bar">${column.label(text.target)} ${column.input(`${player.game.column}`, "numeric")}</div>`;
    const forStacks = html`${host.shows("minimum") ? target : nothing}
      <div class="bar">${amount.label(text.atOnce)} ${amount.input(player.amount ?? text.all)}
        <button aria-pressed=${player.amount === undefined} @click=${all}>${text.all}</button></div>`;
    const toggle = () => {
      host.reflect({ weights: this.#weighs ? null : "" });
      host.redraw();
    };
    const weights = html`<label class="tick-box"><input type="checkbox" .checked=${live(this.#weighs)}
      @change=${toggle}>${text.weights}</label>`;
    return html`<div class="bar aims">${player.game.kind === "soldiers" ? forSoldiers : forStacks}
      ${host.shows("hints") ? weights : nothing} ${column.problem()} ${amount.problem()}</div>`;
  }
}

/** The figure, once the module that it needs has started. */
export async function armyFigure(): Promise<FigureClass> {
  await loadArmy();
  return ArmyFigure;
}

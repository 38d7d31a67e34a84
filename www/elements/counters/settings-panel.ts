import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { RULES, readWhole } from "../../engine/core.js";
import type { Rules } from "../../engine/types.js";
import { isGrid, isLong, lineOf, withRules, withStart } from "../../state/counters.js";
import { countsShown } from "../../state/game.js";
import { pieceOf } from "../../words/format.js";
import { problemsWords } from "../../words/generated/problems.js";
import { ruleDetailsWords } from "../../words/generated/ruleDetails.js";
import { settingsWords } from "../../words/generated/settings.js";
import { button } from "../controls/button.js";
import { piecesMenu, tickBox } from "../controls/menus.js";
import { NumberBox, TextBox } from "../controls/text-box.js";
import { SpeedBox } from "../player/speed-box.js";
import type { CounterPlayer } from "./player.js";
import styles from "./settings.css";
import { typedSetup } from "./typed.js";

type Colour = "red" | "blue";

export interface PanelOptions {
  /** Counters a side. */
  most: number;
  /** Whether play may start anywhere. */
  hasStart?: boolean;
  /** The switch for the space-time picture, where there is one. */
  picture?: { isOn(): boolean; toggle(): void };
}

export class SettingsPanel {
  readonly styles = [styles];
  readonly #boxes: Record<Colour | "start", TextBox> & { speed: SpeedBox };

  constructor(
    private readonly player: CounterPlayer,
    private readonly options: PanelOptions,
  ) {
    const counters = (colour: Colour) =>
      new NumberBox(player.host, colour, (typed) => {
        const { setup } = player.game;
        const changed = { ...setup, [colour]: readWhole(colour, typed, 1, options.most) };
        if (changed[colour] !== setup[colour])
          player.turnTo(lineOf(changed.red, changed.blue, setup.rules));
      });
    const start = new TextBox(
      player.host,
      "position",
      (typed) => {
        const { setup } = player.game;
        player.turnTo(isGrid(setup) ? withStart(setup, typed) : typedSetup(typed, setup));
      },
      { lineEnd: "/" },
    );
    this.#boxes = {
      red: counters("red"),
      blue: counters("blue"),
      start,
      speed: new SpeedBox(player),
    };
  }

  clear(): void {
    for (const box of Object.values(this.#boxes)) box.clear();
  }

  render(shape?: unknown): TemplateResult {
    const { host } = this.player;
    const { setup, offersSolution } = this.player.game;
    const { hasStart, picture } = this.options;
    const words = settingsWords(host);
    // A long row's position is too long for a box, which is then only for typing in.
    const start = () =>
      this.#boxes.start.row(
        words.start,
        isLong(setup) ? "" : (setup.start ?? setup.puzzle.start()),
      );
    const isOptional = picture && offersSolution && !isLong(setup);
    return html`<div class="panel">
      <div>${shape ? nothing : [this.#counters("red"), this.#counters("blue")]} ${hasStart && !setup.drawn ? start() : nothing}
        ${shape ?? (isOptional ? tickBox(words.picture, picture.isOn(), picture.toggle) : nothing)} ${piecesMenu(host)}
        ${this.#boxes.speed.render()}</div>
      <fieldset><legend>${words.rules}</legend>${RULES.map((rules) => this.#rules(rules))}</fieldset></div> ${this.#runs()}`;
  }

  #runs(): unknown {
    const { host, game } = this.player;
    const { moves, made } = this.player.place;
    if (made === 0 || isLong(game.setup) || !countsShown(game, host.shown).notation) return nothing;
    return html`<p class="runs muted">${settingsWords(host).runs} <code>${moves.runs(made)}</code></p>`;
  }

  #counters(colour: Colour): TemplateResult {
    const { host, game } = this.player;
    const box = this.#boxes[colour];
    const count = game.setup[colour];
    const piece = pieceOf(host, colour === "red" ? "R" : "B");
    const { fewer, more } = settingsWords(host);
    const stepper = (label: string, icon: "less" | "more", to: number) =>
      button(label, () => box.enter(String(to)), {
        icon,
        bare: true,
        enabled: to > 0 && to <= this.options.most,
      });
    return html`<div class="bar">${box.label(problemsWords(host).labels[colour])}
      ${stepper(fewer({ piece }), "less", count - 1)} ${box.input(String(count), "numeric")}
      ${stepper(more({ piece }), "more", count + 1)}</div>${box.problem()}`;
  }

  #rules(rules: Rules): TemplateResult {
    const { player } = this;
    const { setup } = player.game;
    return html`<label><input type="radio" name="rules" value=${rules} .checked=${live(rules === setup.rules)}
      @change=${() => player.turnTo(withRules(setup, rules))}>
      <span><b>${ruleDetailsWords(player.host)[rules].name}</b> <span class="muted">${player.layout.directions?.(rules) || ruleDetailsWords(player.host)[rules].meaning}</span></span></label>`;
  }
}

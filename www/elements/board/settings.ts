import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Count, limitOf } from "../../engine/small.js";
import type { Rules } from "../../engine/types.js";
import { button } from "../shell/button.js";
import { Field } from "../shell/field.js";
import type { Host } from "../shell/figure.js";
import type { Setup } from "./game.js";
import type { Player } from "./player.js";
import { readCounters, readStart } from "./reading.js";
import { text } from "./text.js";

type Colour = "red" | "blue";

export class Settings {
  readonly #player: Player;
  readonly #fields: Record<Colour | "start", Field>;

  constructor(host: Host, player: Player) {
    this.#player = player;
    const counters = (colour: Colour) =>
      new Field(host, colour, (value) => {
        const count = readCounters(colour, value);
        if (count !== player.game.setup[colour]) this.change({ [colour]: count, start: undefined });
      });
    const start = new Field(host, "position", (value) => this.change(readStart(value)));
    this.#fields = { red: counters("red"), blue: counters("blue"), start };
  }

  change(change: Partial<Setup>): void {
    this.#player.start({ ...this.#player.game.setup, ...change });
    this.clear();
  }

  clear(): void {
    for (const field of Object.values(this.#fields)) field.clear();
  }

  render(): TemplateResult {
    const { setup, usualStart } = this.#player.game;
    const { start } = this.#fields;
    return html`<details class="settings">
      <summary><b>${text.settings}</b>
        <span class="muted">${text.summary(setup.red, setup.blue, setup.rules)}</span></summary>
      <div class="panel">
        <div>
          ${this.#counters("red")} ${this.#counters("blue")}
          <div class="bar">${start.label(text.start)}${start.input(setup.start ?? usualStart)}</div>
          ${start.problem()}
        </div>
        <fieldset><legend>${text.rules}</legend>
          ${(Object.keys(text.ruleSets) as Rules[]).map((rules) => this.#rules(rules))}
        </fieldset>
      </div></details>`;
  }

  #counters(colour: Colour): TemplateResult {
    const field = this.#fields[colour];
    const count = this.#player.game.setup[colour];
    const stepper = (label: string, icon: "less" | "more", to: number) =>
      button(label, () => field.enter(String(to)), {
        icon,
        bare: true,
        enabled: to > 0 && to <= limitOf(Count.DrawnRed),
      });
    return html`<div class="bar">${field.label(text.counters[colour])}
      ${stepper(text.fewer(colour), "less", count - 1)} ${field.input(String(count), "numeric")}
      ${stepper(text.more(colour), "more", count + 1)}</div>${field.problem()}`;
  }

  #rules(rules: Rules): TemplateResult {
    const [name, meaning] = text.ruleSets[rules];
    const checked = rules === this.#player.game.setup.rules;
    return html`<label><input type="radio" name="rules" value=${rules} .checked=${live(checked)}
      @change=${() => this.change({ rules })}>
      <span><b>${name}</b> <span class="muted">${meaning}</span></span></label>`;
  }
}

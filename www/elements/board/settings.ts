import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { Count, limitOf } from "../../engine/small.js";
import type { Rules } from "../../engine/types.js";
import { button } from "../shell/button.js";
import { Extra } from "../shell/extra.js";
import { Field } from "../shell/field.js";
import type { Host } from "../shell/figure.js";
import { piecesMenu } from "../shell/pieces.js";
import { saveButton } from "../shell/save.js";
import type { Setup } from "./game.js";
import type { Player } from "./player.js";
import { readCounters, readStart } from "./reading.js";
import { text } from "./text.js";

type Colour = "red" | "blue";

export class Settings {
  readonly #host: Host;
  readonly #player: Player;
  readonly #saver;
  readonly #most: number;
  readonly #fields: Record<Colour | "start", Field>;

  constructor(host: Host, player: Player, most = limitOf(Count.Red)) {
    this.#host = host;
    this.#player = player;
    this.#saver = new Extra(host, async () =>
      (await import("../save/board.js")).boardSaver(host, player),
    );
    this.#most = most;
    const counters = (colour: Colour) =>
      new Field(host, colour, (value) => {
        const count = readCounters(colour, value, most);
        if (count !== player.game.setup[colour]) this.change({ [colour]: count, start: undefined });
      });
    const start = new Field(host, "position", (value) =>
      this.change(readStart(value, player.game.setup)),
    );
    this.#fields = { red: counters("red"), blue: counters("blue"), start };
  }

  change(change: Partial<Setup>): void {
    this.#player.start({ ...this.#player.game.setup, ...change });
    this.clear();
  }

  clear(): void {
    for (const field of Object.values(this.#fields)) field.clear();
  }

  /** `more` goes below the numbers of counters, which a grid does not have. */
  render(more?: unknown): TemplateResult {
    const { setup, words } = this.#player.game;
    return html`<div class="settings"><details>
      <summary><b>${text.settings}</b>
        <span class="muted">${this.#host.say(words.summary(setup.red, setup.blue, setup.rules))}</span></summary>
      <div class="panel">
        <div>${setup.grid ? nothing : [this.#counters("red"), this.#counters("blue")]} ${more}
          <div class="bar">${piecesMenu(this.#host)}</div></div>
        <fieldset><legend>${text.rules}</legend>
          ${(Object.keys(text.ruleSets) as Rules[]).map((rules) => this.#rules(rules))}
        </fieldset>
      </div></details>${saveButton(this.#saver)}${this.#saver.part?.render()}</div>`;
  }

  rendered(): void {
    this.#saver.part?.rendered();
  }

  /** A long row's position is too long for a box, which is then only for typing in. */
  startField(): TemplateResult {
    const { setup, puzzle } = this.#player.game;
    const { start } = this.#fields;
    const position = puzzle.isLong ? "" : (setup.start ?? puzzle.positionAt("0"));
    return html`<div class="bar">${start.label(text.start)}${start.input(position)}</div>${start.problem()}`;
  }

  #counters(colour: Colour): TemplateResult {
    const field = this.#fields[colour];
    const count = this.#player.game.setup[colour];
    const stepper = (label: string, icon: "less" | "more", to: number) =>
      button(this.#host.say(label), () => field.enter(String(to)), {
        icon,
        bare: true,
        enabled: to > 0 && to <= this.#most,
      });
    return html`<div class="bar">${field.label(this.#host.say(text.counters[colour]))}
      ${stepper(text.fewer(colour), "less", count - 1)} ${field.input(String(count), "numeric")}
      ${stepper(text.more(colour), "more", count + 1)}</div>${field.problem()}`;
  }

  #rules(rules: Rules): TemplateResult {
    const [name, meaning = ""] = this.#player.game.words.ruleSets[rules];
    const checked = rules === this.#player.game.setup.rules;
    return html`<label><input type="radio" name="rules" value=${rules} .checked=${live(checked)}
      @change=${() => this.change({ rules })}>
      <span><b>${name}</b> <span class="muted">${this.#host.say(meaning)}</span></span></label>`;
  }
}

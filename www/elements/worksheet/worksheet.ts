import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import pieceStyles from "../../board/board.css";
import { readRules } from "../../engine/small.js";
import type { Rules } from "../../engine/types.js";
import { CLASSROOM_RULES, classroomMenus } from "../shared/classroom.js";
import { readSizes, writeSizes } from "../shared/sizes.js";
import { button } from "../shell/button.js";
import { Field } from "../shell/field.js";
import type { Figure, Host, Part } from "../shell/figure.js";
import { boardsPage, keyPage, recordPage } from "./pages.js";
import { text } from "./text.js";
import styles from "./worksheet.css";

/** Past these, the boards would not fit on one page with squares that can be handled. */
const [MOST_SIZES, MOST_COUNTERS] = [6, 6];
const USUAL_SIZES = "1,2,3,4";
/** The key gives all of these away. */
const KEY: Part[] = ["solution", "minimum", "split", "formula"];

const read = (list: string) => readSizes(list, MOST_SIZES, MOST_COUNTERS);

/** `<swap-worksheet>`: pages to print, and their answer key. */
export class WorksheetFigure implements Figure {
  readonly styles = [pieceStyles, styles];
  readonly #host: Host;
  readonly #field: Field;
  #sizes = read(USUAL_SIZES);
  #rules: Rules = CLASSROOM_RULES;

  constructor(host: Host) {
    this.#host = host;
    this.#field = new Field(host, "sizes", (list) => {
      this.#sizes = read(list);
      host.reflect({ sizes: writeSizes(this.#sizes) });
    });
  }

  configure(): void {
    this.#sizes = this.#host.read("sizes", read, this.#sizes) ?? read(USUAL_SIZES);
    this.#rules = this.#host.read("rules", readRules, this.#rules) ?? CLASSROOM_RULES;
  }

  setVisible(): void {}

  render(): TemplateResult {
    const host = this.#host;
    const sheet = { host, sizes: this.#sizes, rules: this.#rules };
    const keyed = host.attribute("keyless") === null && KEY.every((part) => host.shows(part));
    return html`${host.shows("controls") ? this.#options(keyed) : nothing}
      <div class="pages">${boardsPage(sheet)}${recordPage(sheet)}${keyed ? keyPage(sheet) : nothing}</div>`;
  }

  #options(keyed: boolean): TemplateResult {
    const [host, field] = [this.#host, this.#field];
    const toggleKey = () => host.element.toggleAttribute("keyless", keyed);
    const locked = !KEY.every((part) => host.shows(part));
    return html`<div class="bar options">
      <div class="bar">${field.label(text.sizes)}${field.input(writeSizes(this.#sizes).replaceAll(",", ", "))}</div>
      ${classroomMenus(host, this.#rules)}
      <label class="bar"><input type="checkbox" .checked=${live(keyed)} ?disabled=${locked} @change=${toggleKey}>${text.key}</label>
      ${button(text.print, () => print(), { class: "primary" })}
      ${field.problem()}<p class="muted">${text.sizesHelp}</p></div>`;
  }
}

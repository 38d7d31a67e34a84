import { html, type TemplateResult } from "lit-html";
import type { Host, Part } from "../shell/figure.js";
import type { Column } from "./lines.js";
import { text } from "./text.js";

export type Section = keyof typeof text.sections;

const ALL = Object.keys(text.sections) as Section[];
const USUAL: Section[] = ["predictions", "formula"];
const HIDDEN_WITH: Partial<Record<Section, Part>> = { split: "split", formula: "formula" };
/** In the order that they are shown. A column with no section is always there. */
const COLUMNS: [Column, Section?][] = [
  ["prediction", "predictions"],
  ["moves"],
  ["formula", "formula"],
  ["difference", "differences"],
  ["second", "differences"],
  ["hops", "split"],
  ["slides", "split"],
];

function readSections(list: string): Section[] {
  const words: string[] = list.toLowerCase().match(/[^\s,]+/g) ?? [];
  const unknown = words.find((word) => !ALL.some((section) => section === word));
  if (unknown) throw new Error(text.unknownSection(unknown));
  return ALL.filter((section) => words.includes(section));
}

/** The `show` attribute: what the table has beside its results. */
export class Sections {
  readonly #host: Host;
  #shown = USUAL;

  constructor(host: Host) {
    this.#host = host;
  }

  configure(): void {
    this.#shown = this.#host.read("show", readSections, this.#shown) ?? USUAL;
  }

  has(section: Section): boolean {
    return this.#shown.includes(section) && this.#allows(section);
  }

  columns(hasFormula: boolean): Column[] {
    const shown = COLUMNS.filter(([, section]) => !section || this.has(section));
    return shown.map(([column]) => column).filter((column) => column !== "formula" || hasFormula);
  }

  switches(): TemplateResult {
    const toggle = (section: Section) => {
      this.#shown = ALL.filter((other) => this.#shown.includes(other) !== (other === section));
      this.#host.reflect({ show: this.#shown.join() });
      this.#host.redraw();
    };
    const option = (section: Section) =>
      html`<button aria-label=${text.sections[section]} aria-pressed=${this.has(section)} @click=${() => toggle(section)}>${text.sections[section]}</button>`;
    return html`<div class="bar sections" role="group" aria-label=${text.show}>${ALL.filter((section) => this.#allows(section)).map(option)}</div>`;
  }

  #allows(section: Section): boolean {
    const part = HIDDEN_WITH[section];
    return !part || this.#host.shows(part);
  }
}

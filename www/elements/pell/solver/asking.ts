import { html, type TemplateResult } from "lit-html";
import { grouped } from "../../../words/format.js";
import { pellWords } from "../../../words/generated/pell.js";
import { button } from "../../controls/button.js";
import { NumberBox } from "../../controls/text-box.js";
import type { PellHost } from "../plot.js";
import { type OWN, type PellAction, readD, readRhs } from "../state.js";

const READERS = { d: readD, rhs: readRhs };

/** The D and N of x² − Dy² = N. */
export class EquationForm {
  readonly #boxes: Record<"d" | "rhs", NumberBox>;
  /** What one box has accepted, while the other is still to be put right. */
  #typed: Partial<typeof OWN> = {};

  constructor(
    private readonly host: PellHost,
    ask: (changes: PellAction) => void,
  ) {
    // Half an equation is never solved: each box goes on to the other, if that has been edited.
    const box = (id: "d" | "rhs", otherId: "d" | "rhs") => {
      const accept = (typed: string) => {
        const other = this.#boxes[otherId];
        this.#typed = { ...this.#typed, [id]: READERS[id](typed) };
        if (other.draft === undefined || otherId in this.#typed) ask(this.#typed);
        else other.submit();
      };
      return new NumberBox(host, id, accept, { onLeaving: false });
    };
    this.#boxes = { d: box("d", "rhs"), rhs: box("rhs", "d") };
  }

  clear(): void {
    this.#typed = {};
    for (const box of Object.values(this.#boxes)) box.clear();
  }

  /** Takes up whatever has been typed, and says whether that was accepted. */
  async submitDrafts(): Promise<boolean> {
    return (await this.#boxes.d.submitDraft()) && this.#boxes.rhs.submitDraft();
  }

  render(): TemplateResult {
    const { d, rhs } = this.#boxes;
    const state = { ...this.host.state, ...this.#typed };
    const words = pellWords(this.host).solver;
    // The two boxes are one question, which is asked on leaving them both.
    const leave = ({ currentTarget, relatedTarget }: FocusEvent) => {
      const stays = (currentTarget as Element).contains(relatedTarget as Node | null);
      if (!stays && document.hasFocus()) (d.draft === undefined ? rhs : d).submit();
    };
    // A phone's number pad has no minus key, so the boxes take text.
    return html`<div class="bar ask" @focusout=${leave}><p class="general">${words.general}</p>
        <div class="bar">${d.label("D")} ${d.input(grouped(this.host, BigInt(state.d)))}</div>
        <div class="bar">${rhs.label("N")} ${rhs.input(grouped(this.host, state.rhs))}</div>
        ${button(words.solve, () => d.submit(state.d), { class: "primary" })}</div>
      ${d.problem()} ${rhs.problem()}`;
  }
}

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { problem } from "../../engine/message.js";
import { type HandIn, handInOf, LONGEST, singleSpaced, toCode } from "../../state/hand-in.js";
import { isEmpty } from "../../state/work.js";
import { sentences } from "../../words/format.js";
import { tableWords } from "../../words/generated/table.js";
import { button } from "../controls/button.js";
import { download } from "../controls/download.js";
import { langPair } from "../controls/links.js";
import { siteAddress } from "../controls/on-site.js";
import { drawQr, LONGEST_QR } from "../controls/qr.js";
import { TextBox } from "../controls/text-box.js";
import type { Desk } from "../results/desk.js";
import type { Host } from "../shell/figure.js";
import { fileNameFor, type Gathered, pupilsFile } from "./file.js";

/** What was last done, with the code of the work as it then was. */
type Done = { says: string; code: string; showsCode: boolean };

/** The pupil's name, and the ways to hand in: a QR code, a file and a code to send. */
export class HandingIn {
  readonly box: TextBox;
  #done?: Done;

  constructor(
    private readonly host: Host,
    private readonly desk: Desk,
    private readonly gather: () => Promise<Gathered>,
  ) {
    const accept = (typed: string) => {
      if (singleSpaced(typed).length > LONGEST.name)
        throw problem("long_name", { most: LONGEST.name });
      this.#keepName(typed);
    };
    // A pupil holds up the QR code without ever leaving the box.
    const onTyping = (typed: string) => this.#keepName(typed);
    this.box = new TextBox(host, "name", accept, { isProse: true, onTyping });
  }

  clear(): void {
    this.box.clear();
    this.#done = undefined;
  }

  /** Away from the levels' last screen, the QR code comes with a pupil's name, or with the code. */
  render(formula?: string, isLastScreen = false): unknown {
    const hasQr = isLastScreen || (this.desk.owner === "pupils" && Boolean(this.desk.work.name));
    const { box } = this;
    const done = this.#done;
    const words = tableWords(this.host);
    const code = toCode(this.#handIn(formula));
    // What was said keeps its room, or a button would move from under a finger.
    const isOutdated = done && done.code !== code;
    const codeBox = html`<input type="text" class="code" readonly aria-label=${words.code} .value=${done?.code ?? ""}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()}>`;
    return html`<div class="bar hand-in">
      <div class="bar name">${box.label(words.yourName)}${box.input(this.desk.work.name ?? "")}</div>
      ${hasQr ? [box.problem(), this.#qr(code)] : nothing}
      ${button(words.csv, () => this.#save(), { icon: "save" })} ${button(words.copyCode, () => this.#copy(), { icon: "copy" })}
      ${hasQr ? nothing : box.problem()}<p class="done ${isOutdated ? "outdated" : ""}" role="status">${done?.says}</p>
      ${done?.showsCode ? [codeBox, hasQr ? nothing : this.#qr(code)] : nothing}</div>`;
  }

  #handIn(formula?: string): HandIn {
    return handInOf(this.desk.work, formula, this.desk.turn);
  }

  #keepName(typed: string): void {
    const name = singleSpaced(typed) || undefined;
    if (name === this.desk.work.name || (name?.length ?? 0) > LONGEST.name) return;
    this.desk.change((work) => ({ ...work, name }));
  }

  /** Where the site's address is not known it holds the code alone, for the teacher to paste. */
  #qr(code: string): unknown {
    const words = tableWords(this.host);
    const site = siteAddress();
    const lang = langPair(this.host);
    const text = site ? `${site}#view=class&code=${encodeURIComponent(code)}${lang}` : code;
    if (isEmpty(this.desk.work)) return html`<p class="scan muted">${words.nothingYet}</p>`;
    if (text.length > LONGEST_QR) return html`<p class="scan">${words.tooMuchToScan}</p>`;
    return html`<figure class="scan">${guard([text, words], () => drawQr(text, words.qr))}
      <figcaption>${words.showTeacher}</figcaption></figure>`;
  }

  async #save(): Promise<void> {
    if (!(await this.box.submitDraft())) return;
    const gathered = await this.gather();
    const handIn = this.#handIn(gathered.formula);
    const file = fileNameFor(handIn.name);
    download(file, pupilsFile(this.host, gathered, handIn));
    this.#say({
      says: tableWords(this.host).saved({ file }),
      code: toCode(handIn),
      showsCode: false,
    });
  }

  async #copy(): Promise<void> {
    if (!(await this.box.submitDraft())) return;
    const { formula } = await this.gather();
    const words = tableWords(this.host);
    const code = toCode(this.#handIn(formula));
    try {
      await navigator.clipboard.writeText(code);
      this.#say({ says: words.copied, code, showsCode: true });
    } catch {
      this.#say({ says: words.notCopied, code, showsCode: true }, ".code");
    }
  }

  #say(done: Done, focus?: string): void {
    const unnamed = !this.desk.work.name && tableWords(this.host).unnamed;
    this.#done = { ...done, says: sentences(done.says, unnamed) };
    this.host.redraw(focus);
  }
}

import { html, nothing, type TemplateResult } from "lit-html";
import { inStory, type Link, writeLink } from "../link.js";
import { voice } from "../words.js";
import type { Hosting } from "./hosting.js";
import { hostlessScript } from "./hostless.js";
import { hasProblems, type Preview } from "./preview.js";
import { projectQr, qrOf } from "./qr.js";
import { siteFiles } from "./site-files.js";
import { type Snapshot, snapshotOf } from "./snapshot.js";
import { frameSnippet, hostedScript, withScript } from "./snippets.js";
import { explained, words } from "./words.js";

type Form = keyof ReturnType<typeof words>["outputs"];

export interface Subject {
  link: Link;
  caption: string;
  /** Without one, only the link is offered. */
  preview?: Preview;
}

const fragmentOf = (link: Link) => writeLink(link.topic ? inStory(link, link.topic) : link);

/** The one text to copy, in the form that is chosen. */
export class Output {
  #form: Form = "link";
  /** All that the text depends on. */
  #about = "";
  #writing = Promise.resolve("");
  #text = "";
  #note = "";
  #snapshot?: { of: string; taken: Promise<Snapshot> };

  constructor(
    private readonly hosting: Hosting,
    private readonly redraw: () => void,
  ) {}

  /** Where nobody else can open a link, the block is what works at once. */
  chooseForAuthor(): void {
    if (this.hosting.isNeeded) this.#form = "html";
  }

  render(subject: Subject): TemplateResult {
    this.#follow(subject);
    const form = this.#form;
    const text = this.#text;
    const choose = (other: Form) => () => {
      this.#form = other;
      this.redraw();
    };
    const option = (other: Form) =>
      html`<button aria-pressed=${other === form} @click=${choose(other)}>${words().outputs[other].label}</button>`;
    const size =
      form !== "link" && text ? words().size({ size: Math.ceil(text.length / 1000) }) : "";
    const { preview } = subject;
    const forms = html`<div class="forms" role="group" aria-label=${words().forms}>${(Object.keys(words().outputs) as Form[]).map(option)}</div>`;
    return html`<div class="output">${preview ? forms : nothing}
      <p class="aside">${form === "link" && subject.link.topic ? words().storyLink : words().outputs[form].purpose} ${size}</p>
      ${form === "html" ? nothing : this.hosting.render()}
      ${preview && hasProblems(preview) ? html`<p class="flawed">${words().flawed}</p>` : nothing}
      ${this.#hasText ? this.#copyable() : nothing} ${form === "link" ? this.#qr(fragmentOf(subject.link)) : nothing}</div>`;
  }

  /** Only the block can be written before it is known where the site will be. */
  get #hasText(): boolean {
    const { place, page } = this.hosting;
    return this.#form === "html" || !!place || (this.#form === "link" && !!page);
  }

  #qr(fragment: string): TemplateResult {
    const { address, code } = qrOf(this.hosting, fragment);
    const enlarge = html`<button @click=${() => projectQr(fragment)}>${words().fullScreen}</button>`;
    return html`<div class="row qr">${code} ${address ? enlarge : nothing}</div>`;
  }

  #copyable(): TemplateResult {
    const form = this.#form;
    const text = this.#text;
    return html`<textarea dir="ltr" id="share-text" aria-label=${words().outputs[form].label} readonly rows="3" wrap=${form === "link" ? "soft" : "off"} .value=${text}
        @focus=${({ target }: FocusEvent) => (target as HTMLTextAreaElement).select()}></textarea>
      <div class="row"><button class="copy" @click=${this.#copy}>${words().copy}</button>
        <span role="status">${this.#note || (text ? "" : words().writing)}</span></div>`;
  }

  #follow(subject: Subject): void {
    const about = JSON.stringify([
      this.#form,
      writeLink(subject.link),
      subject.caption,
      this.hosting.place,
    ]);
    if (about === this.#about) return;
    const show = (text: string, note = "") => {
      if (about !== this.#about) return text;
      this.#text = text;
      this.#note = note;
      this.redraw();
      return text;
    };
    this.#about = about;
    this.#text = "";
    this.#note = "";
    this.#writing = this.#write(subject).then(show, (error) => show("", explained(error)));
  }

  async #write({ link, caption, preview }: Subject): Promise<string> {
    const form = this.#form;
    const { place, page = place?.page } = this.hosting;
    if (!this.#hasText) return "";
    if (form === "link" || !preview) return page + fragmentOf(link);
    const published = { ...(await this.#snapshotOf(link, preview)), caption };
    if (place && form === "iframe") return frameSnippet(published, place);
    if (place && form === "script") return withScript(hostedScript(place), published);
    return withScript(hostlessScript(published, await siteFiles(voice.language.base)), published);
  }

  #snapshotOf(link: Link, preview: Preview): Promise<Snapshot> {
    const of = writeLink(link);
    const take = async () => {
      await preview.ready;
      return snapshotOf(link, preview.parentElement?.clientWidth ?? innerWidth);
    };
    if (this.#snapshot?.of !== of) this.#snapshot = { of, taken: take() };
    return this.#snapshot.taken;
  }

  /** Pressing Copy may itself have entered what was typed in the preview. */
  async #latestText(): Promise<string> {
    await new Promise((resolve) => setTimeout(resolve));
    const writing = this.#writing;
    const text = await writing;
    return writing === this.#writing ? text : this.#latestText();
  }

  readonly #copy = async ({ target }: Event): Promise<void> => {
    const text = await this.#latestText();
    // After a failure, this tries again.
    if (!text) this.#about = "";
    else {
      this.#note = await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
        () => words().copied,
        () => words().selected,
      );
      if (this.#note === words().selected)
        (target as Element).closest(".output")?.querySelector("textarea")?.focus();
    }
    this.redraw();
  };
}

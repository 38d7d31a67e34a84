import { html, nothing, type TemplateResult } from "lit-html";
import { inStory, type Link, writeLink } from "../link.js";
import { voice } from "../words.js";
import type { Hosting } from "./hosting.js";
import { hostlessScript } from "./hostless.js";
import type { Preview } from "./preview.js";
import { projectQr, qrOf } from "./qr.js";
import { siteFiles } from "./site-files.js";
import { frameSnippet, hostedScript, withScript } from "./snippets.js";
import { explained, words } from "./words.js";

type Form = keyof ReturnType<typeof words>["outputs"];

export interface Subject {
  link: Link;
  caption: string;
  preview: Preview;
}

const fragmentOf = (link: Link) => writeLink(link.topic ? inStory(link, link.topic) : link);

/** The one text to copy, in the form that is chosen. */
export class Output {
  #form: Form;
  /** All that the text depends on. */
  #about = "";
  #writing = Promise.resolve("");
  #text = "";
  #note = "";

  constructor(
    private readonly hosting: Hosting,
    private readonly redraw: () => void,
  ) {
    this.#form = hosting.isNeeded ? "html" : "link";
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
      form !== "link" && form !== "qr" && text
        ? words().size({ size: Math.ceil(text.length / 1000) })
        : "";
    return html`<div class="output">
      <div class="forms" role="group" aria-label=${words().forms}>${(Object.keys(words().outputs) as Form[]).map(option)}</div>
      <p class="aside">${form === "link" && subject.link.topic ? words().storyLink : words().outputs[form].purpose} ${size}</p>
      ${form === "html" ? nothing : this.hosting.render(form === "qr")}
      ${subject.preview.hasProblems ? html`<p class="flawed">${words().flawed}</p>` : nothing}
      ${form === "qr" ? this.#qr(fragmentOf(subject.link)) : this.#copyable()}</div>`;
  }

  #qr(fragment: string): TemplateResult {
    const { address, code } = qrOf(this.hosting, fragment);
    const enlarge = html`<button class="copy" @click=${() => projectQr(fragment)}>${words().fullScreen}</button>`;
    return html`<div class="row">${code} ${address ? enlarge : nothing}</div>`;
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
    subject.preview.element.ready.then(this.redraw);
    this.#about = about;
    this.#text = "";
    this.#note = "";
    this.#writing = this.#write(subject).then(show, (error) => show("", explained(error)));
  }

  async #write({ link, caption, preview }: Subject): Promise<string> {
    const form = this.#form;
    const { place } = this.hosting;
    if (form === "link" || form === "qr") return place.page + fragmentOf(link);
    const published = { caption, ...(await preview.first) };
    if (form === "iframe") return frameSnippet(published, place);
    if (form === "script") return withScript(hostedScript(place), published);
    const files = await siteFiles(voice.language.base);
    return withScript(hostlessScript(link, preview, files), published);
  }

  readonly #copy = async ({ target }: Event): Promise<void> => {
    const text = this.#text || (await this.#writing);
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

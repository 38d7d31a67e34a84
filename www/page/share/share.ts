import { html, render, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { translatable } from "../../words/translation.js";
import type { Files } from "../files.js";
import { applyLink, type Link, writeLink } from "../link.js";
import { VIEWS } from "../views.js";
import { asShared, rememberChoices, withLastChoices } from "./choices.js";
import { Hosting } from "./hosting.js";
import { options } from "./options.js";
import styles from "./share.css";
import { snippets } from "./snippets.js";
import { words } from "./words.js";

type Output = keyof ReturnType<typeof snippets>;

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

function preview(link: Link): HTMLElement {
  const element = document.createElement(VIEWS[link.view].tag);
  applyLink(link, element);
  element.toggleAttribute("data-swap-preview");
  // It must act as it would in a post, where there is no site to go to.
  element.addEventListener("swap-open", (event) => event.stopPropagation());
  return element;
}

class ShareDialog {
  readonly element = document.createElement("dialog");
  readonly #aroundTranslation = translatable(this.element);
  readonly #original: Link;
  readonly #link: Link;
  readonly #hosting: Hosting;
  #copied?: { value: string; note: string };

  constructor(link: Link, inlined?: Files) {
    this.#original = link;
    this.#link = withLastChoices(link);
    this.#hosting = new Hosting(inlined, () => this.#draw());
    this.element.setAttribute("aria-labelledby", "share-heading");
    this.#draw();
  }

  #draw(): void {
    this.#aroundTranslation(() => this.#render());
  }

  #render(): void {
    const link = this.#link;
    const change = (attributes: Record<string, string | undefined>) => {
      for (const [name, value] of Object.entries(attributes)) {
        if (value === undefined) link.attributes.delete(name);
        else link.attributes.set(name, value);
      }
      this.#draw();
    };
    rememberChoices(link);
    const shared = asShared(link);
    const values = snippets(shared, this.#hosting.place);
    render(
      html`<div class="row top"><h2 id="share-heading">${words.heading}</h2>
          <button @click=${() => this.element.close()}>${words.close}</button></div>
        <div class="columns">
          <div>${this.#hosting.render()} ${this.#output("link", values.link)} ${options(link, this.#original, change)}
            ${this.#output("script", values.script)} ${this.#output("iframe", values.iframe)}</div>
          <section class="preview" aria-label=${words.preview}>${guard([writeLink(shared)], () => preview(shared))}</section>
        </div>`,
      this.element,
    );
  }

  #output(name: Output, value: string): TemplateResult {
    const { label, purpose, copy: copyLabel } = words.outputs[name];
    const note = this.#copied?.value === value ? this.#copied.note : "";
    // The dialog may have left the page by the time that a copy fails.
    const box = () => this.element.querySelector<HTMLTextAreaElement>(`#share-${name}`);
    const copy = async () => {
      try {
        await navigator.clipboard.writeText(value);
        this.#copied = { value, note: words.copied };
      } catch {
        this.#copied = { value, note: words.selected };
        box()?.focus();
      }
      this.#draw();
    };
    return html`<div class="output">
      <p><label for="share-${name}">${label}</label> <span role="status">${note || purpose}</span></p>
      <textarea id="share-${name}" readonly rows=${name === "link" ? 2 : 5} .value=${value}
        @focus=${() => box()?.select()}></textarea>
      <button aria-label=${copyLabel} @click=${copy}>${words.copy}</button></div>`;
  }
}

/** `inlined` is the site's files, in the offline file. */
export function openShare(link: Link, inlined?: Files): void {
  if (document.querySelector("dialog[open]")) return;
  document.querySelector("dialog")?.remove();
  const { element } = new ShareDialog(link, inlined);
  const close = () => element.close();
  addEventListener("hashchange", close);
  element.addEventListener("close", () => {
    removeEventListener("hashchange", close);
    element.remove();
  });
  document.body.append(element);
  element.showModal();
}

import { html, render } from "lit-html";
import { translatable } from "../../words/translation.js";
import { type Link, STORY_KEYS, writeLink } from "../link.js";
import { asShared, rememberChoices, withLastChoices } from "./choices.js";
import { showDialog } from "./dialog.js";
import { Hosting } from "./hosting.js";
import { look, options } from "./options.js";
import { Output } from "./output.js";
import { Preview } from "./preview.js";
import { words } from "./words.js";

class ShareDialog {
  readonly element = document.createElement("dialog");
  readonly #aroundTranslation = translatable(this.element);
  readonly #original: Link;
  readonly #link: Link;
  readonly #output: Output;
  #preview?: { of: string; preview: Preview };
  #caption = "";

  constructor(link: Link) {
    this.#original = link;
    this.#link = withLastChoices(link);
    this.#output = new Output(new Hosting(this.draw), this.draw);
    this.element.setAttribute("aria-labelledby", "share-heading");
  }

  readonly draw = (): void => {
    rememberChoices(this.#link);
    const link = asShared(this.#link);
    if (this.#preview?.of !== writeLink(link))
      this.#preview = { of: writeLink(link), preview: new Preview(link) };
    const { preview } = this.#preview;
    const caption = this.#caption.trim();
    preview.caption.textContent = caption;
    const setCaption = (typed: string) => {
      this.#caption = typed;
      this.draw();
    };
    const contents = html`<div class="row top"><h2 id="share-heading">${words().heading}</h2>
        <button @click=${() => this.element.close()}>${words().close}</button></div>
      <div class="columns">
        <section class="preview" aria-label=${words().preview}>${preview.element}</section>
        <div>${look(this.#link, this.#change, setCaption)} ${options(this.#link, this.#original, this.#change)}
          ${this.#output.render({ link, caption, preview })}</div>
      </div>`;
    this.#aroundTranslation(() => render(contents, this.element));
  };

  readonly #change = (attributes: Record<string, string | undefined>): void => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === undefined) this.#link.attributes.delete(name);
      else this.#link.attributes.set(name, value);
      // It is no longer the figure that the story opens with.
      if (!STORY_KEYS.includes(name)) this.#link.topic = undefined;
    }
    this.draw();
  };
}

export function openShare(link: Link): void {
  if (document.querySelector("dialog[open]")) return;
  document.querySelector("dialog")?.remove();
  const { element, draw } = new ShareDialog(link);
  showDialog(element, draw);
}

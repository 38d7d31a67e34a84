import { html, render } from "lit-html";
import { translatable } from "../../words/translation.js";
import { type Link, linkOf, writeLink } from "../link.js";
import { asShared, type Choices, choicesFor } from "./choices.js";
import { showDialog } from "./dialog.js";
import { GifButton } from "./gif.js";
import { Hosting } from "./hosting.js";
import { look, options } from "./options.js";
import { Output } from "./output.js";
import { type Preview, previewOf } from "./preview.js";
import { words } from "./words.js";

class ShareDialog {
  readonly element = document.createElement("dialog");
  readonly #aroundTranslation = translatable(this.element);
  readonly #caption = Object.assign(document.createElement("p"), { slot: "caption" });
  readonly #output: Output;
  readonly #gif = new GifButton(() => this.draw());
  #preview?: { of: string; element: Preview };

  constructor(private readonly choices: Choices) {
    this.#output = new Output(new Hosting(this.draw), this.draw);
    if (choices.usesTools) this.#output.chooseForAuthor();
    this.element.setAttribute("aria-labelledby", "share-heading");
  }

  readonly draw = (): void => {
    const { choices } = this;
    const link = asShared(choices.link);
    const contents = html`<div class="row top"><h2 id="share-heading">${words().heading}</h2>
        <button @click=${() => this.element.close()}>${words().close}</button></div>
      ${choices.usesTools ? this.#withTools(link) : this.#linkAlone(link)}`;
    this.element.classList.toggle("brief", !choices.usesTools);
    this.#aroundTranslation(() => render(contents, this.element));
  };

  #linkAlone(link: Link): unknown {
    const openTools = () => {
      this.choices.usesTools = true;
      this.#output.chooseForAuthor();
      this.draw();
      this.element
        .querySelector<HTMLElement>(".columns > div :is(select, input)")
        ?.focus({ preventScroll: true });
    };
    return html`${this.#output.render({ link, caption: "" })}
      <button class="tools" @click=${openTools}>${words().tools}</button>`;
  }

  #withTools(link: Link): unknown {
    const { choices } = this;
    if (this.#preview?.of !== writeLink(link)) this.#preview = this.#newPreview(link);
    const preview = this.#preview.element;
    const caption = choices.caption.trim();
    this.#caption.textContent = caption;
    return html`<div class="columns">
      <section class="preview" aria-label=${words().preview}>${preview}</section>
      <div>${look(choices, this.draw)} ${options(choices, this.draw)}
        ${this.#output.render({ link, caption, preview })} ${this.#gif.render(preview)}</div>
    </div>`;
  }

  #newPreview(link: Link) {
    const element = previewOf(link);
    const preview = { of: writeLink(link), element };
    element.append(this.#caption);
    element.ready.then(() => {
      let shown = writeLink(linkOf(link.view, element));
      element.addEventListener("swap-change", () => {
        const changed = linkOf(link.view, element);
        if (writeLink(changed) === shown || preview !== this.#preview) return;
        shown = writeLink(changed);
        this.choices.adopt(changed);
        preview.of = writeLink(asShared(this.choices.link));
        this.draw();
      });
      this.draw();
    });
    return preview;
  }
}

export function openShare(link: Link): void {
  if (document.querySelector("dialog[open]")) return;
  document.querySelector("dialog")?.remove();
  const { element, draw } = new ShareDialog(choicesFor(link));
  showDialog(element, draw);
}

import { html, nothing } from "lit-html";
import { download, type GifMaker } from "../../elements/controls/download.js";
import type { Preview } from "./preview.js";
import { explained, words } from "./words.js";

/** Saves the preview's motion, with its caption. */
export class GifButton {
  #status = "";
  #isBusy = false;

  constructor(private readonly redraw: () => void) {}

  render(preview: Preview): unknown {
    const make: GifMaker | undefined = Reflect.get(preview, "gifMaker");
    if (!make) return nothing;
    return html`<div class="row"><button @click=${() => this.#save(make)}>${words().gif}</button><span aria-live="polite">${this.#status}</span></div>`;
  }

  #say(status: string): void {
    this.#status = status;
    this.redraw();
  }

  async #save(make: GifMaker): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      const gif = await make(undefined, (part) =>
        this.#say(words().drawing({ percent: Math.round(100 * part) })),
      );
      download("swapping-counters.gif", gif);
      this.#say("");
    } catch (error) {
      this.#say(explained(error));
    }
    this.#isBusy = false;
  }
}

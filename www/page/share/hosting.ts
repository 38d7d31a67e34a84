import { html, nothing, type TemplateResult } from "lit-html";
import { type Place, placeOf, readPlace } from "../../state/place.js";
import { downloadSite } from "./archive.js";
import { inlined } from "./site-files.js";
import { explained, words } from "./words.js";

const EXAMPLE = "https://example.org/counters/";

/** Kept for the next time that Share is opened. */
let typed = "";

/** Where nobody else can reach the site, asks where it will be and offers its files. */
export class Hosting {
  /** Where the site's files are, once that is known. */
  place?: Place;
  readonly #here: Place;
  #problem = "";

  constructor(private readonly redraw: () => void) {
    this.#here = placeOf(location, inlined !== undefined);
    this.#read();
  }

  get isNeeded(): boolean {
    return this.#here.private !== undefined;
  }

  /** The site's page as others can open it, if they can. The offline file can be, once it is hosted. */
  get page(): string | undefined {
    if (this.place) return this.place.private ? undefined : this.place.page;
    return this.#here.private === "offline" ? this.#here.page : undefined;
  }

  render(isForQr = false): TemplateResult | typeof nothing {
    if (!this.#here.private) return nothing;
    // Half an address is no mistake, so a complaint waits until the typing is done.
    const input = (event: Event) => {
      typed = (event.target as HTMLInputElement).value;
      const problem = this.#read();
      this.#say(event.type === "change" ? problem : "");
    };
    return html`<section class="hosting">
      <p><b>${words().places[this.#here.private]}</b> ${isForQr ? words().noTablets : nothing} ${words().hosting}</p>
      <label for="address">${words().address}</label>
      <div class="row">
        <input id="address" dir="ltr" type="text" inputmode="url" autocapitalize="off" spellcheck="false"
          placeholder=${EXAMPLE} aria-describedby="address-problem"
          .value=${typed} @input=${input} @change=${input}>
        <button @click=${() => this.#download()}>${words().download}</button>
      </div>
      <p id="address-problem" role="alert">${this.#problem}</p>
      ${this.place?.private ? html`<p class="aside">${words().onlyHere}</p>` : nothing}
    </section>`;
  }

  /** Returns what is wrong with the address, if anything. */
  #read(): string {
    // An address that only this machine can open is never offered.
    this.place = this.isNeeded ? undefined : this.#here;
    try {
      if (typed.trim()) this.place = readPlace(typed);
      return "";
    } catch (error) {
      return explained(error);
    }
  }

  #say(problem: string): void {
    this.#problem = problem;
    this.redraw();
  }

  async #download(): Promise<void> {
    try {
      await downloadSite();
    } catch (error) {
      this.#say(explained(error));
    }
  }
}

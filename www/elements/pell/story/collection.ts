import { html, nothing } from "lit-html";
import type { Stacks } from "../../../engine/chains.js";
import { pellWords } from "../../../words/generated/pell.js";
import type { PellHost } from "../plot.js";

/** A size that a drag only passes through has not been found. */
const REST_MILLISECONDS = 450;
/** Only the first so many sizes have a place. */
const MOST_PLACES = 12;

/** A place for each n whose dots leave nothing over, which fills when the reader finds it or asks. */
export class Collection {
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: PellHost) {}

  follow(stacks?: Stacks): void {
    const { n, found } = this.host.state;
    clearTimeout(this.#timer);
    if (found && !found.includes(n) && sizesIn(stacks).includes(n))
      this.#timer = setTimeout(() => this.#collect(n), REST_MILLISECONDS);
  }

  render(stacks: Stacks): unknown {
    const { n, found } = this.host.state;
    const words = pellWords(this.host).story;
    if (!found) return nothing;
    const place = (size: number) => {
      const isFound = found.includes(size);
      return html`<button class=${isFound ? "collected" : ""} aria-pressed=${size === n}
        aria-label=${isFound ? nothing : words.unfound} @click=${() => this.#collect(size)}>${isFound ? size : "?"}</button>`;
    };
    return html`<div class="bar collection" role="group" aria-label=${words.found}>${sizesIn(stacks).map(place)}</div>`;
  }

  #collect(n: number): void {
    const { found } = this.host.state;
    if (found) this.host.act({ n, found: [...new Set([...found, n])] });
  }
}

const sizesIn = (stacks: Stacks = []) =>
  stacks.flatMap((stack) => (stack?.leftover === 0 ? stack.n : [])).slice(0, MOST_PLACES);

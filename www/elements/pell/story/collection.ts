import { html, nothing } from "lit-html";
import type { Stacks } from "../../../engine/chains.js";
import { pellWords } from "../../../words/generated/pell.js";
import type { PellHost } from "../plot.js";

/** Only the first so many sizes have a place. */
const MOST_PLACES = 12;

/** A place for each n whose dots leave nothing over, which fills when the reader finds it or asks. */
export class Collection {
  constructor(private readonly host: PellHost) {}

  follow(stacks?: Stacks): void {
    const { n, found } = this.host.state;
    if (found && !found.includes(n) && this.#sizesIn(stacks).includes(n))
      queueMicrotask(() => this.#collect(n));
  }

  render(stacks: Stacks): unknown {
    const { n, found } = this.host.state;
    const words = pellWords(this.host).story;
    if (!found) return nothing;
    const place = (size: number) => {
      const isFound = found.includes(size);
      return html`<button class=${isFound ? "collected" : ""} aria-pressed=${size === n}
        aria-label=${isFound ? nothing : words.unfound} @click=${() => this.host.act({ n: size })}>${isFound ? size : "?"}</button>`;
    };
    return html`<div class="bar collection" role="group" aria-label=${words.found}>${this.#sizesIn(stacks).map(place)}</div>`;
  }

  #collect(n: number): void {
    const { found } = this.host.state;
    if (found) this.host.act({ found: [...new Set([...found, n])] });
  }

  #sizesIn(stacks: Stacks = []): number[] {
    const tried = stacks.slice(0, this.host.state.upto);
    return tried.flatMap((stack) => (stack?.leftover === 0 ? stack.n : [])).slice(0, MOST_PLACES);
  }
}

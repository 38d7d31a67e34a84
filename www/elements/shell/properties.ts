import { type Attributes, rewritten, type Written } from "../../state/attributes.js";
import type { History } from "../../state/history.js";

/** An element's attributes and its history, and which of them the page has set since they were read. */
export class Properties {
  readonly changed = new Set<string>();
  history?: History;
  #isWriting = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly names: readonly string[],
  ) {}

  get attributes(): Attributes {
    const { element } = this;
    const present = this.names.filter((name) => element.hasAttribute(name));
    return Object.fromEntries(present.map((name) => [name, element.getAttribute(name) ?? ""]));
  }

  /** Returns false for a change that `write` is making. */
  note(name: string): boolean {
    if (!this.#isWriting) this.changed.add(name);
    return !this.#isWriting;
  }

  /** Whatever the page has set and is still waiting to be read is left as it is. */
  write(changes: Written, history?: History): void {
    const before = this.attributes;
    const after = rewritten(before, changes);
    if (!this.changed.has("history")) this.history = history;
    this.#isWriting = true;
    for (const name of this.names) {
      const value = after[name];
      if (value === before[name] || this.changed.has(name)) continue;
      if (value === undefined) this.element.removeAttribute(name);
      else this.element.setAttribute(name, value);
    }
    this.#isWriting = false;
  }
}

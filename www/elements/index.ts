// Defines the elements.

// First, because gzip loses 2 kB if the base64 of the module lies in the middle of the script.
import "../engine/small.js";

import { type CounterGame, positionOf } from "../state/counters.js";
import { ELEMENTS, type Listed } from "./list.js";
import { Shell } from "./shell/shell.js";
import type { SwapBoardElement, SwapElement } from "./types.js";

export type * from "./types.js";

const shells = new WeakMap<HTMLElement, Shell>();

function elementClass({ attributes, load }: Listed) {
  return class extends HTMLElement implements SwapElement {
    static observedAttributes = attributes;
    readonly #shell = new Shell(this, attributes, load);

    constructor() {
      super();
      shells.set(this, this.#shell);
    }

    get ready(): Promise<void> {
      return this.#shell.ready;
    }

    connectedCallback(): void {
      this.#shell.connected();
    }

    disconnectedCallback(): void {
      this.#shell.disconnected();
    }

    attributeChangedCallback(name: string): void {
      this.#shell.attributeChanged(name);
    }
  };
}

function boardClass(listed: Listed) {
  const Base = elementClass(listed);
  return class extends Base implements SwapBoardElement {
    constructor() {
      super();
      // A page may have set the property before this script arrived.
      const early = Object.getOwnPropertyDescriptor(this, "position");
      if (!early) return;
      Reflect.deleteProperty(this, "position");
      queueMicrotask(() => {
        this.position = early.value;
      });
    }

    get position(): string {
      const shell = shells.get(this);
      shell?.settle();
      const state = shell?.state as { game: CounterGame } | undefined;
      return state ? positionOf(state.game) : "";
    }

    // Frameworks set a property in place of the attribute wherever there is one.
    set position(start: string | null | undefined) {
      if (start) this.setAttribute("position", start);
      else this.removeAttribute("position");
    }
  };
}

// There are no elements on a server, and a page may include the script once for each embed.
for (const [name, listed] of Object.entries(globalThis.customElements ? ELEMENTS : {})) {
  const make = name === "swap-board" ? boardClass : elementClass;
  if (!customElements.get(name)) customElements.define(name, make(listed));
}

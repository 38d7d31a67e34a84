// Defines the elements.

import { type CounterGame, positionOf } from "../state/counters.js";
import { ELEMENTS, LOADERS, SWITCHES } from "./list.js";
import { Shell, shells } from "./shell/shell.js";
import { ValueText } from "./shell/value.js";

export type * from "./types.js";

type Tag = keyof typeof ELEMENTS;

/** Frameworks set a property wherever there is one, so their `false` takes an attribute away. */
function reflecting(name: string): PropertyDescriptor {
  const isSwitch = SWITCHES.some((other) => other === name);
  return {
    get(this: HTMLElement) {
      if (name !== "position") return isSwitch ? this.hasAttribute(name) : this.getAttribute(name);
      const shell = shells.get(this);
      shell?.settle();
      const state = shell?.state as { game: CounterGame } | undefined;
      return state ? positionOf(state.game) : "";
    },
    set(this: HTMLElement, value: unknown) {
      const isOff = isSwitch ? !value && value !== "" : (value ?? false) === false;
      if (isOff || (name === "position" && !value)) this.removeAttribute(name);
      else this.setAttribute(name, isSwitch || value === true ? "" : `${value}`);
    },
  };
}

function elementClass(tag: Tag) {
  const { attributes, figures } = ELEMENTS[tag];
  class Swap extends HTMLElement {
    static observedAttributes = attributes;
    /** For Share, and for other tools that write attributes. */
    static switches = SWITCHES;
    static figures = figures;
    readonly #inside =
      tag === "swap-value" ? new ValueText(this) : new Shell(this, ELEMENTS[tag], LOADERS[tag]);

    get ready(): Promise<void> {
      shells.get(this)?.settle();
      return this.#inside.ready;
    }

    get values(): Record<string, string> {
      return shells.get(this)?.values() ?? {};
    }

    connectedCallback(): void {
      // A page may have set properties before this script arrived.
      for (const [name, value] of Object.entries(this)) {
        if (attributes.some((other) => other === name) && Reflect.deleteProperty(this, name)) {
          Reflect.set(this, name, value);
          this.#inside.attributeChanged(name);
        }
      }
      this.#inside.connected();
    }

    disconnectedCallback(): void {
      this.#inside.disconnected();
    }

    attributeChangedCallback(name: string): void {
      this.#inside.attributeChanged(name);
    }
  }
  for (const name of attributes) Object.defineProperty(Swap.prototype, name, reflecting(name));
  return Swap;
}

// There are no elements on a server, and a page may include the script once for each embed.
for (const tag of Object.keys(globalThis.customElements ? ELEMENTS : {}) as Tag[]) {
  if (!customElements.get(tag)) customElements.define(tag, elementClass(tag));
}

// Defines the elements.

import { saysOff } from "../state/attributes.js";
import { positionOf } from "../state/counters.js";
import { type History, isHistory, tidied } from "../state/history.js";
import { ELEMENTS, SWITCHES } from "./generated/list.js";
import { LOADERS } from "./loaders.js";
import { Deferred, type Inside } from "./shell/deferred.js";
import { gameOf } from "./shell/following.js";
import { Shell, shells } from "./shell/shell.js";
import { ValueText } from "./shell/value.js";

export type * from "./types.js";

type Tag = keyof typeof ELEMENTS;

const isSwitch = (name: string) => SWITCHES.some((other) => other === name);

function currentShell(element: Element): Shell | undefined {
  const shell = shells.get(element);
  shell?.readChanges();
  return shell;
}

/** Frameworks set a property wherever there is one, so their `false` takes an attribute away. */
function reflecting(name: string): PropertyDescriptor {
  return {
    get(this: HTMLElement) {
      return isSwitch(name) ? this.hasAttribute(name) : this.getAttribute(name);
    },
    set(this: HTMLElement, value: unknown) {
      if (isSwitch(name))
        this.toggleAttribute(name, value === "" || (!!value && !saysOff(`${value}`)));
      else if ((value ?? false) === false) this.removeAttribute(name);
      else this.setAttribute(name, value === true ? "" : `${value}`);
    },
  };
}

/** The attribute is where play starts, and the property gives where it has got to. */
const position: PropertyDescriptor = {
  get(this: HTMLElement) {
    const game = gameOf(currentShell(this)?.state);
    return game ? positionOf(game) : "";
  },
  set(this: HTMLElement, value: unknown) {
    reflecting("position").set?.call(this, value || null);
  },
};

const history: PropertyDescriptor = {
  get(this: HTMLElement): History | null {
    // Reading it must not take up a change that a script has only half made.
    return structuredClone(tidied(shells.get(this)?.properties.history ?? {})) ?? null;
  },
  set(this: HTMLElement, value: unknown) {
    // A framework's state may be a proxy, which only JSON can copy.
    const given = JSON.parse(JSON.stringify(value || {}));
    if (!isHistory(given)) throw new TypeError("history takes null, or a value that history gave.");
    const shell = shells.get(this) as Shell;
    shell.properties.history = given;
    shell.reread("history");
  },
};

function insideOf(element: HTMLElement, tag: Tag): Inside {
  if (tag === "swap-value") return new ValueText(element);
  if (tag === "swap-input") return new Deferred(element, () => import("./input/element.js"));
  if (tag === "swap-steps") return new Deferred(element, () => import("./steps/element.js"));
  return new Shell(element, ELEMENTS[tag], LOADERS[tag]);
}

function elementClass(tag: Tag) {
  const { attributes, hasHistory } = ELEMENTS[tag];
  const properties: PropertyDescriptorMap = hasHistory ? { history } : {};
  for (const name of attributes)
    properties[name] = name === "position" ? position : reflecting(name);

  class Swap extends HTMLElement {
    static observedAttributes = attributes;
    readonly #inside = insideOf(this, tag);

    get ready(): Promise<void> {
      return this.#inside.ready;
    }

    get values(): Record<string, string> {
      return shells.get(this)?.values() ?? {};
    }

    /** For Share, and for a figure that has this one inside it. */
    get gifMaker() {
      return shells.get(this)?.gifMaker;
    }

    connectedCallback(): void {
      // A page may have set properties before this script arrived.
      for (const [name, value] of Object.entries(this)) {
        if (!Object.hasOwn(properties, name)) continue;
        Reflect.deleteProperty(this, name);
        try {
          Reflect.set(this, name, value);
        } catch (error) {
          reportError(error);
        }
        this.#inside.reread(name);
      }
      this.#inside.connected();
    }

    disconnectedCallback(): void {
      this.#inside.disconnected();
    }

    attributeChangedCallback(name: string, _: unknown, value: string | null): void {
      if (isSwitch(name) && saysOff(value ?? "")) this.removeAttribute(name);
      this.#inside.reread(name);
    }
  }
  Object.defineProperties(Swap.prototype, properties);
  return Swap;
}

// lit-html has just noted its version in a global, and an embed must leave none.
const litVersions: string[] = Reflect.get(globalThis, "litHtmlVersions");
litVersions.pop();
if (litVersions.length === 0) Reflect.deleteProperty(globalThis, "litHtmlVersions");

// There are no elements on a server, and a page may include the script once for each embed.
for (const tag of Object.keys(globalThis.customElements ? ELEMENTS : {}) as Tag[]) {
  if (!customElements.get(tag)) customElements.define(tag, elementClass(tag));
}

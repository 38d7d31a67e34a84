// Defines the elements. Only the board is loaded with this script; the rest come on first use.

import { ATTRIBUTES, type TagName } from "./attributes.js";
import { BoardFigure } from "./board/board.js";
import type { FigureClass } from "./shell/figure.js";
import { Shell } from "./shell/shell.js";
import type { SwapBoardElement, SwapElement } from "./types.js";

export type * from "./types.js";

const shells = new WeakMap<HTMLElement, Shell>();

function elementClass(attributes: string[], load: () => Promise<FigureClass>) {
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

function boardClass() {
  const Base = elementClass(ATTRIBUTES["swap-board"], async () => BoardFigure);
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
      return (shell?.figure as BoardFigure | undefined)?.position ?? "";
    }

    // Frameworks set a property in place of the attribute wherever there is one.
    set position(start: string | null | undefined) {
      if (start) this.setAttribute("position", start);
      else this.removeAttribute("position");
    }
  };
}

function define(name: string, element: CustomElementConstructor): void {
  // A page may include the script once for each embed.
  if (!customElements.get(name)) customElements.define(name, element);
}

const LOADED_LATER: Record<Exclude<TagName, "swap-board">, () => Promise<FigureClass>> = {
  "swap-proof": async () => (await import("./proof/proof.js")).ProofFigure,
  "swap-pell": async () => (await import("./pell/pell.js")).PellFigure,
  "swap-sums": async () => (await import("./sums/sums.js")).SumsFigure,
  "swap-army": async () => (await import("./army/army.js")).armyFigure(),
  "swap-table": async () => (await import("./table/table.js")).TableFigure,
  "swap-lesson": async () => (await import("./lesson/lesson.js")).LessonFigure,
  "swap-worksheet": async () => (await import("./worksheet/worksheet.js")).WorksheetFigure,
};

// There are no elements on a server.
if (typeof customElements !== "undefined") {
  define("swap-board", boardClass());
  for (const [name, load] of Object.entries(LOADED_LATER)) {
    define(name, elementClass(ATTRIBUTES[name as TagName], load));
  }
}

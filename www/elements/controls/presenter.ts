import { html, nothing } from "lit-html";
import { presenterWords } from "../../words/generated/presenter.js";
import { button } from "./button.js";
import { type Command, commandOf } from "./clicker.js";
import { isInFrame, isOnSite } from "./on-site.js";
import { type Projected, Projector } from "./projector.js";

/** What the clicker does in one element. */
export interface Show extends Record<"next" | "back" | "nextStage" | "backStage", () => void> {
  /** For the list of keys: what Next does, and what it does with Shift. */
  meanings(): { next: string; shift: string };
}

/** Runs an element from the front of the room: the keys, the blank screen and projector mode. */
export class Presenter {
  readonly #projector: Projector;
  readonly #commands: Record<Command, () => void>;
  #covering?: "blank" | "help";

  constructor(
    private readonly host: Projected,
    private readonly show: Show,
  ) {
    this.#projector = new Projector(host);
    this.#commands = {
      ...show,
      blank: () => this.#cover("blank"),
      help: () => this.#cover("help"),
      projector: () => this.#projector.set(!this.projecting),
      escape: () => this.#projector.set(false),
    };
  }

  get projecting(): boolean {
    return this.#projector.on;
  }

  /** Call after each drawing. `showing` names what is on screen. */
  update(showing: string): void {
    // The keys are caught on the way down, because the figures inside keep theirs from coming back up.
    if (!this.host.state.pupil && this.host.element.isConnected)
      addEventListener("keydown", this.#hear, true);
    else removeEventListener("keydown", this.#hear, true);
    const overlay = this.host.root.querySelector("dialog");
    if (overlay?.isConnected && !overlay.open) overlay.showModal();
    this.#projector.fit(showing);
  }

  stop(): void {
    removeEventListener("keydown", this.#hear, true);
    this.#projector.stop();
  }

  buttons(): unknown {
    const words = presenterWords(this.host);
    return [
      this.#projector.button(),
      button(words.keys, this.#commands.help, {
        class: "key-help",
        expanded: this.#covering === "help",
      }),
    ];
  }

  /** A modal dialog, because nothing round the element can confine one. */
  overlay(): unknown {
    const { blanked } = presenterWords(this.host);
    const uncover = () => this.#cover(undefined);
    if (this.#covering === "help") return this.#keyList(uncover);
    return this.#covering
      ? html`<dialog class="blank" aria-label=${blanked} @close=${uncover}><button aria-label=${blanked} @click=${uncover}></button></dialog>`
      : nothing;
  }

  #keyList(close: () => void): unknown {
    const words = presenterWords(this.host);
    const { next, shift } = this.show.meanings();
    const keys = [
      [words.nextKeys, next],
      [words.backKeys, words.back],
      [words.shiftKeys, shift],
      ...words.otherKeys,
    ];
    return html`<dialog class="keys" aria-label=${words.keys} @close=${close}><h3>${words.keys}</h3>
      <dl>${keys.map(([names, meaning]) => html`<dt>${names}</dt><dd>${meaning}</dd>`)}</dl>
      <p class="muted">${words.keyNote}</p>${button(words.closeKeys, close)}</dialog>`;
  }

  #cover(covering: "blank" | "help" | undefined): void {
    // Unlike removing it, closing it gives the focus back.
    this.host.root.querySelector("dialog")?.close();
    this.#covering = covering === this.#covering ? undefined : covering;
    this.host.redraw();
  }

  /** In another's page, the keys are the element's only while it has the focus or the screen. */
  readonly #hear = (event: KeyboardEvent): void => {
    const { host } = this;
    const alone = isOnSite(host.element) || isInFrame(host.element);
    const ownsPage = (this.projecting || alone) && !document.querySelector("dialog[open]");
    if (!ownsPage && !event.composedPath().includes(host.element)) return;
    const command = commandOf(event, this.projecting);
    const uncovers = this.#covering === "blank" ? event.key !== "Shift" : this.#covering && command;
    if (!uncovers && (!command || (command === "escape" && !this.projecting))) return;
    event.preventDefault();
    event.stopPropagation();
    // A key that is held down must not run through the answers.
    if (event.repeat) return;
    // The figure that has the focus may be about to go, and would take the keys with it.
    if (host.root.querySelector(".figure:focus-within")) {
      host.root.querySelector<HTMLElement>(".projected")?.focus({ preventScroll: true });
    }
    // The key that brings the screen back must not also give away an answer.
    if (uncovers) this.#cover(undefined);
    else if (command) this.#commands[command]();
  };
}

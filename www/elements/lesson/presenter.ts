import { html, nothing } from "lit-html";
import { lessonWords } from "../../words/generated/lesson.js";
import { isOnSite } from "../controls/around.js";
import { button } from "../controls/button.js";
import { Projector } from "../controls/projector.js";
import type { Host } from "../shell/figure.js";
import { type Command, commandOf } from "./keys.js";
import type { LessonAction, LessonState } from "./state/lesson.js";
import { keyList } from "./teacher.js";

/** Runs the lesson from the front of the room: the keys, the blank screen and projector mode. */
export class Presenter {
  readonly #host: Host<LessonState, LessonAction>;
  readonly #projector: Projector;
  readonly #commands: Record<Command, () => void>;
  #covering?: "blank" | "help";

  /** `steps` gives the presses of the clicker that follow this reveal. */
  constructor(host: Host<LessonState, LessonAction>, steps: () => number) {
    this.#host = host;
    this.#projector = new Projector(host);
    this.#commands = {
      next: () => host.act({ type: "next", steps: steps() }),
      back: () => host.act({ type: "back" }),
      nextStage: () => host.act({ type: "go", stage: host.state.stage + 1 }),
      backStage: () => host.act({ type: "go", stage: host.state.stage - 1 }),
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
    if (!this.#host.state.pupil && this.#host.element.isConnected)
      addEventListener("keydown", this.#hear, true);
    else removeEventListener("keydown", this.#hear, true);
    this.#projector.fit(showing);
  }

  stop(): void {
    removeEventListener("keydown", this.#hear, true);
    this.#projector.stop();
  }

  buttons(): unknown {
    const [{ help }, words] = [this.#commands, lessonWords(this.#host)];
    return [
      this.#projector.button(),
      button(words.keys, help, { class: "key-help", expanded: this.#covering === "help" }),
    ];
  }

  /** A modal dialog, because nothing round the lesson can confine one. */
  overlay(): unknown {
    const { blanked } = lessonWords(this.#host);
    const uncover = () => this.#cover(undefined);
    if (this.#covering === "help") return keyList(this.#host, uncover);
    return this.#covering
      ? html`<dialog class="blank" aria-label=${blanked} @close=${uncover}><button aria-label=${blanked} @click=${uncover}></button></dialog>`
      : nothing;
  }

  #cover(covering: "blank" | "help" | undefined): void {
    // Unlike removing it, closing it gives the focus back.
    this.#host.root.querySelector("dialog")?.close();
    this.#covering = covering === this.#covering ? undefined : covering;
    this.#host.redraw();
  }

  /** In another's page, the keys are the lesson's only while it has the focus or the screen. */
  readonly #hear = (event: KeyboardEvent): void => {
    const host = this.#host;
    const alone = isOnSite(host.element) || host.element.matches("[data-swap-frame] > *");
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
      host.root.querySelector<HTMLElement>(".lesson")?.focus({ preventScroll: true });
    }
    // The key that brings the screen back must not also give away an answer.
    if (uncovers) this.#cover(undefined);
    else if (command) this.#commands[command]();
  };
}

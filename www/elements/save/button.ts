import { shellWords } from "../../words/generated/shell.js";
import { button } from "../controls/button.js";
import type { Host } from "../shell/figure.js";
import { LazyPart } from "../shell/lazy-part.js";
import type { Saver, Subject } from "./saver.js";

/** Opens and closes the list of a figure's pictures: each `svg[data-name]`, after any from `more`. */
export class SaveButton {
  readonly #saver: LazyPart<Saver>;

  constructor(
    private readonly host: Host,
    more?: () => Promise<() => Subject[]>,
  ) {
    this.#saver = new LazyPart(host, async () => {
      const [{ Saver }, list] = await Promise.all([import("./saver.js"), more?.()]);
      return new Saver(host, list);
    });
  }

  button({ bare = true } = {}): unknown {
    const toggle = async () => (await this.#saver.fetch(true))?.toggle();
    const expanded = this.#saver.part?.open ?? false;
    return button(shellWords(this.host).save, toggle, {
      icon: "save",
      bare,
      class: "save",
      expanded,
    });
  }

  panel(): unknown {
    // What there is to save depends on what is being drawn.
    queueMicrotask(() => this.#saver.part?.relist());
    return this.#saver.part?.render() ?? this.#saver.waiting();
  }
}

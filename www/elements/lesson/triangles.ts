import { html } from "lit-html";
import { runTask, type Stack } from "../../engine/tasks.js";
import { stackedDots } from "../shared/dots.js";
import { Query } from "../shared/query.js";
import type { Host } from "../shell/figure.js";
import { text } from "./text.js";

/** The moves of each size of board as dots, in rows of 1, 2, 3 and so on. */
export class Triangles {
  readonly query: Query<Stack[]>;
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
    this.query = new Query<Stack[]>(host).ask(
      async (options) => (await runTask("story", [1], options)).stacks,
    );
  }

  render(size: number): unknown {
    if (this.#host.visible) this.query.run();
    const stack = this.query.answer?.[size - 1];
    return html`<figure class="triangle">${stack && stackedDots(stack)}
      <figcaption aria-live="polite">${stack && text.stacked(stack)}</figcaption></figure>${this.query.problem()}`;
  }
}

import { html } from "lit-html";
import { classWords } from "../../words/generated/class.js";
import { choice } from "../controls/choice.js";
import type { Host } from "../shell/figure.js";
import type { ClassAction, ClassState } from "./state.js";

export type ClassHost = Host<ClassState, ClassAction>;

export function sizeChoice(host: ClassHost, offered: number[]): unknown {
  const [{ size }, words] = [host.state, classWords(host)];
  const options = Object.fromEntries([...offered, size].map((side) => [side, side]));
  const choose = (side: string) => host.act({ size: Number(side) });
  return html`<div class="bar"><span aria-hidden="true">${words.side}</span>
    ${choice(words.sizes, options, `${size}`, choose)}</div>`;
}

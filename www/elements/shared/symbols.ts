// The build keeps templates ASCII, so signs go into them by name.

import { html } from "lit-html";
import { grouped } from "../shell/text.js";

export const [SQUARED, MINUS, ARROW, TIMES, ROOT, DOTS] = ["²", "−", "→", "×", "√", "…"];

export const variables = (...names: string[]) => names.map((name) => html`<var>${name}</var>`);

export const signed = (value: number) => grouped(value).replace("-", MINUS);

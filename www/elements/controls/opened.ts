import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Host } from "../shell/figure.js";
import { button } from "./button.js";

/** One of an element's own attributes, for another element inside it. */
export const passedOn = ({ element }: Host, name: string) => element.getAttribute(name) ?? nothing;

/** A list for the `hide` of an element inside: what the outer one hides, and more. */
export const hiding = ({ element }: Host, parts: string) =>
  `${parts} ${element.getAttribute("hide") ?? ""}`;

/** An element that a figure has opened inside itself. It starts afresh when `key` changes. */
export const opened = (
  label: string,
  close: () => void,
  key: unknown,
  element: unknown,
): TemplateResult => html`<div class="opened">${button(label, close)} ${keyed(key, element)}</div>`;

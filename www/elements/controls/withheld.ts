import { html } from "lit-html";
import type { Voice } from "../../words/format.js";
import { controlsWords } from "../../words/generated/controls.js";

/** Stands in for a bare figure that `hide` conceals. */
export const withheld = (voice: Voice) =>
  html`<p class="muted">${controlsWords(voice).withheld}</p>`;

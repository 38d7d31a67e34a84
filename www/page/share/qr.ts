// A link as a QR code, in Share and on the whole screen.

import { html, nothing, render } from "lit-html";
import { drawQr, LONGEST_QR } from "../../elements/controls/qr.js";
import { translatable } from "../../words/translation.js";
import { readLink, writeLink } from "../link.js";
import { showDialog } from "./dialog.js";
import { Hosting } from "./hosting.js";
import { words } from "./words.js";

/** The code, or why there can be none. `fragment` is as `writeLink` gives it. */
export function qrOf(hosting: Hosting, fragment: string): { address?: string; code: unknown } {
  const address = hosting.page && hosting.page + fragment;
  if (!address) return { code: nothing };
  return address.length > LONGEST_QR
    ? {
        code: html`<p class="flawed">${words().longQr({ length: address.length, most: LONGEST_QR })}</p>`,
      }
    : { address, code: drawQr(address, words().qr) };
}

export function projectQr(written: string): void {
  const element = Object.assign(document.createElement("dialog"), {
    className: "projected",
    ariaLabel: words().qr,
  });
  const aroundTranslation = translatable(element);
  const fragment = writeLink(readLink(written));
  const hosting = new Hosting(draw);
  function draw(): void {
    const { address, code } = qrOf(hosting, fragment);
    const contents = html`<button @click=${() => element.close()}>${words().close}</button> ${code}
      <a href=${address ?? fragment} target="_blank" translate=${address ? "no" : nothing}>${address ?? words().tryHere}</a>
      ${hosting.render(true)}`;
    aroundTranslation(() => render(contents, element));
  }
  showDialog(element, draw);
}

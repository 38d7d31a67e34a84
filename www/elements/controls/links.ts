// Links to the site's views, for an element that is one of them.

import { html, nothing } from "lit-html";
import type { Host } from "../shell/figure.js";
import { isOnSite } from "./on-site.js";

const QR_ICON =
  "M1 1v6h6V1zm2 2h2v2H3zM9 1v6h6V1zm2 2h2v2h-2zM1 9v6h6V9zm2 2h2v2H3zM9 9h2v2H9zm4 0h2v2h-2zm-2 2h2v2h-2zm-2 2h2v2H9zm4 0h2v2h-2z";

/** Those of an element's attributes that it has, as they go on the end of a link. */
export const pairs = ({ element }: Host, ...names: string[]) =>
  names
    .filter((name) => element.hasAttribute(name))
    .map((name) => `&${name}=${encodeURIComponent(element.getAttribute(name) ?? "")}`)
    .join("");

/** The site shows this link as a QR code, in place of following it. */
export const qrLink = (host: Host, label: string, fragment: string, isBare = false) =>
  isOnSite(host.element)
    ? html`<a class="qr" href=${fragment} data-qr aria-label=${label} title=${label}><svg viewBox="0 0 16 16" aria-hidden="true"><path d=${QR_ICON}/></svg>${isBare ? nothing : label}</a>`
    : nothing;

/** Carries the language on. English is left to the reader unless it was asked for. */
export const langPair = ({ element, language: { tag } }: Host) =>
  tag !== "en" || element.lang ? `&lang=${tag}` : "";

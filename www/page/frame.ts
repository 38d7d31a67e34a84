// embed.html: one element alone, sized to the iframe that shows it.

import { TRANSLATIONS } from "../words/generated/frame/translations.js";
import { ENGLISH, loadLanguage } from "../words/language.js";
import { find, showProblems } from "./dom.js";
import { applyLink, readLink } from "./link.js";
import { VIEWS } from "./views.js";
import { speak } from "./words.js";

/** Sizes of text, in pixels. A figure too tall even at the smallest scrolls instead. */
const SMALLEST = 10;
const SCROLLING = 14;
const USUAL = 16;
/** An upright frame is on a phone, where buttons must stay large enough for a finger. */
const SMALLEST_UPRIGHT = 13;
/** In ems: the least width that figures need, and the width beyond which they gain nothing. */
const NARROWEST = 20;
const WIDEST = 56;

const holder = find("#figure");
/** Once someone is using the figure, it does not change size under their hand. */
let inUse = false;

function fitsAt(size: number, property = "--swap-size"): boolean {
  holder.style.setProperty(property, `${size}px`);
  return document.body.offsetHeight <= innerHeight;
}

/** A worksheet is for printing, so its pages shrink to any size and its controls do not. */
function fitPaper(): void {
  for (let size = USUAL; size > 2; size -= 0.5) if (fitsAt(size, "--paper-size")) return;
}

function fit(): void {
  if (holder.querySelector("swap-worksheet")) return void fitPaper();
  const smallest = innerHeight > 1.5 * innerWidth ? SMALLEST_UPRIGHT : SMALLEST;
  const largest = Math.min(Math.max(USUAL, innerWidth / WIDEST), innerWidth / NARROWEST);
  for (let size = Math.floor(largest); size >= smallest; size -= 0.5) if (fitsAt(size)) return;
  fitsAt(Math.max(SMALLEST, Math.min(SCROLLING, largest)));
}

/** Only a damaged link needs any words but the figure's. */
async function showFaults({ problems, attributes }: ReturnType<typeof readLink>): Promise<void> {
  showProblems(problems);
  if (problems.length === 0) return;
  speak(await loadLanguage(TRANSLATIONS, attributes.get("lang") ?? "").catch(() => ENGLISH));
  showProblems(readLink(location.hash).problems);
}

async function followAddress(): Promise<void> {
  const link = readLink(location.hash);
  const { tag } = VIEWS[link.view];
  const element = holder.querySelector(tag) ?? document.createElement(tag);
  applyLink(link, element);
  if (!element.isConnected) holder.replaceChildren(element);
  showFaults(link);
  // Opened by itself, a bare figure has no page behind it to suit its theme.
  if (top === self)
    document.documentElement.style.colorScheme = link.attributes.get("theme") ?? "light dark";
  inUse = false;
  await customElements.whenDefined(tag);
  await element.ready;
  fit();
}

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(
    type,
    () => {
      inUse = true;
    },
    { capture: true },
  );
}
new ResizeObserver(() => inUse || requestAnimationFrame(fit)).observe(document.body);
addEventListener("resize", fit);
addEventListener("hashchange", followAddress);
followAddress();

// A story as slides.

import { find } from "./dom.js";
import type { Link } from "./link.js";

export const presentLink = find<HTMLAnchorElement>("#present");

const slides = () => document.querySelector("swap-slides");

/** The slide that is on the screen, if the story is being presented. */
export function slideShown(): number | undefined {
  const element = slides();
  return element?.hasAttribute("projector")
    ? Number(element.getAttribute("slide") ?? 1)
    : undefined;
}

function leave(): void {
  slides()?.remove();
  document.documentElement.classList.remove("presenting");
}

/** Call once the story is in the page, in its language. */
export function showSlides({ present, attributes }: Link): void {
  const isUnderWay = slides() !== null;
  leave();
  if (!present) return;
  document.documentElement.classList.add("presenting");
  const element = document.createElement("swap-slides");
  const given = {
    of: "stories",
    projector: "",
    slide: `${present}`,
    theme: attributes.get("theme"),
  };
  for (const [name, value] of Object.entries(given))
    if (value !== undefined) element.setAttribute(name, value);
  element.addEventListener("swap-change", () => {
    if (slideShown() || !element.isConnected) return;
    leave();
    presentLink.focus();
  });
  find("#figure").append(element);
  // This is allowed only just after a click.
  if (navigator.userActivation?.isActive && !isUnderWay)
    element.requestFullscreen?.().catch(() => {});
}

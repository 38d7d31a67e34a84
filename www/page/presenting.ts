// A story as slides.

import { find } from "./dom.js";
import type { Link } from "./link.js";
import { translate } from "./passages.js";
import { unreadStory } from "./stories.js";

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

/** The slides are of the story as it was written, so nothing that the lecturer has found shows early. */
export function showSlides({ present, attributes, topic = 1 }: Link): void {
  const isUnderWay = slides() !== null;
  leave();
  if (!present) return;
  document.documentElement.classList.add("presenting");
  const element = document.createElement("swap-slides");
  const given = {
    projector: "",
    slide: `${present}`,
    theme: attributes.get("theme"),
  };
  for (const [name, value] of Object.entries(given))
    if (value !== undefined) element.setAttribute(name, value);
  element.addEventListener("swap-change", () => {
    if (slideShown() || !element.isConnected) return;
    leave();
    find("#story summary").focus();
  });
  const story = document.createElement("template");
  story.content.append(unreadStory(topic));
  translate(story.content);
  element.append(story);
  find("#figure").append(element);
  // This is allowed only just after a click.
  if (navigator.userActivation?.isActive && !isUnderWay)
    element.requestFullscreen?.().catch(() => {});
}

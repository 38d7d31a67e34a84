// How the switches and the preview turn the page's link into the one that is shared.

import { hiddenIn, type Link, STORY_KEYS, without, withoutGame, writeLink } from "../link.js";
import { canUse } from "../views.js";

export type Switches = Record<string, string | undefined>;

/** What is being shared from one view. Someone who closes Share to adjust the figure finds it all again. */
export class Choices {
  caption = "";
  /** Whether the author’s tools have been opened. They stay open, to show what they have changed. */
  usesTools = false;
  /** The page's own. */
  original: Link;
  link: Link;
  #switches: Switches = {};
  #pausedAt?: string;

  constructor(original: Link) {
    this.original = original;
    this.link = forOthers(original);
  }

  /** If the page has changed since, the switches are set again on its new link. */
  resume(original: Link): void {
    if (writeLink(original) === writeLink(this.original)) return;
    const hidden = new Set([...hiddenIn(original), ...(this.#switches.hide?.split(",") ?? [])]);
    this.original = original;
    this.link = forOthers(original);
    this.#apply({ ...this.#switches, hide: [...hidden].join() || undefined });
    if (this.#switches.autoplay !== undefined) this.setAutoplay(true);
  }

  set(switches: Switches): void {
    Object.assign(this.#switches, switches);
    this.#apply(switches);
  }

  /** It plays from the start. Turning it off again goes back to the move that was shown. */
  setAutoplay(isOn: boolean): void {
    const at = isOn ? undefined : this.#pausedAt;
    this.#pausedAt = this.link.attributes.get("at");
    this.set({ autoplay: isOn ? "" : undefined, loop: isOn ? "" : undefined });
    this.#apply({ at });
  }

  #apply(switches: Switches): void {
    for (const [name, value] of Object.entries(switches)) {
      if (value === this.link.attributes.get(name)) continue;
      if (value === undefined) this.link.attributes.delete(name);
      else this.link.attributes.set(name, value);
      // It is no longer the figure that the story opens with.
      if (!STORY_KEYS.includes(name)) this.link.topic = undefined;
    }
  }

  /** Takes up what has been played, picked or typed in the preview. Pupils get no game. */
  adopt(shown: Link): void {
    if (this.link.attributes.has("pupil")) return;
    this.link = { ...without(shown, ["kept"]), topic: this.link.topic };
  }
}

function forOthers(link: Link): Link {
  // Games that were left are the sharer’s own affair, and may be answers.
  const { attributes } = without(link, ["kept"]);
  // Levels are shared with pupils, who each begin where their own work has got to.
  if (link.view === "levels") {
    attributes.set("pupil", "");
    attributes.delete("stage");
  }
  return { ...link, attributes };
}

const byPlace = new Map<number | string, Choices>();

export function choicesFor(link: Link): Choices {
  const choices = byPlace.get(link.topic ?? link.view) ?? new Choices(link);
  byPlace.set(link.topic ?? link.view, choices);
  choices.resume(link);
  return choices;
}

/** What others get. It has no answer that the sharer has hidden, and for pupils no game. */
export function asShared(link: Link): Link {
  const { attributes } = link.attributes.has("pupil")
    ? withoutGame(link)
    : { attributes: new Map(link.attributes) };
  for (const name of [...attributes.keys()])
    if (!canUse(link.view, name, attributes.get("figure"))) attributes.delete(name);
  const hidden = hiddenIn(link);
  // A board that is part-way through Show me goes back to the person's own game. So does one on the
  // coach's finish if anything is hidden, as a snippet would have those moves as an ordinary game.
  const isOnSolution = attributes.has("solution") || !attributes.has("moves");
  const goesBack = attributes.has("finish")
    ? hidden.length > 0
    : isOnSolution && hidden.includes("solution") && !attributes.has("autoplay");
  if (goesBack) for (const name of ["at", "solution", "finish"]) attributes.delete(name);
  if (attributes.has("keyless"))
    attributes.set("hide", [...new Set([...hidden, "solution"])].join());
  return { ...link, attributes, topic: hidden.length > 0 ? undefined : link.topic };
}

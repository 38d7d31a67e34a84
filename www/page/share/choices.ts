// How the switches turn the page's link into the one that is shared.

import { hiddenIn, type Link, withoutGame } from "../link.js";

let lastShared: Link | undefined;

export function rememberChoices(link: Link): void {
  lastShared = link;
}

/** Someone who closes Share to adjust the figure must not come back to find the answers showing. */
export function withLastChoices(link: Link): Link {
  const attributes = new Map(link.attributes);
  // Games that were left are the sharer’s own affair, and may be answers.
  attributes.delete("kept");
  // Levels are shared with pupils, who each begin where their own work has got to.
  if (link.view === "levels") attributes.set("pupil", "").delete("stage");
  const hidden = new Set([...hiddenIn(link), ...(lastShared ? hiddenIn(lastShared) : [])]);
  const theme = lastShared?.attributes.get("theme");
  if (hidden.size > 0) attributes.set("hide", [...hidden].join());
  if (theme) attributes.set("theme", theme);
  return { ...link, attributes };
}

/** What others get. It has no answer that the sharer has hidden, and for pupils no game. */
export function asShared(link: Link): Link {
  const { attributes } = link.attributes.has("pupil")
    ? withoutGame(link)
    : { attributes: new Map(link.attributes) };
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

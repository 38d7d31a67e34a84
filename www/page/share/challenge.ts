// After a win, one tap sends the same puzzle to a friend, with none of its moves.

import { inStory, type Link, without, withoutGame, writeLink } from "../link.js";
import { Hosting } from "./hosting.js";
import { openShare } from "./share.js";
import { words } from "./words.js";

/** With any of these, the win was not the person's own. */
const NOT_OWN = ["solution", "helped", "autoplay", "finish", "replay"];
/** Each of these would show a way to do it. */
const GIVEAWAYS = ["picture", "shortest", "autoplay", "loop", "mark", "arrows", "camera"];

async function send(link: Link, moves: string | undefined, button: HTMLElement): Promise<void> {
  const { page } = new Hosting(() => {});
  // Share says why there is no address to send.
  if (!page) return openShare(link);
  const url = page + writeLink(link.topic ? inStory(link, link.topic) : link);
  const text = words().challenge.message({ moves: Number(moves ?? 0) });
  try {
    if (navigator.share) return await navigator.share({ text, url });
    await navigator.clipboard.writeText(`${text} ${url}`);
    button.textContent = words().challenge.copied;
  } catch (error) {
    if ((error as Error).name !== "AbortError") openShare(link);
  }
}

/** `link` has the game that was won. The button stays until that game changes. */
export function offerChallenge(winner: HTMLElement, link: Link): void {
  const hasChanged = winner.getAttribute("moves") !== link.attributes.get("moves");
  if (hasChanged || NOT_OWN.some((name) => link.attributes.has(name))) return;
  const puzzle = without(withoutGame(link), GIVEAWAYS);
  const { moves } = Reflect.get(winner, "values");
  const button = Object.assign(document.createElement("button"), {
    className: "challenge",
    slot: "won",
    textContent: words().challenge.button,
    ariaLive: "polite",
    onclick: () => send(puzzle, moves, button),
  });
  document.querySelector(".challenge")?.remove();
  (link.topic ? winner.nextElementSibling : winner)?.append(button);
  const changes = new MutationObserver(() => {
    changes.disconnect();
    button.remove();
  });
  changes.observe(winner, { attributeFilter: ["moves", "at", "solution", "lang"] });
}

// A page is printed as it stands, with no wait for its figures. So they are drawn ahead of the reader.

import { whenIdle } from "../elements/controls/idle.js";
import { keyOf } from "../elements/controls/keyboards.js";
import { withPatience } from "../words/language.js";
import { changesTo } from "./stories.js";

/** A game has the network and the processor to itself, until there is a pause this long. */
const QUIET_MILLISECONDS = 2200;
const BETWEEN_FIGURES_MILLISECONDS = 30;

let timer: ReturnType<typeof setTimeout>;

const lazyFigures = () => [...document.querySelectorAll("main [loading=lazy]")];

function drawNext(): void {
  // A spoiler's code has come with the others, so it is drawn as it unfolds.
  const figure = lazyFigures().find((one) => !one.closest(".spoiler:not([open])"));
  figure?.removeAttribute("loading");
  if (figure) timer = setTimeout(drawNext, BETWEEN_FIGURES_MILLISECONDS);
}

/** Call when there are new figures. */
export function drawAhead(): void {
  clearTimeout(timer);
  timer = setTimeout(() => whenIdle(drawNext), QUIET_MILLISECONDS);
}

addEventListener("swap-move", drawAhead);

// The keys can be quicker than that.
addEventListener("keydown", async (event) => {
  const figures = lazyFigures();
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
  if (!isShortcut || keyOf(event) !== "p" || figures.length === 0) return;
  event.preventDefault();
  const drawn = figures.map((figure) => {
    figure.removeAttribute("loading");
    // Asking for its values has it drawn even while it is out of sight.
    Reflect.get(figure, "values");
    return Reflect.get(figure, "ready");
  });
  await withPatience(Promise.all(drawn));
  requestAnimationFrame(() => print());
});

/** On paper, a figure that nobody has touched stands as its paragraph describes it. */
function finishFigures(): void {
  const selector = "figure + [data-set], figure + details > [data-set]";
  for (const paragraph of document.querySelectorAll<HTMLElement>(selector)) {
    const above = (paragraph.closest("details") ?? paragraph).previousElementSibling;
    const figures = above?.querySelectorAll("[figure]:not([for])") ?? [];
    const set = new URLSearchParams(paragraph.dataset.set);
    for (const figure of figures) {
      if (Object.keys(changesTo(figure)).length > 0) continue;
      // A proof asks a worker about each new game, and paper cannot wait for the answer.
      const isNewGame = set.has("moves") || (set.has("at") && !figure.hasAttribute("at"));
      if (isNewGame && above?.querySelector("swap-proof")) continue;
      for (const [name, value] of set) {
        const written = figure.getAttribute(name) ?? "";
        figure.setAttribute(name, value);
        addEventListener("afterprint", () => figure.setAttribute(name, written), { once: true });
      }
    }
  }
}

// It goes before the figures' own listeners, which end their motion.
addEventListener("beforeprint", finishFigures, { capture: true });

addEventListener("beforeprint", () => {
  const folds = document.querySelectorAll("main details:not([open])");
  const unfold = (isOpen: boolean) => {
    for (const fold of folds) fold.toggleAttribute("open", isOpen);
  };
  unfold(true);
  addEventListener("afterprint", () => unfold(false), { once: true });
});

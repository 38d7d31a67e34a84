import { applyLink, type Link, linkOf } from "../link.js";
import { VIEWS } from "../views.js";
import { type Still, stillOf } from "./still.js";

/** In pixels. */
const FRAME_MARGINS = 8;

/** The figure as others will first see it. */
export class Preview {
  readonly element;
  readonly caption = Object.assign(document.createElement("p"), { slot: "caption" });
  /** Taken as soon as it is drawn, before anyone plays on it. */
  readonly first: Promise<{ link: Link; still: Still; height: number }>;

  constructor(link: Link) {
    const element = document.createElement(VIEWS[link.view].tag);
    this.element = element;
    applyLink(link, element);
    element.toggleAttribute("data-swap-preview");
    element.append(this.caption);
    // It must act as it would in a post, where there is no site to go to.
    for (const type of ["swap-open", "swap-clear", "swap-unclear", "swap-erase"])
      element.addEventListener(type, (event) => event.stopPropagation());
    element.addEventListener("swap-played", (event) => event.preventDefault());
    // Asking for its values has it drawn even while it is scrolled out of sight.
    element.values;
    this.first = element.ready.then(async () => ({
      link: linkOf(link.view, element),
      still: await stillOf(element),
      height: Math.ceil(element.offsetHeight - this.caption.offsetHeight) + FRAME_MARGINS,
    }));
  }

  get hasProblems(): boolean {
    return Boolean(this.element.shadowRoot?.querySelector(".notice"));
  }
}

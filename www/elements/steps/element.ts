import { html, nothing } from "lit-html";
import { clamp } from "../../drawings/clamp.js";
import { Control, quoted } from "../authoring/control.js";
import { faultIn, readSet, showStep } from "../authoring/script.js";
import { button } from "../controls/button.js";
import { isPageRead } from "../shell/target.js";
import { Pin } from "./pinning.js";
import styles from "./steps.css";

/** A clicker's keys. They work on the figure too, which keeps the arrows for itself. */
const CLICKER: Record<string, number> = { PageDown: 1, PageUp: -1 };

/** `<swap-steps>`: an author's captions, one at a time, each of which sets some figures. */
export default class Steps extends Control {
  /** All that the figures were last set from, so that a reader's own play is left alone until the next step. */
  #shown = "";
  #shownOn: Element[] = [];
  #pin?: Pin;
  #announcement = "";
  readonly #changes = new MutationObserver(() => this.redraw());

  constructor(element: HTMLElement) {
    super(element, styles);
  }

  protected override listen(signal: AbortSignal): void {
    const { element } = this;
    const scrolled = () => this.#followScroll();
    this.#changes.observe(element, {
      childList: true,
      subtree: true,
      attributeFilter: ["data-set"],
    });
    element
      .getRootNode()
      .addEventListener("keydown", (event) => this.#key(event as KeyboardEvent), {
        capture: true,
        signal,
      });
    element.ownerDocument.addEventListener("scroll", scrolled, {
      capture: true,
      passive: true,
      signal,
    });
    addEventListener("resize", scrolled, { signal });
    addEventListener("beforeprint", () => this.#pin?.release(), { signal });
    signal.addEventListener("abort", () => {
      this.#changes.disconnect();
      this.#pin?.release();
    });
  }

  protected draw(): unknown {
    // Steps may be written as a list, and only children can be shown in turn.
    const list = this.element.querySelector(":scope > :is(ol, ul):has(> [data-set])");
    if (list && isPageRead(list)) list.replaceWith(...list.children);
    const { words } = this;
    const steps = this.#steps;
    const step = this.#step;
    const fault = this.#fault();
    for (const [place, child] of steps.entries()) {
      child.toggleAttribute("data-step", true);
      child.ariaCurrent = place + 1 === step ? "step" : null;
    }
    this.#show();
    const { isRightToLeft } = this;
    const buttons = html`<div class="buttons ${isRightToLeft ? "mirrored" : ""}">
      ${button(words.back, () => this.#go(step - 1), { icon: "back", enabled: step > 1 })}
      <span>${words.stepOf({ step, steps: steps.length })}</span>
      ${button(words.next, () => this.#go(step + 1), { icon: "forward", enabled: step < steps.length, class: "next" })}</div>`;
    return html`${this.message(fault)}<slot></slot>${this.#isScrolled || steps.length === 0 ? nothing : buttons}
      <span class="spoken" role="status">${this.#announcement}</span>`;
  }

  /** A figure may be among the children too. */
  get #steps(): Element[] {
    const { targets } = this;
    const isStep = (child: Element) =>
      !child.matches("script, style, template") &&
      !targets.some((figure) => child.contains(figure));
    return [...this.element.children].filter(isStep);
  }

  get #step(): number {
    return clamp(
      Math.round(Number(this.element.getAttribute("step"))) || 1,
      1,
      Math.max(this.#steps.length, 1),
    );
  }

  get #isScrolled(): boolean {
    return this.element.matches("[by=scroll i]");
  }

  #fault(): string | undefined {
    const { element, words, targets } = this;
    const unusable = targets.length > 0 && faultIn(this.#steps.map(readSet), targets);
    const asked = element.getAttribute("step");
    if (this.missing) return this.missing;
    if (unusable) return words.badSet({ step: unusable.step, name: quoted(unusable.name) });
    if (element.hasAttribute("by") && !this.#isScrolled)
      return words.onlyValue({ name: "by", value: "scroll" });
    const isStray = asked !== null && Number(asked) !== this.#step;
    return isStray
      ? words.noSuchStep({ step: quoted(asked), steps: this.#steps.length })
      : undefined;
  }

  #show(): void {
    const { element, targets } = this;
    const sets = this.#steps.map(readSet);
    const shown = JSON.stringify([this.#step, sets.slice(0, this.#step)]);
    const isSame = shown === this.#shown;
    for (const figure of targets)
      if (!isSame || !this.#shownOn.includes(figure)) showStep(figure, sets, this.#step);
    this.#shown = shown;
    this.#shownOn = targets;
    const pinned = this.#isScrolled ? targets[0] : undefined;
    if (pinned !== this.#pin?.figure) {
      this.#pin?.release();
      this.#pin = pinned && new Pin(pinned, element);
      requestAnimationFrame(() => this.#followScroll());
    }
    if (!isSame)
      element.dispatchEvent(
        new CustomEvent("swap-change", { detail: {}, bubbles: true, composed: true }),
      );
  }

  #go(step: number): void {
    this.element.setAttribute("step", `${step}`);
    this.#announcement = this.#steps[step - 1]?.textContent ?? "";
  }

  #followScroll(): void {
    const line = this.#pin?.follow();
    if (line === undefined) return;
    const step =
      this.#steps.findLastIndex((child) => child.getBoundingClientRect().top < line) + 1 || 1;
    if (step !== this.#step) this.element.setAttribute("step", `${step}`);
  }

  /** Past either end a key is the page's again. */
  #key(event: KeyboardEvent): void {
    const path = event.composedPath();
    const isOnButtons = path.includes(this.root.querySelector(".buttons") as Element);
    const isNear = [this.element, ...this.targets].some((part) => path.includes(part));
    const forwards = this.isRightToLeft ? -1 : 1;
    const arrows = { ArrowRight: forwards, ArrowLeft: -forwards, ArrowDown: 1, ArrowUp: -1 };
    const by = { ...CLICKER, ...(isOnButtons && arrows) }[event.key];
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (!by || !isNear || !isPlain || this.#isScrolled || !this.#steps[this.#step + by - 1]) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.#go(this.#step + by);
  }
}

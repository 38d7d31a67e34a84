import { html, nothing } from "lit-html";
import { clamp } from "../../drawings/clamp.js";
import { sidewaysDrag } from "../../drawings/sideways.js";
import { grouped } from "../../words/format.js";
import { Control, quoted, takes, wordsIn } from "../authoring/control.js";
import { isComposing } from "../controls/keyboards.js";
import { AuthorsGame } from "./authors-game.js";
import styles from "./input.css";
import { Range } from "./range.js";
import { isConcealed, lastMoveOf, readNumber, set, settingOf } from "./setting.js";

/** In pixels: a drag through the whole range, and the most for one step. */
const WHOLE_DRAG = 280;
/** In ems: the width at each end of the number that its arrow has. */
const ARROW = 0.8;
const LONGEST_STEP = 24;
const STEPS_FOR_KEYS: Record<string, number> = {
  ArrowUp: 1,
  ArrowDown: -1,
  Home: -Infinity,
  End: Infinity,
};
const SPOKEN = [
  "role",
  "tabindex",
  "aria-valuemin",
  "aria-valuemax",
  "aria-valuenow",
  "aria-valuetext",
];

/** `<swap-input>`: a number in a sentence, or a slider, that sets an attribute of some figures. */
export default class NumberInput extends Control {
  #range = new Range(0, 0, 1);
  #value: number;
  #isTyping = false;
  /** Why what was last typed could not be taken. */
  #refusal?: string;
  /** The label that it gave itself, if the author gave none. */
  #label?: string;
  readonly #authorsGame = new AuthorsGame();

  constructor(element: HTMLElement) {
    super(element, styles);
    this.#value = readNumber(element.textContent);
    element.translate = false;
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("keydown", (event) => this.#key(event));
  }

  protected draw(): unknown {
    const fault = this.missing ?? this.#lacking() ?? this.#readRange();
    if (fault) {
      for (const name of [...SPOKEN, ...(this.#label ? ["aria-label"] : [])])
        this.element.removeAttribute(name);
      return html`<slot></slot> ${this.message(fault)}`;
    }
    this.#follow();
    const track = html`<span class="track" .style=${`--part: ${this.#range.partOf(this.#value)}`}><span class="thumb"></span></span>`;
    const box = html`<input inputmode=${this.#range.min < 0 ? "text" : "decimal"} dir="ltr" aria-label=${this.element.ariaLabel ?? ""}
      autocomplete="off" @blur=${() => this.#stopTyping(true)}>`;
    return html`<span class="target">${this.#isSlider ? track : nothing}${this.#isTyping ? box : html`<span class="number"><slot></slot></span>`}</span>${this.message(this.#refusal)}`;
  }

  get #names(): string[] {
    return wordsIn(this.element.getAttribute("of")?.toLowerCase() ?? "");
  }

  get #isSlider(): boolean {
    return this.element.matches("[as=slider i]");
  }

  get #isUsable(): boolean {
    return this.element.hasAttribute("role");
  }

  #lacking(): string | undefined {
    if (this.#names.length === 0) return this.words.required({ name: "of" });
    const name = this.#names.find((name) => this.targets.some((figure) => !takes(figure, name)));
    return name === undefined ? undefined : this.words.noAttribute({ name: quoted(name) });
  }

  /** Gives what is wrong with it, if anything. */
  #readRange(): string | undefined {
    const { element, words } = this;
    const [name] = this.#names;
    const lastMove = Math.max(0, ...this.targets.map((figure) => lastMoveOf(figure) ?? 0));
    const known = new Map([
      ["at", { min: 0, max: lastMove, step: 1 }],
      ["progress", { min: 0, max: 1, step: 0.01 }],
    ]);
    const usual = known.get(name ?? "") ?? { min: 1, max: Number.NaN, step: 1 };
    const read = (bound: keyof typeof usual) => {
      const text = element.getAttribute(bound);
      return text === null ? usual[bound] : readNumber(text);
    };
    const unread = (["min", "max", "step"] as const).find((bound) => !Number.isFinite(read(bound)));
    if (unread) return words.noNumber({ name: unread });
    if (read("step") <= 0) return words.noStep;
    if (element.hasAttribute("max") && read("min") > read("max")) return words.backwards;
    if (element.hasAttribute("as") && !this.#isSlider)
      return words.onlyValue({ name: "as", value: "slider" });
    const most = name === "at" && lastMove > 0 ? Math.min(read("max"), lastMove) : read("max");
    this.#range = new Range(read("min"), Math.max(most, read("min")), read("step"));
    return undefined;
  }

  /** Takes the first figure's value, and says it to those who cannot see it. */
  #follow(): void {
    const { element, words } = this;
    const [figure] = this.targets;
    const [name = ""] = this.#names;
    if (name === "at") for (const figure of this.targets) this.#authorsGame.note(figure);
    const { min, max } = this.#range;
    const values = [figure ? settingOf(figure, name) : Number.NaN, this.#value, min];
    const value = values.find(Number.isFinite) ?? min;
    if (value !== this.#value) this.#refusal = undefined;
    this.#value = value;
    const isSecret = this.targets.some((figure) => isConcealed(figure, name));
    const text = isSecret
      ? words.unknown
      : grouped(this, this.#value, { maximumFractionDigits: 9 });
    if (element.textContent !== text) element.textContent = text;
    if (!element.matches("[aria-label], [aria-labelledby]") || element.ariaLabel === this.#label) {
      this.#label = words.label({ name });
      element.ariaLabel = this.#label;
    }
    // A hidden count is told only as a part of the whole.
    const told = isSecret
      ? [0, 1, this.#range.partOf(this.#value).toFixed(1)]
      : [min, max, this.#value];
    const spoken = this.#isTyping
      ? ["group", -1]
      : ["slider", 0, ...told, this.#refusal ? `${text}. ${this.#refusal}` : text];
    for (const [place, attribute] of SPOKEN.entries()) {
      const said = spoken[place]?.toString();
      if (said === undefined) element.removeAttribute(attribute);
      else if (said !== element.getAttribute(attribute)) element.setAttribute(attribute, said);
    }
  }

  #resume(): void {
    const resumed = this.targets.filter((figure) => this.#authorsGame.resume(figure));
    if (resumed.length > 0) this.drawNow();
  }

  #set(wanted: number): void {
    this.#resume();
    const value = this.#range.nearest(wanted);
    if (value === this.#value && !this.#refusal) return;
    this.#refusal = undefined;
    for (const figure of this.targets) for (const name of this.#names) set(figure, name, value);
    this.#value = value;
    this.redraw();
  }

  #press(event: PointerEvent): void {
    if (!this.#isUsable || this.#isTyping) return;
    const start = this.#value;
    const { step, steps } = this.#range;
    const track = this.root.querySelector(".track");
    const isOnTrack = !!track && event.composedPath().includes(track);
    const pixelsAStep = Math.min(WHOLE_DRAG / steps, LONGEST_STEP);
    const { left = 0, width = 1 } = track?.getBoundingClientRect() ?? {};
    const { isRightToLeft } = this;
    const toPointer = ({ clientX }: PointerEvent) => {
      const part = clamp((clientX - left) / width, 0, 1);
      this.#resume();
      const { min, max } = this.#range;
      this.#set(min + (max - min) * (isRightToLeft ? 1 - part : part));
    };
    const byDistance = (distance: number) =>
      this.#set(start + (step * (isRightToLeft ? -distance : distance)) / pixelsAStep);
    sidewaysDrag({
      dragged: (distance, move) => (isOnTrack ? toPointer(move) : byDistance(distance)),
      tapped: (tap) => (isOnTrack ? toPointer(tap) : this.#tap(tap)),
    })(event);
  }

  /** A tap on an arrow is a step, and one on the number starts typing. */
  #tap({ clientX }: PointerEvent): void {
    const number = this.root.querySelector(".number") as Element;
    const { left, right } = number.getBoundingClientRect();
    const arrow = ARROW * Number.parseFloat(getComputedStyle(number).fontSize);
    const rightwards = Number(clientX > right - arrow) - Number(clientX < left + arrow);
    const steps = this.isRightToLeft ? -rightwards : rightwards;
    if (steps) this.#set(this.#value + steps * this.#range.step);
    // A phone opens its keyboard only for a click.
    else this.element.addEventListener("click", () => this.#startTyping(), { once: true });
  }

  #key(event: KeyboardEvent): void {
    const { key } = event;
    if (!this.#isUsable || event.ctrlKey || event.metaKey || event.altKey || isComposing(event))
      return;
    const forwards = this.isRightToLeft ? -1 : 1;
    const steps = { ...STEPS_FOR_KEYS, ArrowRight: forwards, ArrowLeft: -forwards }[key];
    const startsNumber = /^[\p{Nd}.,-]$/u.test(key);
    if (this.#isTyping) {
      if (key === "Enter" || key === "Escape") this.#stopTyping(key === "Enter");
      if (key !== "Tab") event.stopPropagation();
      return;
    }
    if (steps) this.#set(this.#value + steps * (event.shiftKey ? 10 : 1) * this.#range.step);
    else if (startsNumber || key === "Enter") this.#startTyping(startsNumber ? key : undefined);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #startTyping(first?: string): void {
    this.#isTyping = true;
    this.drawNow();
    const box = this.root.querySelector("input") as HTMLInputElement;
    box.value = first ?? this.element.textContent;
    box.focus();
    if (!first) box.select();
  }

  #stopTyping(isEntered: boolean): void {
    const box = this.root.querySelector("input");
    if (!box || !this.#isTyping) return;
    const { min, max, isWhole } = this.#range;
    const typed = readNumber(box.value);
    const isChanged = isEntered && box.value !== this.element.textContent;
    this.#isTyping = false;
    if (this.root.activeElement === box) this.element.focus();
    this.#refusal = undefined;
    if (isChanged && typed >= min && typed <= max && (!isWhole || Number.isInteger(typed)))
      this.#set(typed);
    else if (isChanged) this.#refusal = this.#rangeInWords();
    this.redraw();
  }

  #rangeInWords(): string {
    const { min, max, isWhole } = this.#range;
    const isSecret = this.element.textContent === this.words.unknown;
    return this.words.outOfRange({ min, max: isSecret ? this.words.unknown : max, isWhole });
  }
}

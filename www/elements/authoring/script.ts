// What an author's steps set. A step is worked out afresh from the figure as it was written, so it looks
// the same however it is reached.

import { type Attributes, saysOff } from "../../state/attributes.js";
import { SWITCHES } from "../generated/list.js";
import { listedFor, takes } from "./control.js";

/** These point at one moment, so they last for their own step alone. */
const POINTERS = ["mark", "arrows"];
/** What a reader may have changed by playing. Each step puts it back. */
const PLAY = ["moves", "at", "solution", "helped", "position", "camera"];

/** Reads `data-set`, which is written as in a link. A plus is a space, except in a question or an exponent. */
export function readSet(step: Element): Attributes {
  const text = step.getAttribute("data-set")?.trim().replace(/^[#?]/, "") ?? "";
  const escaped = text.replace(/(?<=(^|&)question=[^&]*|\d[eE])\+/g, "%2B");
  const pairs = [...new URLSearchParams(escaped)].map(([name, value]) => [
    name.trim().toLowerCase(),
    value,
  ]);
  return Object.fromEntries(pairs);
}

const isSwitch = (name: string) => SWITCHES.some((other) => other === name);

/** The first name in the steps up to one that no figure can use, with that step's number from 1. */
export function faultIn(
  sets: Attributes[],
  figures: Element[],
): { step: number; name: string } | undefined {
  let drawn: string | undefined;
  for (const [place, set] of sets.entries()) {
    drawn = set.figure ?? drawn;
    const isUsable = (name: string) => figures.some((figure) => takes(figure, name, drawn));
    const name = Object.keys(set).find((name) => !isUsable(name));
    if (name !== undefined) return { step: place + 1, name };
  }
  return undefined;
}

const written = new WeakMap<Element, Attributes>();

function asWritten(figure: Element): Attributes {
  const now = Object.fromEntries([...figure.attributes].map(({ name, value }) => [name, value]));
  if (!written.has(figure)) written.set(figure, now);
  return written.get(figure) ?? now;
}

/** Puts a figure as the steps up to `step`, from 1, leave it. */
export function showStep(figure: Element, sets: Attributes[], step: number): void {
  const original = asWritten(figure);
  const lasting = sets
    .slice(0, step - 1)
    .flatMap((set) => Object.entries(set).filter(([name]) => !POINTERS.includes(name)));
  const wanted: Partial<Attributes> = {
    ...original,
    ...Object.fromEntries(lasting),
    ...sets[step - 1],
  };
  for (const name of new Set([...sets.flatMap(Object.keys), ...PLAY])) {
    const value = wanted[name];
    const isSet = value !== undefined && (isSwitch(name) ? !saysOff(value) : value !== "");
    if (!isSet || !takes(figure, name, wanted.figure ?? null)) figure.removeAttribute(name);
    else if (figure.getAttribute(name) !== value) figure.setAttribute(name, value);
  }
  if (listedFor(figure)?.hasHistory) Reflect.set(figure, "history", null);
}

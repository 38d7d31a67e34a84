import { problem, typed } from "../../engine/message.js";
import { ELEMENTS } from "../generated/list.js";

export interface Usable {
  attributes: readonly string[];
  /** For an attribute that not every figure can use, those that can. The whole element is "". */
  only: Partial<Record<string, readonly string[]>>;
}

const EVERY_ATTRIBUTE: string[] = Object.values(ELEMENTS).flatMap(({ attributes }) => attributes);

export const canUse = ({ attributes, only }: Usable, name: string, figure = "") =>
  attributes.includes(name) && (only[name]?.includes(figure) ?? true);

/** A problem for each attribute that was meant for some other element or figure. */
export const unusableOn = (element: Element, usable: Usable, figure?: string) =>
  element
    .getAttributeNames()
    .filter((name) => EVERY_ATTRIBUTE.includes(name) && !canUse(usable, name, figure))
    .map((name) => problem("unusable", { text: typed(name) }));

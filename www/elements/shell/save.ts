import type { Saver } from "../save/saver.js";
import { button } from "./button.js";
import type { Extra } from "./extra.js";
import { text } from "./text.js";

/** Opens and closes the list of a figure's pictures. */
export function saveButton(saver: Extra<Saver>): unknown {
  const toggle = async () => (await saver.fetch(true))?.toggle();
  const expanded = saver.part?.open ?? false;
  return button(text.save, toggle, { icon: "save", bare: true, class: "save", expanded });
}

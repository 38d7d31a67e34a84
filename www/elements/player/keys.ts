import { keyOf } from "../controls/keyboards.js";

interface Undoable {
  step(by: 1 | -1): void;
}

export const undoByKeys = (undoable: Undoable) => (event: KeyboardEvent) => {
  const typing = (event.target as Element).matches("[type=text]");
  // AltGr arrives as Ctrl with Alt, and types a letter.
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
  const key = keyOf(event);
  if (typing || !isShortcut || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  undoable.step(key === "y" || event.shiftKey ? 1 : -1);
};

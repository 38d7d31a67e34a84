import { isComposing } from "../controls/keyboards.js";

/** Keys that no figure uses, and that a host or a presenter's clicker does. */
const HOSTS_KEYS = ["Tab", "Escape", "PageUp", "PageDown"];
const DRAGGED_SIDEWAYS = ".stage, .grids, .table, .zoomed, .handle, .notation, input";

function containKey(event: Event): void {
  const { key, ctrlKey, metaKey, defaultPrevented } = event as KeyboardEvent;
  const passes = HOSTS_KEYS.includes(key) || ctrlKey || metaKey;
  if (defaultPrevented || !passes) event.stopPropagation();
}

/** Escape in an input method must not also empty a box, or close what is round it. */
function dropComposing(event: Event): void {
  if (isComposing(event as KeyboardEvent)) event.stopPropagation();
}

function containSwipe(event: Event): void {
  const byMouse = (event as PointerEvent).pointerType === "mouse";
  if (!byMouse && (event.target as Element).closest(DRAGGED_SIDEWAYS)) event.stopPropagation();
}

/** Keeps a figure's keys and drags from firing the host's shortcuts or turning its slides. */
export function containInput(root: ShadowRoot): void {
  root.addEventListener("keydown", dropComposing, { capture: true });
  for (const type of ["keydown", "keypress", "keyup"]) root.addEventListener(type, containKey);
  for (const type of ["pointermove", "touchmove"]) {
    root.addEventListener(type, containSwipe, { passive: true });
  }
}

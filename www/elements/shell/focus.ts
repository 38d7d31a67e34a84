const CONTROLS = "button:not([tabindex]), [tabindex='0']";
const TAB_STOPS = ":is(button, input, select, summary, a, [tabindex]):not([tabindex='-1'])";

/** Draws, and hands the focus to a neighbour if that takes away the control that had it. */
export function keepingFocus(root: ShadowRoot, draw: () => void): void {
  const around: Element[] = [];
  for (let part = root.activeElement; part; part = part.parentElement) around.push(part);
  draw();
  if (around[0]?.isConnected) return;
  if (around[0]?.matches(".stop")) return void takeOverFromStandIn(root);
  for (const part of around) focusFirst(root, part.querySelectorAll(CONTROLS));
}

function focusFirst(root: ShadowRoot, controls: Iterable<HTMLElement>): void {
  for (const control of controls) if (!root.activeElement) control.focus({ preventScroll: true });
}

/** A figure may have no controls, or none yet. Tab then goes on from its card. */
function takeOverFromStandIn(root: ShadowRoot): void {
  focusFirst(root, root.querySelectorAll(TAB_STOPS));
  if (!root.activeElement) focusCard(root);
  // The stand-in may have been just at the edge of the screen.
  root.activeElement?.scrollIntoView({ block: "nearest" });
}

function focusCard(root: ShadowRoot): void {
  const card = root.querySelector(".card") as HTMLElement;
  card.tabIndex = -1;
  card.addEventListener("blur", () => card.removeAttribute("tabindex"), { once: true });
  card.focus({ preventScroll: true });
}

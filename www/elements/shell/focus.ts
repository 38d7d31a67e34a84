const CONTROLS = "button:not([tabindex]), [tabindex='0']";
const TAB_STOPS = ":is(button, input, select, summary, a, [tabindex]):not([tabindex='-1'])";

/** Draws, and hands the focus to a neighbour if that takes away the control that had it. */
export function keepingFocus(root: ShadowRoot, draw: () => void): void {
  const around: Element[] = [];
  for (let part = root.activeElement; part; part = part.parentElement) around.push(part);
  draw();
  if (around[0]?.isConnected) return;
  const neighbours = around[0]?.matches(".stop")
    ? root.querySelectorAll<HTMLElement>(TAB_STOPS)
    : around.flatMap((part) => [...part.querySelectorAll<HTMLElement>(CONTROLS)]);
  for (const control of neighbours) if (!root.activeElement) control.focus({ preventScroll: true });
}

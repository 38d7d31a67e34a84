/** Draws, and hands the focus to a neighbour if that takes away the control that had it. */
export function keepingFocus(root: ShadowRoot, draw: () => void): void {
  const around: Element[] = [];
  for (let part = root.activeElement; part; part = part.parentElement) around.push(part);
  draw();
  if (around[0]?.isConnected) return;
  for (const part of around) {
    const controls = part.querySelectorAll<HTMLElement>("button:not([tabindex]), [tabindex='0']");
    for (const control of controls) if (!root.activeElement) control.focus({ preventScroll: true });
  }
}

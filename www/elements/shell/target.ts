// The element that another's `for` names.

export const idIn = (element: Element) =>
  element.getAttribute("for")?.trim().replace(/^#/, "") ?? "";

export function targetOf(element: Element): HTMLElement | null {
  return (element.getRootNode() as Partial<Document>).getElementById?.(idIn(element)) ?? null;
}

/** Until the page has been read, whatever is named may be yet to come. */
export const isPageRead = ({ ownerDocument }: Element) => ownerDocument.readyState !== "loading";

/** Calls `changed` whenever the target changes or arrives. Returns a way to stop. */
export function watchTarget(element: Element, changed: () => void): () => void {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  function hear({ target }: Event): void {
    if (target !== element && target === targetOf(element)) changed();
  }
  element.getRootNode().addEventListener("swap-change", hear, options);
  element.ownerDocument.addEventListener("DOMContentLoaded", changed, options);
  return () => stop.abort();
}

/** A press that moves further than this many pixels is a drag. */
const SLACK = 5;

interface Listeners {
  began?(event: PointerEvent): void;
  /** By so many pixels to the right, since it began. */
  dragged(distance: number, event: PointerEvent): void;
  tapped?(event: PointerEvent): void;
}

/**
 * A listener for `pointerdown` that follows a sideways drag. Give its element
 * `touch-action: pan-y pinch-zoom`, so that a finger that goes up or down scrolls the page.
 */
export const sidewaysDrag =
  ({ began, dragged, tapped }: Listeners) =>
  (press: PointerEvent) => {
    if (press.button !== 0 || !press.isPrimary) return;
    const element = press.currentTarget as HTMLElement;
    const end = new AbortController();
    const listen = (
      type: "pointermove" | "pointerup" | "pointercancel",
      hear: (event: PointerEvent) => void,
    ) =>
      element.addEventListener(type, (event) => event.isPrimary && hear(event), {
        signal: end.signal,
      });
    let isDrag = false;
    element.setPointerCapture(press.pointerId);
    began?.(press);
    listen("pointermove", (event) => {
      const across = event.clientX - press.clientX;
      isDrag ||= Math.abs(across) > Math.max(SLACK, Math.abs(event.clientY - press.clientY));
      // A slide deck must not take the drag for a swipe.
      event.stopPropagation();
      if (isDrag) dragged(across, event);
    });
    listen("pointerup", (event) => {
      end.abort();
      if (!isDrag) tapped?.(event);
    });
    listen("pointercancel", () => end.abort());
  };

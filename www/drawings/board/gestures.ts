/** Less travel than this, in pixels, is a shaky tap. */
const SLOP = 12;
/** The longest that a browser takes, in milliseconds, to follow a tap with its click. */
const CLICK_DELAY = 600;

export interface GestureListener {
  /** How many squares the pointer has gone, to the right and down. */
  dragged(from: number, across: number, down: number): void;
  dropped(from: number, cancelled: boolean): void;
  tapped(square: number): void;
}

export function squareOf(target: EventTarget | null): number | undefined {
  const square = (target as HTMLElement | null)?.dataset?.square;
  return square === undefined ? undefined : Number(square);
}

interface Press {
  from: number;
  x: number;
  y: number;
  squareWidth: number;
}

/** Tells taps from drags on the square buttons within `row`. */
export function listenForGestures(row: HTMLElement, listener: GestureListener): void {
  const presses = new Map<number, Press>();
  let dragging: Press | undefined;
  let releasedAt = -Infinity;

  row.addEventListener("pointerdown", (event) => {
    const from = squareOf(event.target);
    if (from === undefined || event.button !== 0 || dragging) return;
    const button = event.target as HTMLElement;
    const squareWidth = button.getBoundingClientRect().width;
    presses.set(event.pointerId, { from, x: event.clientX, y: event.clientY, squareWidth });
    if (event.isTrusted) button.setPointerCapture(event.pointerId);
  });

  row.addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const across = event.clientX - press.x;
    const down = event.clientY - press.y;
    if (Math.hypot(across, down) > Math.max(SLOP, press.squareWidth / 5)) dragging ??= press;
    if (dragging === press)
      listener.dragged(press.from, across / press.squareWidth, down / press.squareWidth);
  });

  const release = (event: PointerEvent) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    presses.delete(event.pointerId);
    const cancelled = event.type !== "pointerup";
    releasedAt = event.timeStamp;
    if (dragging === press) {
      dragging = undefined;
      listener.dropped(press.from, cancelled);
    } else if (!cancelled) {
      // Browsers send no click for touches that overlap, so a tap counts as the pointer lifts.
      listener.tapped(press.from);
    }
  };
  row.addEventListener("pointerup", release);
  row.addEventListener("pointercancel", release);
  row.addEventListener("lostpointercapture", release);

  // Keys, scripts and screen readers click with no pointer.
  row.addEventListener("click", (event) => {
    const square = squareOf(event.target);
    const echo = event.detail > 0 && event.timeStamp - releasedAt < CLICK_DELAY;
    if (square !== undefined && !echo) listener.tapped(square);
  });
}

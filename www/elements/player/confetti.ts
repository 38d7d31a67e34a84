import confetti from "canvas-confetti";
import type { Host } from "../shell/figure.js";

/** In ems: how far it may fly above the figure. */
const HEADROOM = 7;

/** Throws it up from the board, on a canvas that goes once it has fallen. */
export async function throwConfetti({ root, size }: Host): Promise<void> {
  const frame = root.querySelector(".frame") as HTMLElement;
  const board = root.querySelector(".drawing") ?? frame;
  const above = HEADROOM * size.font;
  const height = above + board.getBoundingClientRect().bottom - frame.getBoundingClientRect().top;
  const canvas = Object.assign(document.createElement("canvas"), { width: size.width, height });
  canvas.style.cssText = `position: absolute; top: ${-above}px; left: 0; pointer-events: none`;
  canvas.ariaHidden = "true";
  frame.append(canvas);
  await confetti.create(canvas, { disableForReducedMotion: true })({
    colors: ["#d6481a", "#0072b2", "#f2b705"],
    origin: { y: 0.9 },
    particleCount: 110,
    spread: 110,
    startVelocity: height / 11,
    scalar: size.font / 15,
    ticks: 130,
  });
  canvas.remove();
}

import { html, type TemplateResult } from "lit-html";
import { sidewaysDrag } from "../../drawings/sideways.js";

const KEYED_STEP = 0.05;
const KEYS: Record<string, number> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  Home: -20,
  End: 20,
};

/** A picture that is its own slider. A drag across the whole of it adds 1 to `value`. */
export function handle(
  label: string,
  value: number,
  set: (value: number) => void,
  picture: unknown,
): TemplateResult {
  let width = 1;
  const press = sidewaysDrag({
    began({ currentTarget }) {
      width = (currentTarget as Element).getBoundingClientRect().width;
    },
    dragged: (distance) => set(value + distance / width),
  });
  function key(event: KeyboardEvent): void {
    const steps = KEYS[event.key];
    if (!steps || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    set(value + steps * KEYED_STEP);
  }
  const percent = Math.round(100 * (value === 1 ? 1 : value - Math.floor(value)));
  return html`<div class="handle" role="slider" tabindex="0" aria-label=${label} aria-valuemin="0" aria-valuemax="100"
    aria-valuenow=${percent} @pointerdown=${press} @keydown=${key}>${picture}</div>`;
}

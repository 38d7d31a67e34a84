import { clamp } from "../../drawings/clamp.js";
import { Glide } from "../../drawings/glide.js";
import type { Host } from "../shell/figure.js";

/** In milliseconds: a usual change, the whole of a rearrangement, and one of the many changes in a drag. */
const USUAL = 550;
const WHOLE_PROGRESS = 2200;
const DRAGGED = 130;

interface Moving {
  glide: Glide;
  /** It stays within the values that it has been sent to, even when it turns back. */
  least: number;
  most: number;
}

/** Gives a figure the numbers to draw now, and has it drawn again until they have arrived. */
export class Motion {
  readonly #numbers = new Map<string, Moving>();
  #lastChange = -Infinity;
  #frame = 0;

  constructor(private readonly host: Host) {}

  /** Call as the figure is drawn. A number that is new, or out of sight, is there at once. */
  towards<Name extends string>(targets: Record<Name, number>): Record<Name, number> {
    const isDragged = performance.now() - this.#lastChange < DRAGGED;
    const now = { ...targets };
    for (const name in targets) now[name] = this.#follow(name, targets[name], isDragged);
    cancelAnimationFrame(this.#frame);
    const hasArrived = (name: Name) =>
      Object.is(now[name], targets[name]) &&
      Object.is(this.#numbers.get(name)?.glide.now, targets[name]);
    const isMoving = !(Object.keys(targets) as Name[]).every(hasArrived);
    if (isMoving) this.#redrawAfter(performance.now());
    return now;
  }

  /** Puts numbers somewhere at once. */
  jump(values: Record<string, number>): void {
    this.#lastChange = -Infinity;
    for (const [name, value] of Object.entries(values))
      this.#numbers.set(name, { glide: new Glide(value), least: value, most: value });
  }

  /** A drag has the figure drawn early in a frame, and once is enough. */
  #redrawAfter(drawn: number): void {
    this.#frame = requestAnimationFrame((start) =>
      start < drawn ? this.#redrawAfter(-Infinity) : this.host.redraw(),
    );
  }

  #follow(name: string, target: number, isDragged: boolean): number {
    const moving = this.#numbers.get(name);
    const canMove =
      moving && this.host.visibility.isInSight && Number.isFinite(moving.glide.to - target);
    if (!canMove) {
      this.jump({ [name]: target });
      return target;
    }
    const { glide } = moving;
    if (target !== glide.to) {
      const rearranging =
        name === "progress" ? WHOLE_PROGRESS * Math.abs(target - glide.now) : USUAL;
      glide.turn(target, isDragged ? DRAGGED : Math.max(rearranging, DRAGGED));
      moving.least = Math.min(moving.least, target);
      moving.most = Math.max(moving.most, target);
      this.#lastChange = performance.now();
    }
    return clamp(glide.now, moving.least, moving.most);
  }
}

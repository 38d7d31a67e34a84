import { clamp } from "../../drawings/clamp.js";

/** Decimal places past these are rounding errors. */
const PLACES = 9;

/** The values that an input offers. */
export class Range {
  constructor(
    readonly min: number,
    readonly max: number,
    readonly step: number,
  ) {}

  get steps(): number {
    return Math.floor((this.max - this.min) / this.step + 10 ** -PLACES);
  }

  get isWhole(): boolean {
    return Number.isInteger(this.min) && Number.isInteger(this.step);
  }

  nearest(value: number): number {
    const steps = clamp(Math.round((value - this.min) / this.step), 0, this.steps);
    return Number((this.min + steps * this.step).toFixed(PLACES));
  }

  /** From 0 at the least to 1 at the greatest. */
  partOf(value: number): number {
    return clamp((value - this.min) / (this.max - this.min) || 0, 0, 1);
  }
}

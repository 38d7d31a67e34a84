import { problem, typed } from "../engine/message.js";

/** How close in a view is, and where it is if a person has moved it. Each view has its own units. */
export type CameraSetting = [zoom: number, across?: number, up?: number];

export function readCamera(value: string): CameraSetting {
  const numbers = value.split(",").map((part) => (part.trim() ? Number(part) : Number.NaN));
  if (![1, 3].includes(numbers.length) || !numbers.every(Number.isFinite)) {
    throw problem("bad_camera", { text: typed(value) });
  }
  return numbers as CameraSetting;
}

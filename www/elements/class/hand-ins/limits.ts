import { problem } from "../../../engine/message.js";
import { type HandIn, LONGEST } from "../../../state/hand-in.js";
import { sizesIn } from "./totals.js";

/** For one class. `fileSize` is in bytes, and has room for a full class's answers. */
export const MOST = { handIns: 500, sizes: 200, fileSize: 5_000_000 };

export function checkLengths({ name = "", formula = "", rows, extras = [] }: HandIn): void {
  const lengths = {
    name: name.length,
    formula: formula.length,
    table: rows.length,
    extras: extras.length,
  };
  for (const [part, most] of Object.entries(LONGEST))
    if (lengths[part as keyof typeof LONGEST] > most) throw problem("long_hand_in", { part, most });
}

export function checkRoom(handIns: HandIn[]): void {
  if (handIns.length > MOST.handIns)
    throw problem("many_hand_ins", { count: handIns.length, most: MOST.handIns });
  const count = sizesIn(handIns).length;
  if (count > MOST.sizes) throw problem("many_sizes", { count, most: MOST.sizes });
}

import { isMessage } from "../../engine/message.js";
import { drawnOf, lineWith, type Setup } from "../../state/counters.js";

/** Rows or a hole. A line has neither, though a slash in one is ignored. */
const ONLY_DRAWN = /^[\sRB._\u2026-]*[X/\u2026][\sRBX._\u2026/-]*$/i;

/** The puzzle that a typed position stands for, in place of a line or a drawn board. */
export function typedSetup(typed: string, { drawn, rules }: Setup): Setup {
  const isUsualLine = !drawn?.hop && /^\s*R+[._-]B+\s*$/i.test(typed);
  if (drawn && !isUsualLine) return drawnOf(typed, undefined, drawn.hop, rules);
  try {
    return lineWith(typed, rules);
  } catch (error) {
    const isDrawn = isMessage(error) && (error.reason === "many_gaps" || ONLY_DRAWN.test(typed));
    if (isDrawn) return drawnOf(typed, undefined, 1, rules);
    throw error;
  }
}

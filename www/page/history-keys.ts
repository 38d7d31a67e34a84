// A link has an element's attributes and its history in one list of keys. Its `moves` is always the
// person's own game, and a list that they are watching is under `finish` or `replay`.

import { type Attributes, rewritten } from "../state/attributes.js";
import type { History } from "../state/history.js";
import { parseKept, writeKept } from "../state/kept.js";

export const HISTORY_KEYS = ["finish", "replay", "undone", "kept"];

export function fromLinkKeys(keys: Map<string, string>): {
  attributes: Attributes;
  history: History;
} {
  const { finish, replay, undone, kept, ...attributes } = Object.fromEntries(keys);
  // Nobody wrote a link's moves for a page's script to build on.
  const history = { played: true, own: rewritten({}, { undone }), kept: parseKept(kept) };
  const watched = finish || replay;
  if (!watched)
    return { attributes, history: { ...history, watching: replay === "" ? "own" : undefined } };
  const own = rewritten(history.own, { moves: attributes.moves, helped: "helped" in attributes });
  return {
    attributes: rewritten(attributes, { moves: watched, helped: true, solution: false }),
    history: { ...history, own, watching: finish ? "finish" : "trial" },
  };
}

export function toLinkKeys(attributes: Attributes, history: History): Attributes {
  const { watching, own = {}, kept = [] } = history;
  const keys = rewritten(attributes, { undone: own.undone, kept: writeKept(kept) });
  if (!watching) return keys;
  if (watching === "own") return rewritten(keys, { replay: true });
  return rewritten(keys, {
    [watching === "finish" ? "finish" : "replay"]: attributes.moves,
    moves: own.moves,
    helped: "helped" in own,
  });
}

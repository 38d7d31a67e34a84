// Takes the game on the board along to the proofs.

import type { Link } from "./link.js";

const GAME = ["red", "blue", "rules", "moves", "at", "solution"];
/** Counters a side. The engine has the limit, but the page does not load it. */
const MOST = 12;

export const gameIn = ({ attributes }: Link) =>
  GAME.flatMap((name) => (attributes.has(name) ? [name, attributes.get(name)] : [])).join();

/** `proof` with the game of `board` in place of its own, if the proofs can follow that game. */
export function gameToProve({ attributes: board }: Link, proof: Link): Link | undefined {
  const fits = ["red", "blue"].every((colour) => Number(board.get(colour) ?? 1) <= MOST);
  if (!fits || board.has("position") || board.has("shape")) return undefined;
  const game = [...board].filter(([name]) => GAME.includes(name));
  const rest = [...proof.attributes].filter(([name]) => !GAME.includes(name));
  return { view: proof.view, attributes: new Map([...game, ...rest]) };
}

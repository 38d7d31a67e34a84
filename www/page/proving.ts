// Takes the game on the board along to the proofs, which say so if it is too large for them.

import type { Link } from "./link.js";
import { keysOf } from "./views.js";

/** Whatever both elements have, but for their looks and their pace. */
const gameNames = () =>
  keysOf("why").filter(
    (name) =>
      keysOf("play").includes(name) &&
      !["figure", "speed", "kept", "pieces", "theme", "hide"].includes(name),
  );

export const gameIn = ({ attributes }: Link) =>
  [...gameNames(), "position", "shape", "board"]
    .flatMap((name) => (attributes.has(name) ? [name, attributes.get(name)] : []))
    .join();

/** The proofs have no attributes for any other. */
export const isOnUsualLine = ({ attributes }: Link) =>
  !["position", "shape", "board"].some((name) => attributes.has(name));

/** `proof` with the game of `board` in place of its own. */
export function withGameOf(board: Link, proof: Link): Link {
  const names = gameNames();
  const game = [...board.attributes].filter(([name]) => names.includes(name));
  const rest = [...proof.attributes].filter(([name]) => !names.includes(name));
  return { view: proof.view, attributes: new Map([...game, ...rest]) };
}

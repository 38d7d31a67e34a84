// How taps and drags become moves. A way is 0 for right, 1 for up, 2 for left and 3 for down.

import type { Spot } from "./camera.js";
import type { Player } from "./player.js";
import { text } from "./text.js";

export const WAYS: Spot[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

const along = ([x, y]: Spot, way: number, steps = 1): Spot => {
  const [right = 0, up = 0] = WAYS[way] ?? [];
  return [x + steps * right, y + steps * up];
};
const opposite = (way: number) => (way + 2) % 4;
const stacks = ({ game }: Player) => game.kind === "infinite";

/** The discard that goes with dragging that way. */
export const dragDiscard = (player: Player, way: number) =>
  stacks(player) ? opposite(way) : undefined;

export const canDrag = (player: Player, [x, y]: Spot, way: number) =>
  !player.game.watching && !player.history.obstacle(x, y, way, dragDiscard(player, way));

/** The squares that can be chosen next, each with its way. */
export function optionsFor(player: Player, picked = player.picked): [Spot, number][] {
  if (!picked) return [];
  const { spot, discard } = picked;
  const isOpen = (way: number) =>
    !player.history.obstacle(...spot, way, stacks(player) ? (discard ?? way) : undefined);
  return [0, 1, 2, 3].filter(isOpen).map((way) => [along(spot, way, stacks(player) ? 1 : 2), way]);
}

export const discardOf = ({ picked }: Player) =>
  picked?.discard === undefined ? undefined : along(picked.spot, picked.discard);

export function choose(player: Player, spot: Spot, isEmpty: boolean): void {
  const { picked } = player;
  const [, way] = optionsFor(player).find(([option]) => `${option}` === `${spot}`) ?? [];
  player.objection = undefined;
  player.picked = undefined;
  if (player.game.watching) player.object(text.onlyWatching);
  else if (picked && way !== undefined) {
    if (stacks(player) && picked.discard === undefined) player.picked = { ...picked, discard: way };
    else player.play(picked.spot, way, picked.discard);
  } else if (`${picked?.spot}` !== `${spot}`) pick(player, spot, isEmpty);
  else if (stacks(player) && picked?.discard === undefined) player.play(spot, 0, opposite(0));
}

function pick(player: Player, spot: Spot, isEmpty: boolean): void {
  const [first, second] = optionsFor(player, { spot });
  if (isEmpty) player.object(text.empty);
  else if (!first) player.object(stacks(player) ? text.noDiscard : text.noJump);
  else if (!stacks(player) && !second) player.play(spot, first[1]);
  else player.picked = { spot };
}

export function prompt(player: Player): string {
  const { picked } = player;
  if (!stacks(player)) return picked ? text.chooseJump : text.jump;
  if (!picked) return text.pick;
  return picked.discard === undefined ? text.chooseDiscard : text.chooseStep;
}

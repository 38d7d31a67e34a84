// How taps and drags become moves. A way is 0 for right, 1 for up, 2 for left and 3 for down.

import { explain } from "../../words/explain.js";
import { armyWords } from "../../words/generated/army.js";
import type { Host } from "../shell/figure.js";
import type { Spot } from "./drawings/window.js";
import type { ArmyPlayer } from "./player.js";
import { ALL, type ArmyState } from "./state.js";

export const WAYS: Spot[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export type Note = "picked" | "discard" | "option";

/** A token or soldier, and the way of the neighbour that it will discard. */
interface Picked {
  spot: Spot;
  discard?: number;
}

const along = ([x, y]: Spot, way: number, steps = 1): Spot => {
  const [right = 0, up = 0] = WAYS[way] ?? [];
  return [x + steps * right, y + steps * up];
};
const opposite = (way: number) => (way + 2) % 4;

/** A move that is half chosen. */
export class Choosing {
  picked?: Picked;

  constructor(
    private readonly host: Host<ArmyState>,
    private readonly player: ArmyPlayer,
  ) {}

  get prompt(): string {
    const { picked } = this;
    const words = armyWords(this.host);
    if (!this.#isStacked) return picked ? words.chooseJump : words.jump;
    if (!picked) return words.pick;
    return picked.discard === undefined ? words.chooseDiscard : words.chooseStep;
  }

  /** What can be chosen next, what will be discarded, and what is picked. */
  get notes(): [Spot, Note][] {
    if (!this.picked) return [];
    const { spot, discard } = this.picked;
    const notes = this.#options(this.picked).map(([option]): [Spot, Note] => [option, "option"]);
    if (discard !== undefined) notes.push([along(spot, discard), "discard"]);
    return [...notes, [spot, "picked"]];
  }

  /** A stack that is dragged discards from behind. */
  canDrag(spot: Spot, way: number): boolean {
    return this.#canMove(spot, way, opposite(way));
  }

  drag(spot: Spot, way: number): void {
    this.#play(spot, way, opposite(way));
  }

  tap(spot: Spot, isEmpty: boolean): void {
    const { picked } = this;
    const [, way] =
      (picked && this.#options(picked).find(([option]) => `${option}` === `${spot}`)) ?? [];
    // A replay stops under the person's hand.
    this.player.seek(this.player.place.made);
    this.picked = undefined;
    if (picked && way !== undefined) {
      if (this.#isStacked && picked.discard === undefined)
        this.picked = { ...picked, discard: way };
      else this.#play(picked.spot, way, picked.discard);
    } else if (`${picked?.spot}` !== `${spot}`) this.#pick(spot, isEmpty);
    else if (this.#isStacked && picked?.discard === undefined) this.drag(spot, 0);
    if (this.picked) this.host.notices.announce(this.prompt);
  }

  get #isStacked(): boolean {
    return this.player.game.setup.kind === "infinite";
  }

  #canMove(spot: Spot, way: number, discard: number): boolean {
    const { moves, made } = this.player.place;
    return moves.canMove(made, ...spot, way, this.#isStacked ? discard : undefined);
  }

  /** The squares that can be chosen next, each with its way. */
  #options({ spot, discard }: Picked): [Spot, number][] {
    const open = [0, 1, 2, 3].filter((way) => this.#canMove(spot, way, discard ?? way));
    return open.map((way) => [along(spot, way, this.#isStacked ? 1 : 2), way]);
  }

  #pick(spot: Spot, isEmpty: boolean): void {
    const [first, second] = this.#options({ spot });
    const words = armyWords(this.host);
    if (isEmpty) this.player.object(words.empty);
    else if (!first) this.player.object(this.#isStacked ? words.noDiscard : words.noJump);
    else if (!this.#isStacked && !second) this.#play(spot, first[1]);
    else this.picked = { spot };
  }

  #play(spot: Spot, way: number, discard?: number): void {
    const { player } = this;
    const { amount } = this.host.state;
    const { moves, made } = player.place;
    try {
      player.play(
        moves.writeMove(
          made,
          ...spot,
          way,
          this.#isStacked ? discard : undefined,
          amount === ALL ? undefined : amount,
        ),
      );
    } catch (error) {
      player.object(explain(error, this.host));
    }
  }
}

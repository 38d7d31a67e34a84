// One owner's view of the work in this browser.

import {
  currentTurn,
  earlierTurns,
  isTurn,
  mergedTurns,
  migrationOfTable,
  newId,
  type Owner,
  type Turn,
  withEdit,
  withTurnTaken,
} from "../../state/turns.js";
import { EMPTY, isEmpty, type Work } from "../../state/work.js";
import { type Edit, type Format, KeptStore, Store } from "./store.js";

const TURNS: Format<Turn[]> = {
  name: "table",
  empty: [],
  isWhole: (turns) => turns.every(isTurn),
  merge: mergedTurns,
  migration: migrationOfTable,
};

/** Open it before making a desk. That needs a module of the engine, for its limits. */
export const keptTurns = new KeptStore(TURNS);

export const isPreview = (element: Element) => element.hasAttribute("data-swap-preview");

export class Desk {
  readonly store: Store<Turn[]>;
  /** The turn that the person here has begun or chosen. */
  #held?: string;

  constructor(
    element: Element,
    readonly owner: Owner,
  ) {
    this.store = isPreview(element) ? new Store(TURNS) : keptTurns;
  }

  /** There is none until the first work is done. */
  get turn(): Turn | undefined {
    return currentTurn(this.store.value, this.owner);
  }

  get work(): Work {
    return this.turn?.work ?? EMPTY;
  }

  get earlier(): Turn[] {
    return earlierTurns(this.store.value, this.owner);
  }

  /** Whether there is work that may be somebody else's. */
  get isUnclaimed(): boolean {
    return !isEmpty(this.work) && this.#held !== this.turn?.id;
  }

  claim(): void {
    this.#held = this.turn?.id;
  }

  release(): void {
    this.#held = undefined;
  }

  change(edit: Edit<Work>): void {
    const stamp = { id: this.turn?.id ?? newId(), time: Date.now() };
    if (isEmpty(this.work)) this.#held = stamp.id;
    this.store.change((turns) => withEdit(turns, this.owner, stamp, edit));
    this.store.askToKeep();
  }

  /** Takes up an earlier turn, or with no `id` starts afresh. */
  takeTurn(id = newId()): void {
    const stamp = { id, time: Date.now() };
    this.#held = id;
    this.store.change((turns) => withTurnTaken(turns, this.owner, stamp));
  }
}

import { problem, typed } from "../../engine/message.js";
import type { Attributes, Model, Reader } from "../../state/attributes.js";
import type { CounterGame } from "../../state/counters.js";
import { asFollowed } from "../../state/game.js";
import type { Host } from "./figure.js";
import { idIn, isPageRead, targetOf, watchTarget } from "./target.js";

/** A leader or a follower. */
export interface Party extends Host {
  become(state: unknown, isAuthored: boolean): void;
}

export const gameOf = (state: unknown) => (state as { game?: CounterGame } | undefined)?.game;

/** The element that this one follows, the one that that follows, and so on. */
function leadersOf(element: Element): Element[] {
  const leaders: Element[] = [];
  for (let next = targetOf(element); next && !leaders.includes(next); next = targetOf(next))
    leaders.push(next);
  return leaders;
}

/** `for`: one element's tie to the game of another, its leader. */
export class Following {
  /** Counts the leader's changes, so that this one's own followers hear of each. */
  changes = 0;
  /** What the leader last hid, which stays hidden if it goes. */
  #hidden = "";
  /** The leader, or else the reason why there is none. */
  #found?: { leader?: Party; reason?: string };
  /** The leader, if its game is one that this element can show. */
  #leader?: Party;
  #stopWatching?: () => void;

  constructor(
    private readonly host: Host,
    private readonly partyOf: (element: Element) => Party | undefined,
  ) {}

  get isLed(): boolean {
    return this.#leader !== undefined;
  }

  connected(): void {
    if (this.#found) this.host.reread("for");
  }

  disconnected(): void {
    this.#stopWatching?.();
  }

  /** Finds the leader, and gives the attributes to show its game with. */
  findLeader(own: Attributes): Attributes {
    const { element } = this.host;
    this.#stopWatching?.();
    this.#found = undefined;
    if (own.for === undefined) return own;
    const leaders = leadersOf(element);
    if (leaders.includes(element)) {
      this.#found = { reason: "circular_for" };
      return own;
    }
    this.#stopWatching = watchTarget(element, () => {
      this.changes += 1;
      this.host.reread("for");
    });
    const [leader] = leaders;
    const kind = element.matches("swap-army") ? "swap-army" : "swap-board, swap-proof";
    if (leader?.matches(kind)) this.#found = { leader: this.partyOf(leader) };
    else if (leader) this.#found = { reason: "gameless_for" };
    else this.#found = isPageRead(element) ? { reason: "unknown_for" } : {};
    const inherited = (name: string) => leaders.flatMap((one) => one.getAttribute(name) ?? []);
    if (leader) this.#hidden = inherited("hide").join();
    const [pieces] = inherited("pieces");
    return { ...(pieces && { pieces }), ...own, hide: `${own.hide ?? ""},${this.#hidden}` };
  }

  /** The element's own state, with the leader's game if there is one that it can show. */
  adopt(model: Model<unknown, never>, own: unknown, reader: Reader): unknown {
    const { leader, reason } = this.#found ?? {};
    if (reason) reader.problems.push(problem(reason, { text: typed(idIn(this.host.element)) }));
    const game = gameOf(leader?.state);
    const state = (game && model.adopt?.(own, game as never, reader)) ?? own;
    this.#leader = state === own ? undefined : leader;
    return state;
  }

  /** A change to the game is the leader's to make. Says whether this was one. */
  passOn(before: unknown, after: unknown): boolean {
    const leader = this.#leader;
    const oldGame = gameOf(before);
    const game = gameOf(after);
    if (!leader || !game) return false;
    const parts = ["own", "watched", "setup", "speed"] as const;
    if (parts.every((part) => oldGame?.[part] === game[part])) return false;
    // A proof cannot take a puzzle of any size. It is left as it was, and so leads this one back.
    const isTaken = game.setup === oldGame?.setup || !leader.element.matches("swap-proof");
    const state = leader.state as object;
    leader.become(isTaken ? { ...state, game: asFollowed(game, leader.shown) } : state, true);
    return true;
  }
}

// `for`: an element that follows another's game, or shows one of its values.

import { problem, typed } from "../../engine/message.js";
import type { Attributes } from "../../state/attributes.js";
import type { CounterGame } from "../../state/counters.js";
import { followingWords } from "../../words/generated/following.js";

/** What one shell can ask of another. */
export interface Leader {
  readonly state: unknown;
  take(game: CounterGame): void;
}

type Shells = { get(element: Element): Leader | undefined };

const words = followingWords({ pieces: "counters" });
const idIn = (element: Element) => element.getAttribute("for")?.trim().replace(/^#/, "") ?? "";
const gameOf = (state: unknown) => (state as { game: CounterGame } | undefined)?.game;

function named(element: Element): HTMLElement | null {
  return (element.getRootNode() as Partial<Document>).getElementById?.(idIn(element)) ?? null;
}

/** Until the page has been read, whatever is named may be yet to come. */
const isRead = ({ ownerDocument }: Element) => ownerDocument.readyState !== "loading";

/** Calls `changed` whenever what `for` names changes or arrives. Returns a way to stop. */
function watch(element: Element, changed: () => void): () => void {
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  const hear = ({ target }: Event) => target !== element && target === named(element) && changed();
  element.getRootNode().addEventListener("swap-change", hear, options);
  element.ownerDocument.addEventListener("DOMContentLoaded", changed, options);
  return () => stop.abort();
}

export function showValue(element: HTMLElement): () => void {
  function show(): void {
    const [figure, name] = [named(element), element.getAttribute("of")?.trim().toLowerCase() ?? ""];
    const values: Record<string, string> | undefined = figure && Reflect.get(figure, "values");
    if (!values && !isRead(element)) return;
    // The author's own text stays until the figure has something to say.
    if (values && Object.keys(values).length === 0) return;
    let text = values && Object.hasOwn(values, name) ? values[name] : words.unknown;
    if (!values) text = words.noFigure(typed(idIn(element)));
    else if (!VALUES.includes(name)) text = words.noValue(typed(name));
    if (element.textContent !== text) element.textContent = text ?? "";
  }
  element.translate = false;
  show();
  return watch(element, show);
}

/** Every name that some figure's `values` may have. One that is missing now is hidden, or not yet known. */
const VALUES =
  "position moves hops slides minimum red blue crossings term chain n k x y leftover terms digits sum remainder reach column farthest".split(
    " ",
  );

/** One element's tie to the game that it follows. */
export class Following {
  readonly #element: HTMLElement;
  readonly #shells: Shells;
  readonly #changed: () => void;
  #leader?: Leader;
  #stop?: () => void;

  constructor(element: HTMLElement, shells: Shells, changed: () => void) {
    this.#element = element;
    this.#shells = shells;
    this.#changed = changed;
  }

  /** The game to show, and the attributes to show it with. What a leader hides stays hidden. */
  lead(own: Attributes): { attributes: Attributes; game?: CounterGame; problem?: unknown } {
    this.stop();
    if (own.for === undefined) return { attributes: own };
    this.#stop = watch(this.#element, this.#changed);
    const chain: Element[] = [this.#element];
    for (let next = named(this.#element); next; next = named(next)) {
      if (chain.includes(next)) return this.#refuse(own, "circular_for");
      chain.push(next);
    }
    const [, leader] = chain;
    if (!leader)
      return isRead(this.#element) ? this.#refuse(own, "unknown_for") : { attributes: own };
    if (!leader.matches("swap-board, swap-proof")) return this.#refuse(own, "gameless_for");
    this.#leader = this.#shells.get(leader);
    const all = (name: string) => chain.flatMap((element) => element.getAttribute(name) ?? []);
    const [pieces] = all("pieces");
    const attributes = { ...own, hide: all("hide").join(), ...(pieces && { pieces }) };
    return { attributes, game: gameOf(this.#leader?.state) };
  }

  /** A change to the game is the leader's to make. Says whether this was one. */
  passOn(before: unknown, after: unknown): boolean {
    const [was, is] = [gameOf(before), gameOf(after)];
    const isMoved = (["own", "watched", "setup", "speed"] as const).some(
      (part) => was?.[part] !== is?.[part],
    );
    if (isMoved && is) this.#leader?.take(is);
    return isMoved && this.#leader !== undefined;
  }

  stop(): void {
    this.#stop?.();
    this.#leader = undefined;
  }

  #refuse(attributes: Attributes, reason: string) {
    return { attributes, problem: problem(reason, { text: typed(idIn(this.#element)) }) };
  }
}

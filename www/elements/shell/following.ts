// `for`: an element that follows another's game, or shows one of its values.

import { problem, typed } from "../../engine/message.js";
import type { Attributes, Model, Reader } from "../../state/attributes.js";
import type { CounterGame } from "../../state/counters.js";
import { adopted } from "../../state/game.js";
import type { Shown } from "../../state/hide.js";
import { followingWords } from "../../words/generated/following.js";
import { ENGLISH } from "../../words/language.js";
import { langOf, languageFor } from "./lang.js";

/** What following needs of a shell. */
export interface Party {
  readonly element: HTMLElement;
  readonly state: unknown;
  readonly shown: Shown;
  attributeChanged(name: string): void;
  become(state: unknown, isAuthored: boolean): void;
}

type Shells = { get(element: Element): Party | undefined };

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
  let language = ENGLISH;
  function show(): void {
    const words = followingWords({ pieces: "counters", language });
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
  // A figure beside it says so if the words cannot be had.
  languageFor(langOf(element)).then(
    (found) => {
      language = found;
      if (found !== ENGLISH) show();
    },
    () => {},
  );
  return watch(element, show);
}

/** Every name that some figure's `values` may have. One that is missing now is hidden, or not yet known. */
const VALUES =
  "position moves hops slides minimum verdict red blue crossings term chain n k x y leftover terms digits sum remainder reach column farthest".split(
    " ",
  );

/** One element's tie to the game that it follows. */
export class Following {
  /** Counts the leader's changes, so that this one's own followers hear of each. */
  news = 0;
  readonly #own: Party;
  readonly #shells: Shells;
  /** What the leader last hid, which stays hidden if it goes. */
  #hidden = "";
  #found?: Party;
  #fault?: string;
  /** The one whose game is being shown. */
  #leader?: Party;
  #stop?: () => void;

  constructor(own: Party, shells: Shells) {
    this.#own = own;
    this.#shells = shells;
  }

  get isLed(): boolean {
    return this.#leader !== undefined;
  }

  /** Finds the leader, and gives the attributes to show its game with. */
  lead(own: Attributes): Attributes {
    const { element } = this.#own;
    this.stop();
    this.#found = undefined;
    this.#fault = undefined;
    if (own.for === undefined) return own;
    const chain: Element[] = [];
    for (let next = named(element); next && !chain.includes(next); next = named(next))
      chain.push(next);
    const [leader] = chain;
    if (chain.includes(element)) {
      this.#fault = "circular_for";
      return own;
    }
    this.#stop = watch(element, () => {
      this.news += 1;
      this.#own.attributeChanged("for");
    });
    if (leader?.matches("swap-board, swap-proof")) this.#found = this.#shells.get(leader);
    else if (leader || isRead(element)) this.#fault = leader ? "gameless_for" : "unknown_for";
    const all = (name: string) => chain.flatMap((element) => element.getAttribute(name) ?? []);
    if (leader) this.#hidden = all("hide").join();
    const [pieces] = all("pieces");
    return { ...(pieces && { pieces }), ...own, hide: `${own.hide ?? ""},${this.#hidden}` };
  }

  /** The element's own state, with the leader's game if there is one that it can show. */
  adopt(model: Model<unknown, never>, own: unknown, reader: Reader): unknown {
    if (this.#fault)
      reader.problems.push(problem(this.#fault, { text: typed(idIn(this.#own.element)) }));
    const game = gameOf(this.#found?.state);
    const state = (game && model.adopt?.(own, game as never, reader)) ?? own;
    this.#leader = state === own ? undefined : this.#found;
    return state;
  }

  /** A change to the game is the leader's to make. Says whether this was one. */
  passOn(before: unknown, after: unknown): boolean {
    const [leader, was, is] = [this.#leader, gameOf(before), gameOf(after)];
    const isMoved = (["own", "watched", "setup", "speed"] as const).some(
      (part) => was?.[part] !== is?.[part],
    );
    if (!leader || !is || !isMoved) return false;
    // Only a board takes a puzzle of any size. Anything else is left as it was, and so leads this one back.
    const isTaken = is.setup === was?.setup || leader.element.matches("swap-board");
    const state = leader.state as object;
    leader.become(isTaken ? { ...state, game: adopted(is, leader.shown) } : state, true);
    return true;
  }

  stop(): void {
    this.#stop?.();
  }
}

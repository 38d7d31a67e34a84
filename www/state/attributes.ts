// An element's state in writing: its attributes, with its history beside them.

import { problem, typed } from "../engine/message.js";
import { readHidden, type Shown, shownWith } from "./hide.js";
import type { History } from "./history.js";

/** Those that are present, by name. */
export type Attributes = Readonly<Record<string, string>>;

/** True is an attribute that is on by being there. False, undefined and "" are absent. */
export type Written = Record<string, string | number | boolean | undefined>;

/** All that an element knows and can do. Each function is pure. */
export interface Model<State, Action, Game = never> {
  /** `before` is the state that the attributes last had, which a bad value falls back on. */
  parse(reader: Reader, before?: State): State;
  update(state: State, action: Action): State;
  write(state: State): Written;
  /** For an element that keeps more than its attributes say. */
  history?(state: State): History;
  /** For an element with a game: the most that `at` can be. */
  lastMove?(state: State): number;
  /** For an element that can follow another: its own state, with that one's game. */
  adopt?(state: State, game: Game, reader: Reader): State;
}

/** Attributes with some changes made to them. */
export function rewritten(attributes: Attributes, changes: Written): Attributes {
  const all = { ...attributes };
  for (const [name, value] of Object.entries(changes)) {
    if (value || value === 0) all[name] = value === true ? "" : String(value);
    else delete all[name];
  }
  return all;
}

/** A template on a server writes a switch that is off as `solution="false"`. */
export const saysOff = (text: string) => /^(false|0|no|off)$/i.test(text.trim());

/** A value that is left out of the attributes while it is the usual one. */
export const unless = <T>(usual: T, value: T) => (value === usual ? undefined : value);

/** The `update` of an element whose actions only set fields. */
export const merge = <State>(state: State, changes: Partial<State>): State => ({
  ...state,
  ...changes,
});

/** A parser for a word from a list. */
export const oneOf =
  <Word extends string>(reason: string, choices: readonly Word[]) =>
  (text: string): Word => {
    const word = choices.find((choice) => choice === text.trim().toLowerCase());
    if (word) return word;
    throw problem(reason, { text: typed(text), choices: { oneOf: choices } });
  };

/** One reading of the attributes, which gathers what is wrong with them. */
export class Reader {
  readonly problems: unknown[] = [];
  /** What must be written back, because a change has outdated it. */
  readonly outdated: Written = {};
  readonly shown: Shown;
  history: History;
  #attributes: Attributes;
  readonly #changed: string[];

  /** `changed` is those that the page has just set or removed, and `history` if it has set that. */
  constructor(
    attributes: Attributes,
    changed: Iterable<string> = Object.keys(attributes),
    history: History = {},
  ) {
    this.history = history;
    this.#attributes = attributes;
    this.#changed = [...changed];
    this.shown = shownWith(readHidden(attributes.hide ?? "", this.problems));
  }

  text(name: string): string | undefined {
    return this.#attributes[name];
  }

  has(...names: string[]): boolean {
    return names.some((name) => name in this.#attributes);
  }

  changed(...names: string[]): boolean {
    return names.some((name) => this.#changed.includes(name));
  }

  /** It is `usual` if absent. If `parse` throws, that is noted and it stays as it was `before`. */
  read<T>(name: string, parse: (text: string) => T, usual: T, before: T = usual): T {
    const text = this.text(name);
    try {
      return text === undefined ? usual : parse(text);
    } catch (error) {
      this.problems.push(error);
      return before;
    }
  }

  /** The same, for an attribute that has no usual value. */
  optional<T>(name: string, parse: (text: string) => T, before?: T): T | undefined {
    return this.read(name, parse, undefined, before);
  }

  /** Changes attributes that went with some other one's old value. Those just set are left alone. */
  outdate(changes: Written): void {
    const stale = Object.fromEntries(
      Object.entries(changes).filter(([name]) => !this.changed(name)),
    );
    Object.assign(this.outdated, stale);
    this.#attributes = rewritten(this.#attributes, stale);
  }

  /** Reads on as if some attributes were otherwise, and leaves them as they are. */
  suppose(changes: Written): void {
    this.#attributes = rewritten(this.#attributes, changes);
  }
}

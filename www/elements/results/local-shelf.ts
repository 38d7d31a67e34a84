// What a store has in `localStorage`: its work in format 1, the edits that a closing page had no
// time to save, and anything that could not be read.

import { newId } from "../../state/turns.js";

/** The reader's language is kept beside these, and is not work. */
const WORK_KEYS = /^swapping-counters\.(table|class)/;

/** Undefined if the browser refuses, as it does when storage is blocked or full. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const keys = () => attempt(() => Object.keys(localStorage)) ?? [];
const read = (key: string) => attempt(() => localStorage.getItem(key)) ?? undefined;
const remove = (key: string) => attempt(() => localStorage.removeItem(key));

function write(key: string, text: string): boolean {
  attempt(() => localStorage.setItem(key, text));
  return read(key) === text;
}

export function eraseLocalWork(): void {
  for (const key of keys()) if (WORK_KEYS.test(key)) remove(key);
}

export class LocalShelf {
  readonly #key: string;

  constructor(name: string) {
    this.#key = `swapping-counters.${name}`;
  }

  get format1(): { key: string; text?: string } {
    return { key: this.#key, text: read(this.#key) };
  }

  isRescue(key: string | null): boolean {
    return key?.startsWith(`${this.#key}.unsaved.`) ?? false;
  }

  /** The oldest first. */
  get rescued(): { key: string; saved: unknown }[] {
    const found = keys().filter((key) => this.isRescue(key));
    return found.sort().map((key) => ({ key, saved: attempt(() => JSON.parse(read(key) ?? "")) }));
  }

  /** Returns its key, unless there was no room. */
  rescue(saved: unknown): string | undefined {
    const key = `${this.#key}.unsaved.${Date.now()}.${newId()}`;
    return write(key, JSON.stringify(saved)) ? key : undefined;
  }

  get unreadable(): string[] {
    return this.#unreadableKeys.flatMap((key) => read(key) ?? []);
  }

  /** Says whether there was room. */
  setAside(text: string): boolean {
    return this.unreadable.includes(text) || write(`${this.#key}.unread.${newId()}`, text);
  }

  dropUnreadable(): void {
    this.drop(this.#unreadableKeys);
  }

  drop(keys: string[]): void {
    for (const key of keys) remove(key);
  }

  get #unreadableKeys(): string[] {
    return keys().filter((key) => key.startsWith(`${this.#key}.unread.`));
  }
}

// What a store has in `localStorage`: its work in format 1, the edits that a closing page had no
// time to save, and anything that could not be read.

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

  get format1(): string | undefined {
    return read(this.#key);
  }

  dropFormat1(): void {
    remove(this.#key);
  }

  get rescued(): unknown {
    return attempt(() => JSON.parse(read(`${this.#key}.unsaved`) ?? "null"));
  }

  rescue(saved: unknown): void {
    write(`${this.#key}.unsaved`, JSON.stringify(saved));
  }

  dropRescued(): void {
    remove(`${this.#key}.unsaved`);
  }

  get unreadable(): string[] {
    return this.#unreadableKeys.flatMap((key) => read(key) ?? []);
  }

  /** Says whether there was room. */
  setAside(text: string): boolean {
    return this.unreadable.includes(text) || write(`${this.#key}.unread.${Date.now()}`, text);
  }

  dropUnreadable(): void {
    for (const key of this.#unreadableKeys) remove(key);
  }

  get #unreadableKeys(): string[] {
    return keys().filter((key) => key.startsWith(`${this.#key}.unread.`));
  }
}

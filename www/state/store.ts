// Work in the browser's storage. Each change is made to a fresh reading of it, so two tabs keep
// each other's results.

/** For so many milliseconds, a tab that has yet to hear of an edit may write over it. */
const AT_RISK = 5000;
const REMEMBERED_EDITS = 30;

export type Trouble = "blocked" | "full" | "setAside";
type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem">;

export interface Format<Work> {
  key: string;
  empty: Work;
  encode(work: Work): string;
  /** Undefined unless every part of it can be read. */
  decode(stored: string): Work | undefined;
}

interface Edit<Work> {
  /** The work lists its latest edits by this, which shows whether one has been written over. */
  id: string;
  made: number;
  apply(work: Work): Work;
}

export class Store<Work extends { edits?: string[] }> {
  /** What was last cleared, which can be brought back until new work begins. */
  cleared?: Work;
  /** They hear of changes here and in other tabs. */
  readonly listeners = new Set<() => void>();
  readonly #shelf: () => Shelf;
  readonly #troubles = new Set<Trouble>();
  readonly #format: Format<Work>;
  /** The key that stands until someone has been told, as it may be a board that found the damage. */
  readonly #untold: string;
  #unsaved: Edit<Work>[] = [];
  #saved: Edit<Work>[] = [];
  /** The work once so many of the unsaved edits are made, and what they were made on. */
  #made?: { on: string; count: number; work: Work };

  constructor(format: Format<Work>, shelf: () => Shelf) {
    this.#format = format;
    this.#untold = `${format.key}.untold`;
    this.#shelf = shelf;
  }

  /** The work as it stands, and what its owner must be told. Unreadable work is set aside on the way. */
  load(): { work: Work; troubles: Trouble[] } {
    const { work, writable } = this.#read();
    if (writable && this.#shelf().getItem(this.#untold) !== null) {
      this.#shelf().removeItem(this.#untold);
      this.#troubles.add("setAside");
    }
    return { work: this.#withUnsaved(work), troubles: [...this.#troubles] };
  }

  /** The work alone. Any trouble is left for a table to tell. */
  peek(): Work {
    return this.#withUnsaved(this.#read().work);
  }

  change(apply: Edit<Work>["apply"]): void {
    this.#unsaved.push({ id: Math.random().toString(36).slice(2, 8), made: Date.now(), apply });
    this.#save();
  }

  /** Another tab has written. Any edit from here that it had not seen is made again. */
  readonly reconcile = (): void => {
    const { edits } = this.#read().work;
    const recent = this.#saved.filter(({ made }) => Date.now() - made < AT_RISK);
    const lost = edits ? recent.findIndex(({ id }) => !edits.includes(id)) : -1;
    if (lost < 0) return void this.#tell();
    this.#unsaved.unshift(...recent.splice(lost));
    this.#saved = recent;
    this.#save();
  };

  #save(): void {
    const { work, writable } = this.#read();
    const ids = [...(work.edits ?? []), ...this.#unsaved.map(({ id }) => id)];
    try {
      if (writable) {
        const edits = ids.slice(-2 * REMEMBERED_EDITS);
        this.#shelf().setItem(
          this.#format.key,
          this.#format.encode({ ...this.#withUnsaved(work), edits }),
        );
        this.#saved = [...this.#saved, ...this.#unsaved.splice(0)].slice(-REMEMBERED_EDITS);
        this.#troubles.delete("full");
      }
    } catch {
      this.#troubles.add("full");
    }
    this.#tell();
  }

  #tell(): void {
    for (const listener of this.listeners) listener();
  }

  #withUnsaved(work: Work): Work {
    if (this.#unsaved.length === 0) return work;
    // Where nothing can be saved they pile up, one for each move, so none is made twice.
    const on = this.#format.encode(work) + this.#unsaved[0]?.id;
    const made = this.#made?.on === on ? this.#made : { on, count: 0, work };
    const result = this.#unsaved
      .slice(made.count)
      .reduce((work, { apply }) => apply(work), made.work);
    this.#made = { on, count: this.#unsaved.length, work: result };
    return result;
  }

  /** `writable` is false if writing would fail, or would cover something that could not be moved. */
  #read(): { work: Work; writable: boolean } {
    const { key, empty, decode } = this.#format;
    let stored: string | null;
    try {
      stored = this.#shelf().getItem(key);
    } catch {
      this.#troubles.add("blocked");
      return { work: empty, writable: false };
    }
    const work = stored === null ? empty : decode(stored);
    if (work) return { work, writable: true };
    try {
      this.#shelf().setItem(`${key}.unread.${Date.now()}`, stored ?? "");
      this.#shelf().removeItem(key);
      this.#shelf().setItem(this.#untold, "");
      return { work: empty, writable: true };
    } catch {
      this.#troubles.add("full");
      return { work: empty, writable: false };
    }
  }
}

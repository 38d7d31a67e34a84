// A value that a page's figures share. A change shows at once. A `KeptStore` then makes it again in
// a transaction, on what is stored by then, which is why two tabs keep each other's results.

import { clear, createStore, get, update } from "idb-keyval";
import { eraseLocalWork, LocalShelf } from "./local-shelf.js";

/** It is made twice, so it must be pure. */
export type Edit<Value> = (value: Value) => Value;

/** Why the value will not last. */
export type Trouble = "blocked" | "full" | "framed";

export interface Format<Value> {
  name: string;
  empty: Value;
  /** It may throw in place of saying no. */
  isWhole(value: Value): boolean;
  /** The edit that brings in what format 1 stored, if that can be read. */
  migration(stored: string): Edit<Value> | undefined;
}

interface Saved<Value> {
  version: number;
  /** How many edits made it. */
  revision: number;
  value: Value;
}

/** Every release must go on reading each version that came before. */
const VERSION = 2;
const NAME = "swapping-counters";
const ERASED = "erased";

const database = createStore(NAME, "work");
const keptStores = new Set<{ forget(): void }>();

/** A browser keeps the storage of another site's frame apart, and Safari drops it on quitting. */
function isInForeignFrame(): boolean {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

/** It lasts only as long as the page. Share's preview has one, so as to show what others will get. */
export class Store<Value> {
  value: Value;
  trouble?: Trouble;
  readonly shelf?: LocalShelf;
  readonly listeners = new Set<() => void>();
  protected readonly format: Format<Value>;

  constructor(format: Format<Value>) {
    this.format = format;
    this.value = format.empty;
  }

  change(edit: Edit<Value>): void {
    this.show(edit(this.value));
  }

  /** Asks the browser not to drop the work when it is short of room. Firefox asks the person in turn. */
  askToKeep(): void {}

  async eraseEverything(): Promise<void> {
    this.show(this.format.empty);
  }

  protected show(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }
}

export class KeptStore<Value> extends Store<Value> {
  override readonly shelf: LocalShelf;
  #saved: Saved<Value>;
  #unsaved: Edit<Value>[] = [];
  /** One reading or writing at a time. */
  #queue = Promise.resolve();
  #opening?: Promise<void>;
  #otherTabs?: BroadcastChannel;
  #isLeaving = false;
  #hasAskedToKeep = false;

  constructor(format: Format<Value>) {
    super(format);
    this.shelf = new LocalShelf(format.name);
    this.#saved = this.#blank;
    keptStores.add(this);
  }

  /** It writes as well as reads, so any trouble is known before the work starts. */
  open(): Promise<void> {
    this.#opening ??= this.#open();
    return this.#opening;
  }

  override change(edit: Edit<Value>): void {
    this.#unsaved.push(edit);
    super.change(edit);
    if (this.#isLeaving) this.#rescue();
    this.#inTurn(() => this.#write());
  }

  override askToKeep(): void {
    if (!this.#hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToKeep = true;
  }

  /** Every name and all work, of every store and in every tab. */
  override async eraseEverything(): Promise<void> {
    eraseLocalWork();
    for (const store of keptStores) store.forget();
    this.#otherTabs?.postMessage(ERASED);
    try {
      await clear(database);
    } catch (error) {
      // Storage that is blocked holds nothing.
      if (this.trouble !== "blocked") throw error;
    }
    this.#otherTabs?.postMessage(ERASED);
  }

  forget(): void {
    this.#unsaved = [];
    this.#saved = this.#blank;
    this.show(this.format.empty);
    this.#inTurn(() => this.#read());
  }

  get #blank(): Saved<Value> {
    return { version: VERSION, revision: 0, value: this.format.empty };
  }

  async #open(): Promise<void> {
    this.#listen();
    const old = this.shelf.format1;
    const migration = old === undefined ? undefined : this.format.migration(old);
    if (migration) this.#unsaved.push(migration);
    this.#saved = this.#newest(undefined);
    await this.#inTurn(() => this.#write());
    if (old === undefined) return;
    const isSafe = migration ? !this.#unsaved.includes(migration) : this.shelf.setAside(old);
    if (isSafe) this.shelf.dropFormat1();
  }

  #listen(): void {
    const catchUp = () => this.#inTurn(() => this.#read());
    addEventListener("pagehide", () => {
      this.#isLeaving = true;
      this.#rescue();
    });
    addEventListener("pageshow", () => {
      if (this.#isLeaving) this.shelf.dropRescued();
      this.#isLeaving = false;
    });
    // A tab that was asleep has missed its messages.
    document.addEventListener("visibilitychange", () => document.hidden || catchUp());
    try {
      this.#otherTabs = new BroadcastChannel(NAME);
      this.#otherTabs.onmessage = ({ data }) => {
        if (data === ERASED) this.forget();
        if (data === this.format.name) catchUp();
      };
    } catch {
      // Firefox refuses a channel where it blocks storage, and there is then nothing to hear of.
    }
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(task);
    return this.#queue;
  }

  async #read(): Promise<void> {
    try {
      this.#saved = this.#newest(await get(this.format.name, database));
    } catch {
      // The next writing says what the trouble is.
    }
    this.#showUnsaved();
  }

  async #write(): Promise<void> {
    const unsaved = this.#unsaved;
    const edits = [...unsaved];
    let written = this.#saved;
    const edit = (stored: unknown) => {
      const isUnreadable = stored !== undefined && !this.#isWhole(stored);
      if (isUnreadable && !this.shelf.setAside(JSON.stringify(stored)))
        throw new Error("Unreadable work must not be written over.");
      // Everything was erased while this waited.
      if (unsaved !== this.#unsaved) edits.length = 0;
      this.#saved = this.#newest(stored);
      written = this.#after(edits);
      return written;
    };
    try {
      await update(this.format.name, edit, database);
      unsaved.splice(0, edits.length);
      if (unsaved === this.#unsaved) this.#saved = written;
      if (!this.#isLeaving) this.shelf.dropRescued();
      if (edits.length > 0) this.#otherTabs?.postMessage(this.format.name);
      this.trouble = isInForeignFrame() ? "framed" : undefined;
    } catch (error) {
      this.trouble = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked";
    }
    this.#showUnsaved();
  }

  #after(edits: Edit<Value>[]): Saved<Value> {
    const value = edits.reduce((value, edit) => edit(value), this.#saved.value);
    return { version: VERSION, revision: this.#saved.revision + edits.length, value };
  }

  #showUnsaved(): void {
    this.show(this.#after(this.#unsaved).value);
  }

  /** A page that is closing cannot wait for a transaction. */
  #rescue(): void {
    if (this.#unsaved.length > 0) this.shelf.rescue(this.#after(this.#unsaved));
  }

  /** What is stored, or what a page left as it closed if that has more edits in it. */
  #newest(stored: unknown): Saved<Value> {
    const saved = this.#isWhole(stored) ? stored : this.#blank;
    const rescued = this.#isLeaving ? undefined : this.shelf.rescued;
    return this.#isWhole(rescued) && rescued.revision > saved.revision ? rescued : saved;
  }

  #isWhole(stored: unknown): stored is Saved<Value> {
    try {
      const { version, value } = stored as Saved<Value>;
      return version === VERSION && this.format.isWhole(value);
    } catch {
      return false;
    }
  }
}

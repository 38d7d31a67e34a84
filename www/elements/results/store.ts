// A value that a page's figures share. A change shows at once. A `KeptStore` then makes it again in
// a transaction, on what is stored by then, which is why two tabs keep each other's results.

import { clear, createStore, get, update } from "idb-keyval";
import { eraseLocalWork, LocalShelf } from "./local-shelf.js";

/** It is made more than once, so it must be pure. */
export type Edit<Value> = (value: Value) => Value;

/** Why the value will not last. */
export type Trouble = "blocked" | "full" | "framed";

export interface Format<Value> {
  name: string;
  empty: Value;
  /** It may throw in place of saying no. */
  isWhole(value: Value): boolean;
  /** Brings in what a page had as it closed, and loses nothing that is stored. Doing it twice changes nothing. */
  merge(stored: Value, rescued: Value): Value;
  /** The edit that brings in what format 1 stored, if that can be read. */
  migration(stored: string): Edit<Value> | undefined;
}

interface Saved<Value> {
  version: number;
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

  constructor(readonly format: Format<Value>) {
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
  /** As it was last read or written. */
  #saved: Value;
  #unsaved: Edit<Value>[] = [];
  /** What the unsaved edits have taken from the shelf, where it stays until they are saved. */
  #takenKeys: string[] = [];
  /** One reading or writing at a time. */
  #queue = Promise.resolve();
  #opening?: Promise<void>;
  #otherTabs?: BroadcastChannel;
  #isLeaving = false;
  #hasAskedToKeep = false;

  constructor(format: Format<Value>) {
    super(format);
    this.shelf = new LocalShelf(format.name);
    this.#saved = format.empty;
    keptStores.add(this);
  }

  /** It writes as well as reads, so any trouble is known before the work starts. */
  open(): Promise<void> {
    this.#opening ??= this.#open();
    return this.#opening;
  }

  override change(edit: Edit<Value>): void {
    this.#unsaved.push(edit);
    this.#inTurn(() => this.#write());
    super.change(edit);
    if (this.#isLeaving) this.#rescue();
  }

  override askToKeep(): void {
    if (!this.#hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToKeep = true;
  }

  /** Every name and all work, of every store and in every tab. It fails if storage cannot be reached. */
  override async eraseEverything(): Promise<void> {
    eraseLocalWork();
    for (const store of keptStores) store.forget();
    try {
      await clear(database);
    } finally {
      this.#otherTabs?.postMessage(ERASED);
    }
  }

  forget(): void {
    this.#unsaved = [];
    this.#takenKeys = [];
    this.#saved = this.format.empty;
    this.show(this.format.empty);
    this.#inTurn(() => this.#read());
  }

  #open(): Promise<void> {
    this.#listen();
    this.#migrate();
    this.#takeRescued();
    return this.#inTurn(() => this.#write());
  }

  #migrate(): void {
    const { key, text } = this.shelf.format1;
    if (text === undefined) return;
    const migration = this.format.migration(text);
    if (migration) this.#take(key, migration);
    else if (this.shelf.setAside(text)) this.shelf.drop([key]);
  }

  #takeRescued(): void {
    for (const { key, saved } of this.shelf.rescued) {
      if (!this.#takenKeys.includes(key) && this.#isWhole(saved))
        this.#take(key, (value) => this.format.merge(value, saved.value));
    }
  }

  #take(key: string, edit: Edit<Value>): void {
    this.#takenKeys.push(key);
    this.#unsaved.push(edit);
  }

  #listen(): void {
    addEventListener("pagehide", () => {
      this.#isLeaving = true;
      this.#rescue();
    });
    addEventListener("pageshow", () => {
      this.#isLeaving = false;
    });
    addEventListener("storage", ({ key }) => this.shelf.isRescue(key) && this.#catchUp());
    // A tab that was asleep has missed its messages.
    document.addEventListener("visibilitychange", () => document.hidden || this.#catchUp());
    try {
      this.#otherTabs = new BroadcastChannel(NAME);
      this.#otherTabs.onmessage = ({ data }) => {
        if (data === ERASED) this.forget();
        if (data === this.format.name) this.#catchUp();
      };
    } catch {
      // Firefox refuses a channel where it blocks storage, and there is then nothing to hear of.
    }
  }

  #catchUp(): void {
    this.#takeRescued();
    this.#inTurn(() => (this.#unsaved.length > 0 ? this.#write() : this.#read()));
  }

  /** A listener that fails must not stop all later saving. */
  #inTurn(task: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(task).catch(reportError);
    return this.#queue;
  }

  async #read(): Promise<void> {
    try {
      this.#saved = this.#valueOf(await get(this.format.name, database));
    } catch {
      // The next writing says what the trouble is.
    }
    this.show(this.#after(this.#unsaved));
  }

  async #write(): Promise<void> {
    const unsaved = this.#unsaved;
    const edits = [...unsaved];
    const takenKeys = [...this.#takenKeys];
    const wasErased = () => unsaved !== this.#unsaved;
    let value = this.#saved;
    const edit = (stored: unknown): Saved<Value> => {
      const isUnreadable = stored !== undefined && !this.#isWhole(stored);
      if (isUnreadable && !this.shelf.setAside(JSON.stringify(stored)))
        throw new Error("Unreadable work must not be written over.");
      this.#saved = wasErased() ? this.format.empty : this.#valueOf(stored);
      value = this.#after(wasErased() ? [] : edits);
      return { version: VERSION, value };
    };
    try {
      await update(this.format.name, edit, database);
      if (!wasErased()) this.#saved = value;
      unsaved.splice(0, edits.length);
      this.#dropTaken(takenKeys);
      if (edits.length > 0) this.#otherTabs?.postMessage(this.format.name);
      this.trouble = isInForeignFrame() ? "framed" : undefined;
    } catch (error) {
      this.trouble = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "blocked";
    }
    this.show(this.#after(this.#unsaved));
  }

  #after(edits: Edit<Value>[]): Value {
    return edits.reduce((value, edit) => edit(value), this.#saved);
  }

  #dropTaken(keys: string[]): void {
    this.shelf.drop(keys);
    this.#takenKeys = this.#takenKeys.filter((key) => !keys.includes(key));
  }

  /** A page that is closing cannot wait for a transaction. The copy has all that was taken from the shelf. */
  #rescue(): void {
    if (this.#unsaved.length === 0) return;
    const key = this.shelf.rescue({ version: VERSION, value: this.#after(this.#unsaved) });
    if (!key) return;
    this.shelf.drop(this.#takenKeys);
    this.#takenKeys = [key];
  }

  #valueOf(stored: unknown): Value {
    return this.#isWhole(stored) ? stored.value : this.format.empty;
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

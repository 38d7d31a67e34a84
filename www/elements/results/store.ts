// The pupil's work, in the browser's storage. Each change is made to a fresh reading of it, so two
// tabs keep each other's results.

import { decode, EMPTY, encode, type Work } from "../../state/work.js";

const KEY = "swapping-counters.table";

/** Stands until a table has told the pupil, as it may be a board that found the damage. */
const UNTOLD = `${KEY}.untold`;

export type Trouble = "blocked" | "full" | "setAside";
type Edit = (work: Work) => Work;

/** Changes that storage has yet to take. */
let unsaved: Edit[] = [];
const troubles = new Set<Trouble>();
const listeners = new Set<() => void>();

function tell(): void {
  for (const listener of listeners) listener();
}

/** `writable` is false if writing would fail, or would cover something that could not be moved. */
function read(): { work: Work; writable: boolean } {
  let stored: string | null;
  try {
    stored = localStorage.getItem(KEY);
  } catch {
    troubles.add("blocked");
    return { work: EMPTY, writable: false };
  }
  const work = stored === null ? EMPTY : decode(stored);
  if (work) return { work, writable: true };
  try {
    localStorage.setItem(`${KEY}.unread.${Date.now()}`, stored ?? "");
    localStorage.removeItem(KEY);
    localStorage.setItem(UNTOLD, "");
    return { work: EMPTY, writable: true };
  } catch {
    troubles.add("full");
    return { work: EMPTY, writable: false };
  }
}

const withUnsaved = (work: Work) => unsaved.reduce((work, edit) => edit(work), work);

/** The work as it stands, and what the pupil must be told. Unreadable work is set aside on the way. */
export function load(): { work: Work; troubles: Trouble[] } {
  const { work, writable } = read();
  if (writable && localStorage.getItem(UNTOLD) !== null) {
    localStorage.removeItem(UNTOLD);
    troubles.add("setAside");
  }
  return { work: withUnsaved(work), troubles: [...troubles] };
}

export function change(edit: Edit): void {
  unsaved.push(edit);
  const { work, writable } = read();
  try {
    if (writable) {
      localStorage.setItem(KEY, encode(withUnsaved(work)));
      unsaved = [];
      troubles.delete("full");
    }
  } catch {
    troubles.add("full");
  }
  tell();
}

/** Hears of changes here and in other tabs, until `listening` is false. */
export function listen(listener: () => void, listening: boolean): void {
  if (listening) listeners.add(listener);
  else listeners.delete(listener);
  if (listeners.size > 0) addEventListener("storage", tell);
  else removeEventListener("storage", tell);
}

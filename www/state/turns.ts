// All the work in a browser. Each piece is one turn of one owner, and an owner's last turn is the
// one in use. Starting afresh adds a turn, so nothing is lost until everything is erased.

import { EMPTY, isEmpty, isWork, type Work } from "./work.js";

/** A reader's own table, the lesson's, a teacher trying the levels, and the pupils on a tablet. */
export type Owner = "reader" | "lesson" | "rehearsal" | "pupils";

/** Whose turn it is, and when it last changed. A hand-in carries both. */
export interface Stamp {
  id: string;
  time: number;
}

export interface Turn extends Stamp {
  owner: Owner;
  work: Work;
  /** The stored table of format 1 that it came from. */
  migratedFrom?: string;
}

/** After so many milliseconds, it may well be another class. */
export const BREAK = 30 * 60 * 1000;

/** An id is all letters, so that no spreadsheet takes it for a number or a date. */
export const asLetters = (numbers: number[]) =>
  String.fromCharCode(...numbers.map((number) => "a".charCodeAt(0) + (number % 26)));

export const newId = () => asLetters([...crypto.getRandomValues(new Uint8Array(10))]);

export const isTurn = (turn: Turn) =>
  typeof turn.id === "string" && Number.isInteger(turn.time) && isWork(turn.work);

export const currentTurn = (turns: Turn[], owner: Owner) =>
  turns.findLast((turn) => turn.owner === owner);

const turnWithId = (turns: Turn[], owner: Owner, id: string) =>
  turns.find((turn) => turn.owner === owner && turn.id === id);

/** The latest first. */
export const earlierTurns = (turns: Turn[], owner: Owner) =>
  turns
    .filter((turn) => turn.owner === owner)
    .slice(0, -1)
    .reverse();

/** Changes the turn with this id. Where two tabs each began a first turn, they share the earlier. */
export function withEdit(
  turns: Turn[],
  owner: Owner,
  { id, time }: Stamp,
  edit: (work: Work) => Work,
): Turn[] {
  const old = turnWithId(turns, owner, id) ?? currentTurn(turns, owner);
  if (!old) return [...turns, { owner, id, time, work: edit(EMPTY) }];
  // Later work must have a later time, even if the clock has been put back.
  const edited = { ...old, time: Math.max(time, old.time + 1), work: edit(old.work) };
  return turns.map((turn) => (turn === old ? edited : turn));
}

/** Puts a turn in use: the one with this id, or else a new one. */
export function withTurnTaken(turns: Turn[], owner: Owner, stamp: Stamp): Turn[] {
  const taken = turnWithId(turns, owner, stamp.id);
  const others = turns.filter(
    (turn) => turn !== taken && !(turn.owner === owner && isEmpty(turn.work)),
  );
  return [...others, taken ?? { owner, ...stamp, work: EMPTY }];
}

/** Each turn as it last was in either list. Those in use are the ones of `rescued`. */
export function mergedTurns(stored: Turn[], rescued: Turn[]): Turn[] {
  const twinIn = (turns: Turn[], { owner, id }: Turn) => turnWithId(turns, owner, id);
  const others = stored.filter(
    (turn) => !twinIn(rescued, turn) && !(isEmpty(turn.work) && currentTurn(rescued, turn.owner)),
  );
  const latest = rescued.map((turn) => {
    const twin = twinIn(stored, turn);
    return twin && twin.time > turn.time ? twin : turn;
  });
  return [...others, ...latest];
}

/** Undefined unless every part can be read. */
export function readTableOfFormat1(stored: string): Work | undefined {
  try {
    const { version, rows, formula, unequalFormula, name, boards, games } = JSON.parse(stored);
    const extras = boards?.map((board: string) => ({ board }));
    const work = { rows, formula, unequalFormula, name, extras, levelGames: games };
    return version === 1 && isWork(work) ? work : undefined;
  } catch {
    return undefined;
  }
}

/** Format 1 had one pile for everybody. It goes to whoever may look for it, but never to the lesson. */
export function migrationOfTable(stored: string): ((turns: Turn[]) => Turn[]) | undefined {
  const work = readTableOfFormat1(stored);
  if (!work) return undefined;
  const hasLevels = work.levelGames || work.extras;
  const owners: Owner[] = hasLevels ? ["reader", "pupils", "rehearsal"] : ["reader", "pupils"];
  const turn = { id: newId(), time: Date.now(), work, migratedFrom: stored };
  return (turns) => {
    const isDone = turns.some(({ migratedFrom }) => migratedFrom === stored);
    return isDone || isEmpty(work)
      ? turns
      : [...turns, ...owners.map((owner) => ({ ...turn, owner }))];
  };
}

// One class's hand-ins, and who they are from. A pupil is known by the id that their tablet gave
// their turn. A hand-in with no id is the same as another only if nothing tells the two apart.

import { type HandIn, writeExtras } from "../../../state/hand-in.js";
import { bySize } from "../../../state/sizes.js";
import { asLetters, BREAK } from "../../../state/turns.js";

/** `file` tells apart those with no name and no id. Those with no time take that of their arrival. */
export type Arrival = HandIn & { time: number; file?: string };

/** A pupil's hand-ins share a number, which means nothing outside their class. */
export type Received = Arrival & { pupil: number };

export interface SchoolClass {
  id: string;
  /** In the order that they came. */
  handIns: Received[];
  /** The numbers of the pupils who have been removed, for Undo to take from the end. */
  removed: number[];
  /** Hand-ins from another lesson, until the teacher says whether they are this class's. */
  waiting: Received[];
}

export interface Pupil {
  number: number;
  latest: Received;
  /** The most recent first. */
  earlier: Received[];
}

export const newClass = (id: string): SchoolClass => ({
  id,
  handIns: [],
  removed: [],
  waiting: [],
});

/** Without what a file or a spreadsheet may change. */
export const plainText = (text = "") =>
  text
    .normalize()
    .toLowerCase()
    .replace(/[\s\p{Cf}]/gu, "");

const contentsByHandIn = new WeakMap<HandIn, string>();

/** The first releases' codes did not tell what was typed from what was won, though their files might. */
function contentsOf(handIn: HandIn): string {
  const known = contentsByHandIn.get(handIn);
  if (known) return known;
  const rows = handIn.rows
    .toSorted(bySize)
    .map((row) => [row.red, row.blue, row.prediction, row.typed ?? row.moves, row.helped]);
  const texts = [handIn.name, handIn.formula, writeExtras(handIn.extras)].map(plainText);
  const contents = JSON.stringify([texts, rows]);
  contentsByHandIn.set(handIn, contents);
  return contents;
}

const isAnonymous = ({ id, name }: HandIn) => !id && !name;

function isSameWork(one: Arrival, other: Arrival): boolean {
  if (contentsOf(one) !== contentsOf(other)) return false;
  if (one.id && other.id) return one.id === other.id;
  return one.name ? true : one.id === other.id && one.file === other.file;
}

const nextNumber = (handIns: Received[]) => Math.max(0, ...handIns.map(({ pupil }) => pupil)) + 1;

/** The id under which a name is counted apart from the rest of its turn. Every browser finds the same. */
function apartId({ id = "", name }: HandIn): string {
  const codes = [...(id + plainText(name))].map((letter) => letter.codePointAt(0) ?? 0);
  const hash = (seed: number) => codes.reduce((sum, code) => (seed * sum + code) % 1_000_003, 0);
  return asLetters([...id].map((_, place) => hash(31 + place)));
}

/** The hand-ins with some more among them, the pupils whose work those were, and those with new work. */
function merged(before: Received[], arrivals: Arrival[]) {
  const handIns = [...before];
  const senders = new Set<number>();
  const updated = new Set<number>();
  for (const given of arrivals) {
    const apart = given.id && apartId(given);
    const arrival =
      apart && handIns.some(({ id }) => id === apart) ? { ...given, id: apart } : given;
    // Nameless twins that come together are two pupils. If they come again they are the same two.
    const isFree = ({ pupil }: Received) => !isAnonymous(arrival) || !senders.has(pupil);
    const same = handIns.find((old) => isFree(old) && isSameWork(old, arrival));
    const sameTurn = handIns.find((old) => old.id && old.id === arrival.id);
    const pupil = (sameTurn ?? same)?.pupil ?? nextNumber(handIns);
    const isBetterCopy = same && arrival.id && (!same.id || arrival.time > same.time);
    if (!same) handIns.push({ ...arrival, pupil });
    else if (isBetterCopy) handIns[handIns.indexOf(same)] = { ...arrival, pupil };
    senders.add(pupil);
    if (!same) updated.add(pupil);
  }
  return { handIns, senders, updated };
}

export const withCopies = (schoolClass: SchoolClass, arrivals: Arrival[]): SchoolClass => ({
  ...schoolClass,
  handIns: merged(schoolClass.handIns, arrivals).handIns,
});

/** A removed pupil comes back with new work, or if they are added on purpose, and not with a whole folder. */
export function withJoined(schoolClass: SchoolClass, arrivals: Arrival[]): SchoolClass {
  const { handIns, senders, updated } = merged(schoolClass.handIns, arrivals);
  const isOnPurpose = [...senders].every((pupil) => schoolClass.removed.includes(pupil));
  const back = isOnPurpose ? senders : updated;
  const removed = schoolClass.removed.filter((pupil) => !back.has(pupil));
  return { ...schoolClass, handIns, removed };
}

export const present = ({ handIns, removed }: SchoolClass) =>
  handIns.filter(({ pupil }) => !removed.includes(pupil));

/** Those that no break parts from the class's own hand-ins. */
function ofSameLesson(handIns: Arrival[], arrivals: Arrival[]): Set<Arrival> {
  const found = new Set<Arrival>(handIns);
  for (const { time } of found)
    for (const arrival of arrivals) if (Math.abs(arrival.time - time) <= BREAK) found.add(arrival);
  return found;
}

/** Work that was done in another lesson may be another class's, so it waits. An empty class begins with the first file or code. */
export function withArrivals(schoolClass: SchoolClass, bySource: Arrival[][]): SchoolClass {
  const arrivals = bySource.flat();
  const { handIns, waiting } = schoolClass;
  const start = present(schoolClass).length > 0 ? handIns : (bySource[0] ?? []);
  const fresh = arrivals.filter((one) => !handIns.some((old) => isSameWork(old, one)));
  const belonging = ofSameLesson(start, fresh);
  const others = fresh.filter((one) => !belonging.has(one));
  const own = arrivals.filter((one) => !others.includes(one));
  return { ...withJoined(schoolClass, own), waiting: merged(waiting, others).handIns };
}

/** For a tablet that was passed on without starting afresh: the hand-ins under this name become a pupil of their own. */
export function withNameApart(schoolClass: SchoolClass, handIn: Received): SchoolClass {
  const isTheirs = ({ id, name }: Received) =>
    id === handIn.id && plainText(name) === plainText(handIn.name);
  const theirs = schoolClass.handIns.filter(isTheirs).map((one) => ({ ...one, id: apartId(one) }));
  const handIns = schoolClass.handIns.filter((one) => !isTheirs(one));
  return withCopies({ ...schoolClass, handIns }, theirs);
}

/** In the order that they first handed in. Of two hand-ins with one time, the later to come is the later. */
export function pupilsOf(handIns: Received[]): Pupil[] {
  const numbers = [...new Set(handIns.map(({ pupil }) => pupil))];
  return numbers.map((number) => {
    const theirs = handIns.filter(({ pupil }) => pupil === number);
    const [latest, ...earlier] = theirs.sort((one, other) => one.time - other.time).reverse();
    return { number, latest: latest as Received, earlier };
  });
}

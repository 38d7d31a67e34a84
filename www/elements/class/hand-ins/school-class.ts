// One class's hand-ins, and who they are from. A pupil is known by the id that their tablet gave
// their turn. A hand-in with no id is the same as another only if nothing tells the two apart.

import { type HandIn, writeExtras } from "../../../state/hand-in.js";
import { bySize } from "../../../state/sizes.js";
import { BREAK } from "../../../state/turns.js";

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

export const newClass = (id: string, handIns: Received[] = []): SchoolClass => ({
  id,
  handIns,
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

/** The hand-ins with some more among them, and the pupils whose work those were. */
function merged(before: Received[], arrivals: Arrival[]) {
  const handIns = [...before];
  const senders = new Set<number>();
  for (const arrival of arrivals) {
    // Nameless twins that come together are two pupils. If they come again they are the same two.
    const isFree = ({ pupil }: Received) => !isAnonymous(arrival) || !senders.has(pupil);
    const same = handIns.find((old) => isFree(old) && isSameWork(old, arrival));
    const sameTurn = handIns.find((old) => old.id && old.id === arrival.id);
    const pupil = (sameTurn ?? same)?.pupil ?? nextNumber(handIns);
    const isBetterCopy = same && arrival.id && (!same.id || arrival.time > same.time);
    if (!same) handIns.push({ ...arrival, pupil });
    else if (isBetterCopy) handIns[handIns.indexOf(same)] = { ...arrival, pupil };
    senders.add(pupil);
  }
  return { handIns, senders };
}

/** Adding a removed pupil's work again brings them back. */
export function withJoined(schoolClass: SchoolClass, arrivals: Arrival[]): SchoolClass {
  const { handIns, senders } = merged(schoolClass.handIns, arrivals);
  const removed = schoolClass.removed.filter((pupil) => !senders.has(pupil));
  return { ...schoolClass, handIns, removed };
}

export const present = ({ handIns, removed }: SchoolClass) =>
  handIns.filter(({ pupil }) => !removed.includes(pupil));

/** Work that was done at another time may be another class's, so it waits. */
export function withArrivals(schoolClass: SchoolClass, arrivals: Arrival[]): SchoolClass {
  const goesWith = (old: Arrival) =>
    arrivals.some((one) => Math.abs(one.time - old.time) <= BREAK || isSameWork(one, old));
  if (present(schoolClass).length === 0 || schoolClass.handIns.some(goesWith))
    return withJoined(schoolClass, arrivals);
  return { ...schoolClass, waiting: merged(schoolClass.waiting, arrivals).handIns };
}

/** For a tablet that was passed on without starting afresh: the hand-ins under this name become a pupil of their own. */
export function withNameApart(schoolClass: SchoolClass, { pupil, name }: Received, id: string) {
  const apart = { id, pupil: nextNumber(schoolClass.handIns) };
  const handIns = schoolClass.handIns.map((one) =>
    one.pupil === pupil && plainText(one.name) === plainText(name) ? { ...one, ...apart } : one,
  );
  return { ...schoolClass, handIns };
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

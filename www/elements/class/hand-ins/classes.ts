// A teacher's classes, as they are stored. The last is the one in use.

import { isHandIn } from "../../../state/hand-in.js";
import { isText } from "../../../state/work.js";
import { type Edit, type Format, KeptStore } from "../../results/store.js";
import { type Arrival, newClass, type SchoolClass, withJoined } from "./school-class.js";

export interface Classes {
  list: SchoolClass[];
  /** When the teacher last changed anything. */
  time?: number;
  /** The last show of hands that was cleared, written as `tally` is. */
  clearedTally?: string;
}

const NO_CLASS = newClass("first");
const MIGRATED = "format 1";

export const currentClass = ({ list }: Classes) => list.at(-1) ?? NO_CLASS;

/** It goes by the id, as another tab may since have put another class in use. */
export const editOfClass =
  (id: string, edit: Edit<SchoolClass>): Edit<Classes> =>
  (classes) => {
    const { list } = classes;
    return list.some((one) => one.id === id)
      ? { ...classes, list: list.map((one) => (one.id === id ? edit(one) : one)) }
      : { ...classes, list: [...list, edit(newClass(id))] };
  };

/** Puts a class in use: the one with this id, or else a new one. Those with nothing in them go. */
export function withClassTaken(classes: Classes, id: string): Classes {
  const taken = classes.list.find((one) => one.id === id) ?? newClass(id);
  const others = classes.list.filter((one) => one !== taken && one.handIns.length > 0);
  return { ...classes, list: [...others, taken] };
}

const isArrival = (one: Arrival) => isHandIn(one) && isText(one.file) && Number.isFinite(one.time);

/** In format 1 a hand-in's `id` was the time of its arrival, in thousandths of a millisecond. */
function migration(stored: string): Edit<Classes> | undefined {
  try {
    const { version, handIns } = JSON.parse(stored);
    const arrivals: Arrival[] = handIns.map(({ id, ...handIn }: { id: number }) => ({
      ...handIn,
      time: Math.floor(id / 1000) || Date.now(),
    }));
    if (version !== 1 || !arrivals.every(isArrival)) return undefined;
    if (arrivals.length === 0) return (classes) => classes;
    const join = editOfClass(MIGRATED, (old) => withJoined(old, arrivals));
    const time = Date.now();
    return (classes) => ({ ...withClassTaken(join(classes), MIGRATED), time });
  } catch {
    return undefined;
  }
}

export const CLASSES: Format<Classes> = {
  name: "class",
  empty: { list: [] },
  isWhole: ({ list }) =>
    list.every(
      ({ handIns, waiting, removed }) =>
        [...handIns, ...waiting].every(isArrival) && removed.every(Number.isInteger),
    ),
  migration,
};

export const keptClasses = new KeptStore(CLASSES);

// A teacher's classes, as they are stored. The last is the one in use.

import { isHandIn } from "../../../state/hand-in.js";
import { isText } from "../../../state/work.js";
import { type Edit, type Format, KeptStore } from "../../results/store.js";
import { type Arrival, newClass, type SchoolClass, withCopies } from "./school-class.js";

export interface Classes {
  list: SchoolClass[];
  /** When the teacher last changed anything. */
  time?: number;
  /** The last show of hands that was cleared, written as `tally` is. */
  clearedTally?: string;
}

const MIGRATED = "format 1";

export const currentClass = ({ list }: Classes) => list.at(-1) ?? newClass("");

/** It goes by the id, as another tab may since have put another class in use. Two tabs that each began a first class share one. */
export const editOfClass =
  (id: string, edit: Edit<SchoolClass>): Edit<Classes> =>
  (classes) => {
    const old = classes.list.find((one) => one.id === id) ?? classes.list.at(-1);
    if (!old) return { ...classes, list: [edit(newClass(id))] };
    return { ...classes, list: classes.list.map((one) => (one === old ? edit(one) : one)) };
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
    const join = editOfClass(MIGRATED, (old) => withCopies(old, arrivals));
    const time = Date.now();
    return (classes) => ({ ...join(withClassTaken(classes, MIGRATED)), time });
  } catch {
    return undefined;
  }
}

function merge(stored: Classes, rescued: Classes): Classes {
  const twinIn = ({ list }: Classes, { id }: SchoolClass) => list.find((one) => one.id === id);
  const others = stored.list.filter((one) => !twinIn(rescued, one) && one.handIns.length > 0);
  const own = rescued.list.map((one) => withCopies(one, twinIn(stored, one)?.handIns ?? []));
  return { ...rescued, list: [...others, ...own] };
}

export const CLASSES: Format<Classes> = {
  name: "class",
  empty: { list: [] },
  isWhole: ({ list }) =>
    list.every(
      ({ handIns, waiting, removed }) =>
        [...handIns, ...waiting].every(isArrival) && removed.every(Number.isInteger),
    ),
  merge,
  migration,
};

export const keptClasses = new KeptStore(CLASSES);

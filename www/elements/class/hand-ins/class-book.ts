// What a teacher can do to their classes.

import { newId } from "../../../state/turns.js";
import { isPreview } from "../../results/desk.js";
import { type Edit, Store } from "../../results/store.js";
import {
  CLASSES,
  type Classes,
  currentClass,
  editOfClass,
  keptClasses,
  withClassTaken,
} from "./classes.js";
import { checkRoom } from "./limits.js";
import {
  type Arrival,
  present,
  type Received,
  type SchoolClass,
  withArrivals,
  withJoined,
  withNameApart,
} from "./school-class.js";

const countIn = (schoolClass: SchoolClass) =>
  present(schoolClass).length + schoolClass.waiting.length;

export class ClassBook {
  readonly store: Store<Classes>;

  constructor(element: Element) {
    this.store = isPreview(element) ? new Store(CLASSES) : keptClasses;
  }

  get current(): SchoolClass {
    return currentClass(this.store.value);
  }

  /** The latest first. */
  get earlier(): SchoolClass[] {
    return this.store.value.list.slice(0, -1).reverse();
  }

  /** Returns how many of them were new. Past a limit, none is added. */
  receive(bySource: Arrival[][]): number {
    const before = this.current;
    const after = withArrivals(before, bySource);
    if (after.handIns.length > before.handIns.length) checkRoom(after.handIns);
    checkRoom(after.waiting);
    this.#change((old) => withArrivals(old, bySource));
    this.store.askToKeep();
    return countIn(after) - countIn(before);
  }

  joinWaiting(): void {
    const join = (old: SchoolClass) => ({ ...withJoined(old, old.waiting), waiting: [] });
    checkRoom(join(this.current).handIns);
    this.#change(join);
  }

  /** Any hand-ins that are waiting begin it. */
  startClass(): void {
    const left = this.current.id;
    const id = newId();
    this.#changeAll((classes) => {
      const waiting = classes.list.find((one) => one.id === left)?.waiting ?? [];
      const emptied = editOfClass(left, (old) => ({ ...old, waiting: [] }))(classes);
      const begun = editOfClass(id, (old) => withJoined(old, waiting))(withClassTaken(emptied, id));
      return { ...begun, clearedTally: undefined };
    });
  }

  takeUp(id: string): void {
    this.#changeAll((classes) => withClassTaken(classes, id));
  }

  remove(pupil: number): void {
    this.#change((old) => ({ ...old, removed: [...new Set([...old.removed, pupil])] }));
  }

  bringBack(pupil: number): void {
    this.#change((old) => ({ ...old, removed: old.removed.filter((other) => other !== pupil) }));
  }

  countApart(handIn: Received): void {
    this.#change((old) => withNameApart(old, handIn));
  }

  #change(edit: Edit<SchoolClass>): void {
    this.#changeAll(editOfClass(this.current.id || newId(), edit));
  }

  #changeAll(edit: Edit<Classes>): void {
    const time = Date.now();
    this.store.change((classes) => ({ ...edit(classes), time }));
  }
}

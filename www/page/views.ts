import { ELEMENTS, SWITCHES } from "../elements/generated/list.js";
import type { Part } from "../state/hide.js";
import { HISTORY_KEYS } from "./history-keys.js";

export interface ViewFacts {
  tag: Exclude<
    keyof HTMLElementTagNameMap & `swap-${string}`,
    `swap-${"value" | "input" | "steps" | "slides"}`
  >;
  /** The parts that Share offers to hide. */
  parts: Part[];
  /**
   * The room to reserve in a column of 700 px or more, as docs/embedding.md gives it. A board is
   * tall with a picture, and a plot or a sum with a pager and longer numbers.
   */
  heights: [usual: number, tall?: number];
  /** The attributes whose change is one of tab or stage, which Back undoes, and those that go with them. */
  tabs?: string[];
  withTabs?: string[];
}

const ALL: Part[] = ["count", "split", "minimum", "hints", "solution", "formula", "controls"];
const allBut = (...parts: Part[]) => ALL.filter((part) => !parts.includes(part));

const FACTS = {
  play: { tag: "swap-board", parts: ALL, heights: [520, 780] },
  why: {
    tag: "swap-proof",
    parts: allBut("hints"),
    heights: [940],
    tabs: ["argument"],
    withTabs: [],
  },
  pell: {
    tag: "swap-pell",
    parts: allBut("count", "split"),
    heights: [1130, 1320],
    tabs: ["step", "question", "d"],
  },
  sums: { tag: "swap-sums", parts: ["formula", "controls"], heights: [730, 1130] },
  grid: { tag: "swap-board", parts: ALL, heights: [880] },
  draw: { tag: "swap-board", parts: ALL, heights: [900] },
  army: {
    tag: "swap-army",
    parts: allBut("split"),
    heights: [760, 1150],
    tabs: ["game"],
    withTabs: ["n"],
  },
  table: { tag: "swap-table", parts: allBut("count", "solution"), heights: [640] },
  lesson: {
    tag: "swap-lesson",
    parts: ["controls"],
    heights: [760],
    tabs: ["stage", "topic"],
    withTabs: ["size"],
  },
  levels: { tag: "swap-levels", parts: ["count"], heights: [760] },
  class: {
    tag: "swap-class",
    parts: ["minimum", "controls"],
    heights: [640],
    tabs: ["tab"],
    withTabs: [],
  },
  worksheet: { tag: "swap-worksheet", parts: ["solution", "controls"], heights: [1200] },
} satisfies Record<string, ViewFacts>;

export type View = keyof typeof FACTS;

export const VIEWS: Record<View, ViewFacts> = FACTS;

/** By its topic from 1, the view whose element each story opens with. */
export const STORIES: View[] = ["play", "grid", "army"];

export const isView = (name: string): name is View => Object.hasOwn(VIEWS, name);

/** There is only one element on a view, which is in sight and follows no other. */
export function attributesOf(view: View): string[] {
  const { attributes } = ELEMENTS[VIEWS[view].tag];
  return [...attributes.filter((name) => name !== "for" && name !== "loading"), "lang"];
}

export const hasHistory = (view: View) => ELEMENTS[VIEWS[view].tag].hasHistory;

/** The keys of a view's links. Only an element that shows solutions can be watching another list. */
export function keysOf(view: View): string[] {
  const names = attributesOf(view);
  if (!hasHistory(view)) return names;
  return [...names, ...(names.includes("solution") ? HISTORY_KEYS : ["undone", "kept"])];
}

export const figuresOf = (view: View): readonly string[] => ELEMENTS[VIEWS[view].tag].figures;

/** A switch is on by being there, so a link writes it with no value. */
export const isSwitch = (name: string) => SWITCHES.some((other) => other === name);

/** Whether the view's element can use an attribute when it draws that figure. */
export function canUse(view: View, name: string, figure = ""): boolean {
  const only: Partial<Record<string, readonly string[]>> = ELEMENTS[VIEWS[view].tag].only;
  return only[name]?.includes(figure.trim().toLowerCase()) ?? true;
}

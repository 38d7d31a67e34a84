import { readWhole } from "../../engine/core.js";
import { problem, typed } from "../../engine/message.js";
import type { Rules } from "../../engine/types.js";
import { type Model, oneOf, unless } from "../../state/attributes.js";
import { readRules } from "../../state/counters.js";
import type { Kept } from "../../state/kept.js";
import { CLASSROOM_RULES } from "../../state/sizes.js";

export const TABS = ["hand-ins", "hands", "chairs"] as const;
export type Tab = (typeof TABS)[number];

/** So many hands went up for this guess at the moves for this size. */
export interface Vote {
  size: number;
  guess: number;
  hands: number;
}

/** The hand-ins are not here but in storage, so that no link that is shared has a name in it. */
export interface ClassState {
  tab: Tab;
  size: number;
  tally: Vote[];
  /** A hand-in that has come in a link. It is there only until it has been taken in. */
  code?: string;
  /** The games on the chairs. */
  kept: Kept;
  /** It is never written, so no link gives an answer away. */
  isRevealed: boolean;
  projector: boolean;
  rules: Rules;
}

export type ClassAction = Partial<ClassState> | { type: "projector"; on: boolean };

export const MOST = { size: 10, guess: 999_999, hands: 999, votes: 100 };

/** Seven chairs, and the first size that a class has not played. */
const usualSize = (tab: Tab) => (tab === "chairs" ? 3 : 4);

/** With `more` hands, or fewer, for a guess. */
export function voted(tally: Vote[], size: number, guess: number, more: number): Vote[] {
  const old = tally.find((vote) => vote.size === size && vote.guess === guess);
  const hands = Math.min((old?.hands ?? 0) + more, MOST.hands);
  if (!old && tally.length === MOST.votes) throw problem("many_votes", { most: MOST.votes });
  return [...tally.filter((vote) => vote !== old), ...(hands > 0 ? [{ size, guess, hands }] : [])];
}

export const writeTally = (tally: Vote[]) =>
  tally.map(({ size, guess, hands }) => [size, guess, hands].join(":")).join();

export function readTally(list: string): Vote[] {
  return (list.match(/[^\s,]+/g) ?? []).reduce((tally: Vote[], entry) => {
    const [, size = "", guess = "", hands = ""] = entry.match(/^(\d+):(\d+):(\d+)$/) ?? [];
    if (!size) throw problem("bad_vote", { text: typed(entry) });
    const whole = (text: string, least: number, most: number) =>
      readWhole("tally", text, least, most);
    return voted(
      tally,
      whole(size, 1, MOST.size),
      whole(guess, 0, MOST.guess),
      whole(hands, 1, MOST.hands),
    );
  }, []);
}

const readSize = (text: string) => readWhole("size", text, 1, MOST.size);

export const model: Model<ClassState, ClassAction> = {
  parse(reader, before) {
    const tab = reader.read("tab", oneOf("unknown_tab", TABS), TABS[0], before?.tab);
    const size = reader.read("size", readSize, usualSize(tab), before?.size);
    return {
      tab,
      size,
      tally: reader.read("tally", readTally, [], before?.tally),
      code: reader.text("code"),
      kept: reader.history.kept ?? [],
      isRevealed: !!before?.isRevealed && !reader.changed("tab", "size", "hide"),
      projector: reader.has("projector"),
      rules: reader.read("rules", readRules, CLASSROOM_RULES, before?.rules),
    };
  },
  update(state, action) {
    if ("type" in action) return { ...state, projector: action.on };
    const size = action.size ?? (action.tab && usualSize(action.tab));
    return { ...state, ...(size && { size, isRevealed: false }), ...action };
  },
  write: ({ tab, size, tally, code, projector }) => ({
    tab: unless(TABS[0], tab),
    size: unless(usualSize(tab), size),
    tally: writeTally(tally),
    code,
    projector,
  }),
  history: ({ kept }) => ({ kept }),
};

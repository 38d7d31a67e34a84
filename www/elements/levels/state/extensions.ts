// The `boards` attribute: drawn boards, each with any goal, hop and rules after it, as `.RRRBBB:2:free`.

import { Count, RULES, readCount } from "../../../engine/core.js";
import { problem } from "../../../engine/message.js";
import type { Rules } from "../../../engine/types.js";
import { drawnOf, type Setup } from "../../../state/counters.js";

const MOST_BOARDS = 4;

/** A link to a drawn board stands for that board, under the link's own rules. */
function fieldsOf(entry: string): string[] {
  if (!entry.includes("board=")) return entry.split(":");
  const link = new URLSearchParams(entry.replace(/.*#/, ""));
  return ["board", "goal", "hop", "rules"].flatMap(
    (name) => link.get(name) ?? (name === "rules" ? "free" : []),
  );
}

function readExtension(entry: string, usual: Rules): Setup {
  const [board = "", ...more] = fieldsOf(entry);
  const isNamed = (rules: Rules) => more.some((field) => field.toLowerCase() === rules);
  const rules = RULES.find(isNamed);
  const hop = more.find((field) => /^\d+$/.test(field));
  const goal = more.find((field) => field !== hop && field.toLowerCase() !== rules);
  return drawnOf(board, goal, hop ? readCount(Count.Hop, hop) : 1, rules ?? usual);
}

export function readExtensions(list: string, rules: Rules): Setup[] {
  const entries = list.match(/\S*board=\S*[^\s,;]|[^\s,;]+/g) ?? [];
  if (entries.length > MOST_BOARDS) throw problem("many_boards", { most: MOST_BOARDS });
  return entries.map((entry) => readExtension(entry, rules));
}

export const writeExtensions = (boards: Setup[], usual?: Rules) =>
  boards
    .map(({ drawn, rules }) =>
      [drawn?.board, drawn?.goal, drawn?.hop, rules !== usual && rules].filter(Boolean).join(":"),
    )
    .join();

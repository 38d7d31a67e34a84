import { type Link, SWITCHES, VIEWS, type View, writeLink } from "../link.js";
import type { Place } from "./place.js";
import { text } from "./text.js";

const GRID_HEIGHT = 880;

/**
 * The room to reserve in a column of 700 px or more, as docs/embedding.md gives it. A board is
 * tall with a picture, and a plot or a sum with a pager and longer numbers.
 */
const HEIGHTS: Record<View, { usual: number; tall: number }> = {
  play: { usual: 520, tall: 780 },
  why: { usual: 940, tall: 940 },
  pell: { usual: 820, tall: 1020 },
  sums: { usual: 680, tall: 1030 },
  grid: { usual: GRID_HEIGHT, tall: GRID_HEIGHT },
  army: { usual: 760, tall: 760 },
  table: { usual: 640, tall: 640 },
  lesson: { usual: 760, tall: 760 },
  worksheet: { usual: 900, tall: 900 },
};
const STORY_HEIGHT = 700;
const SOLVER_HEIGHT = 1130;

const ENTITIES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };
const escaped = (value: string) =>
  value.replace(/[&"<>]/g, (character) => ENTITIES[character] ?? "");

function heightOf({ view, attributes }: Link): number {
  if (attributes.has("shape")) return GRID_HEIGHT;
  if (attributes.has("step")) return STORY_HEIGHT;
  if (attributes.has("d") || attributes.has("rhs")) return SOLVER_HEIGHT;
  const count = (name: string) => Number(attributes.get(name) ?? 0);
  const counters = count("red") + count("blue");
  const plain =
    view === "play"
      ? counters <= 100 && !attributes.has("picture")
      : count("terms") <= (view === "pell" ? 10 : 5) && count("from") <= 5;
  return HEIGHTS[view][plain ? "usual" : "tall"];
}

export function snippets(link: Link, { page, folder }: Place) {
  const [tag, fragment, height] = [VIEWS[link.view], writeLink(link), heightOf(link)];
  const attributes = [...link.attributes].map(([name, value]) =>
    SWITCHES.includes(name) ? ` ${name}` : ` ${name}="${escaped(value)}"`,
  );
  return {
    link: page + fragment,
    script:
      `<script async src="${escaped(folder)}embed.js"></script>\n` +
      `<${tag}${attributes.join("")} style="display:block;min-height:${height}px"></${tag}>`,
    iframe:
      `<iframe src="${escaped(`${folder}embed.html${fragment}`)}" title="${text.frameTitles[link.view]}" ` +
      `width="100%" height="${height}" style="border:0" allow="clipboard-write" loading="lazy"></iframe>`,
  };
}

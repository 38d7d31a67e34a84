import { type Link, SWITCHES, VIEWS, type View, writeLink } from "../link.js";
import type { Place } from "./place.js";
import { text } from "./text.js";

/**
 * The room to reserve in a column of 700 px or more, as docs/embedding.md gives it. A figure with
 * more than `terms` has a pager and longer numbers.
 */
const HEIGHTS: Record<View, { terms: number; usual: number; long: number }> = {
  play: { terms: 0, usual: 520, long: 520 },
  why: { terms: 0, usual: 900, long: 900 },
  pell: { terms: 10, usual: 700, long: 920 },
  sums: { terms: 5, usual: 520, long: 820 },
};

const ENTITIES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };
const escaped = (value: string) =>
  value.replace(/[&"<>]/g, (character) => ENTITIES[character] ?? "");

function heightOf({ view, attributes }: Link): number {
  const { terms, usual, long } = HEIGHTS[view];
  return Number(attributes.get("terms") ?? 0) <= terms ? usual : long;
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

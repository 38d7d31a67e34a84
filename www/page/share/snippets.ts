import { type Link, SWITCHES, writeLink } from "../link.js";
import { VIEWS } from "../views.js";
import type { Place } from "./place.js";
import { words } from "./words.js";

const STORY_HEIGHT = 700;
const SOLVER_HEIGHT = 1130;

const ENTITIES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };
const escaped = (value: string) =>
  value.replace(/[&"<>]/g, (character) => ENTITIES[character] ?? "");

function heightOf({ view, attributes }: Link): number {
  if (attributes.has("shape")) return VIEWS.grid.heights[0];
  if (attributes.has("step")) return STORY_HEIGHT;
  if (attributes.has("d") || attributes.has("rhs")) return SOLVER_HEIGHT;
  if (view === "army") return VIEWS.army.heights[attributes.has("n") ? 1 : 0] ?? 0;
  const count = (name: string) => Number(attributes.get(name) ?? 0);
  const counters = count("red") + count("blue");
  const plain =
    view === "play"
      ? counters <= 100 && !attributes.has("picture")
      : count("terms") <= (view === "pell" ? 10 : 5) && count("from") <= 5;
  const [usual, tall = usual] = VIEWS[view].heights;
  return plain ? usual : tall;
}

export function snippets(link: Link, { page, folder }: Place) {
  const [tag, fragment, height] = [VIEWS[link.view].tag, writeLink(link), heightOf(link)];
  const attributes = [...link.attributes].map(([name, value]) =>
    SWITCHES.includes(name) ? ` ${name}` : ` ${name}="${escaped(value)}"`,
  );
  return {
    link: page + fragment,
    script:
      `<script async src="${escaped(folder)}embed.js"></script>\n` +
      `<${tag}${attributes.join("")} style="display:block;min-height:${height}px"></${tag}>`,
    iframe:
      `<iframe src="${escaped(`${folder}embed.html${fragment}`)}" title="${words.frameTitles[link.view]}" ` +
      `width="100%" height="${height}" style="border:0" allow="clipboard-write; fullscreen"></iframe>`,
  };
}

import { htmlEscape } from "escape-goat";
import type { Place } from "../../state/place.js";
import { fromLinkKeys } from "../history-keys.js";
import { type Link, writeLink } from "../link.js";
import { isSwitch, VIEWS } from "../views.js";
import type { Snapshot } from "./snapshot.js";
import { words } from "./words.js";

const STORY_HEIGHT = 700;
const SOLVER_HEIGHT = 1130;

function heightOf({ view, attributes }: Link): number {
  if (view !== "pell" && attributes.has("board")) return VIEWS.draw.heights[0];
  if (attributes.has("shape")) return VIEWS.grid.heights[0];
  if (attributes.has("step")) return STORY_HEIGHT;
  if (view === "pell" && (attributes.has("d") || attributes.has("rhs"))) return SOLVER_HEIGHT;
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

type Published = Snapshot & { caption: string };

export interface Script {
  html: string;
  /** The version whose parts it carries, if its figure needs them. */
  build?: string;
}

const isInline = ({ attributes }: Link) => attributes.get("figure") === "inline";

function picture({ link, caption, still }: Published): string {
  const alt = htmlEscape(caption || still.label || words().frameTitles[link.view]);
  return `<img alt="${alt}" width="${still.width}" style="max-width:100%" src="${still.address}">`;
}

function elementSnippet(published: Published, build?: string): string {
  const { link, caption } = published;
  const attributes = Object.entries(fromLinkKeys(link.attributes).attributes).map(
    ([name, value]) => (isSwitch(name) ? ` ${name}` : ` ${name}="${htmlEscape(value)}"`),
  );
  // A bare figure's picture keeps its place for it.
  const room = link.attributes.has("figure")
    ? ""
    : ` style="display:block;min-height:${heightOf(link)}px"`;
  const version = build ? ` data-swap-build="${build}"` : "";
  const tag = VIEWS[link.view].tag;
  const line = isInline(link) ? "span" : "p";
  const words = caption && `<${line} slot="caption">${htmlEscape(caption)}</${line}>`;
  return `<${tag}${attributes.join("")}${room}${version}>${picture(published)}${words}</${tag}>`;
}

/** An inline figure goes in a sentence. Markdown leaves any other alone in its `div`. */
export const withScript = ({ html, build }: Script, published: Published) =>
  isInline(published.link)
    ? `<span>${html}${elementSnippet(published)}</span>`
    : `<div>${html}\n${elementSnippet(published, build)}</div>`;

export const hostedScript = ({ folder }: Place): Script => ({
  html: `<script async src="${htmlEscape(folder)}embed.js"></script>`,
});

export function frameSnippet(published: Published, { folder }: Place): string {
  const { link, caption, height } = published;
  const address = htmlEscape(`${folder}embed.html${writeLink(link)}`);
  const frame =
    `<iframe src="${address}" title="${htmlEscape(words().frameTitles[link.view])}" width="100%" ` +
    `height="${link.attributes.has("figure") ? height : heightOf(link)}" style="border:0" allow="clipboard-write; fullscreen">${picture(published)}</iframe>`;
  return caption
    ? `<figure>${frame}<figcaption>${htmlEscape(caption)}</figcaption></figure>`
    : frame;
}

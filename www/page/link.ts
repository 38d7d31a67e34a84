// A link is a view's name and its element's attributes and history, in the address's fragment.

import { typed } from "../engine/message.js";
import { saysOff } from "../state/attributes.js";
import { readHidden } from "../state/hide.js";
import type { History } from "../state/history.js";
import { either } from "../words/lists.js";
import { fromLinkKeys, HISTORY_KEYS, toLinkKeys } from "./history-keys.js";
import {
  attributesOf,
  hasHistory,
  isSwitch,
  isView,
  keysOf,
  STORIES,
  VIEWS,
  type View,
} from "./views.js";
import { voice, words } from "./words.js";

export interface Link {
  view: View;
  /** With the keys of history-keys.ts. */
  attributes: Map<string, string>;
  /** For a story, which one. The view and the attributes are then those of its first figure. */
  topic?: number;
  /** For a story that is shown as slides, the slide from 1. */
  present?: number;
}

const FORMAT = "1";
/** Blog editors write `&` as an entity, sometimes twice over, and some then escape that. */
const SEPARATOR = /&(?:(?:amp|(?:#|%23)(?:0*38|x0*26))(?:;|%3B))*/i;

const damaged = (part: string) => words().damaged({ part: typed(part).typed });

function decode(part: string, problems: string[]): string {
  // A plus is a space, as in any form, except in an exponent such as 1e+6.
  const spaced = part.replace(/(?<!\d[eE])\+/g, " ");
  try {
    return decodeURIComponent(spaced);
  } catch {
    problems.push(damaged(part));
    const whole = spaced.replace(/%.?$/, "");
    return whole.replace(/%[2-7][\da-f]/gi, decodeURIComponent);
  }
}

function readTopic(text: string, problems: string[]): number {
  if (STORIES[Number(text) - 1]) return Number(text);
  problems.push(words().unknownStory({ topic: typed(text).typed, most: STORIES.length }));
  return 1;
}

/** Reads what it can, and says what it could not. The elements judge their own values. */
export function readLink(fragment: string): Link & { problems: string[] } {
  const problems: string[] = [];
  const values = new Map<string, string>();
  const written = fragment.replace(/^#/, "");
  // Some mail programs escape the whole fragment.
  const escapedWhole = !written.includes("=") && /%3D/i.test(written);
  const pairs = (escapedWhole ? decode(written, problems) : written).split(SEPARATOR);
  for (const pair of pairs) {
    const [key = "", ...value] = pair.split("=");
    values.set(key.toLowerCase(), value.join("="));
  }
  const named = (key: string) => decode(values.get(key) ?? "", problems);

  const version = values.has("v") ? named("v") : FORMAT;
  if (version !== FORMAT) problems.push(words().otherVersion({ version: typed(version).typed }));
  const usual = written ? "play" : "story";
  const name = values.has("view") ? named("view").trim().toLowerCase() : usual;
  const topic = name === "story" ? readTopic(named("topic").trim() || "1", problems) : undefined;
  if (!topic && !isView(name)) {
    const views = either(voice, ["story", ...Object.keys(VIEWS)]);
    problems.push(words().unknownView({ view: typed(name).typed, views }));
  }
  const view = isView(name) ? name : (STORIES[(topic ?? 1) - 1] ?? "play");
  const end = pairs.at(-1) ?? "";
  const cutShort = (key: string) => key.startsWith(end) && !isSwitch(end);
  if (end && ["view", ...keysOf(view)].some(cutShort)) problems.push(damaged(end));
  const hasPuzzle = ["shape", "red", "board"].some((key) => values.has(key));
  if (view === "draw" && !hasPuzzle) values.set("board", "RR..BB");
  if (view === "grid" && !hasPuzzle) {
    values.set("shape", "5x5");
    if (!values.has("rules")) values.set("rules", "forward");
  }
  // Format 1 has two names for this key.
  if (!values.has("term") && values.has("selected"))
    values.set("term", values.get("selected") ?? "");
  // A plus is a plus in a question that was written by hand, and so has its equals sign unescaped.
  const question = values.get("question");
  if (question?.includes("=")) values.set("question", question.replaceAll("+", "%2B"));
  const keys = keysOf(view).filter((key) => values.has(key));
  const attributes = new Map(keys.map((key) => [key, named(key)]));
  for (const [key, value] of attributes)
    if (isSwitch(key) && saysOff(value)) attributes.delete(key);
  // A story gives every answer away, so where any is hidden its view opens instead.
  if (topic && attributes.get("hide")) return { ...withoutGame({ view, attributes }), problems };
  const isPresented = topic && values.has("present") && !saysOff(named("present"));
  const present = isPresented ? Math.max(Number.parseInt(named("present"), 10) || 1, 1) : undefined;
  return { view, attributes, problems, topic, ...(present && { present }) };
}

const escaped = (sign: string) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;

export function writeLink({ view, attributes, topic, present }: Link): string {
  const pairs = [...attributes].map(([key, value]) =>
    isSwitch(key)
      ? key
      : `${key}=${encodeURIComponent(value).replace(/%2C|%2F|%3A|%3B/g, decodeURIComponent)}`,
  );
  if (present) pairs.push(present > 1 ? `present=${present}` : "present");
  const fragment = [topic ? `#view=story&topic=${topic}` : `#view=${view}`, ...pairs].join("&");
  // A chat takes a link's last sign for the sentence's own, and brackets and stars for markup.
  return fragment.replace(/[!'()*]|[.,:;_~-]$/g, escaped);
}

/** The element reports any word that is not a part. */
export const hiddenIn = ({ attributes }: Link) => readHidden(attributes.get("hide") ?? "");

export const GAME = ["moves", "at", "solution", "helped", ...HISTORY_KEYS];

/** The rest of a story's first figure is the author's. */
export const STORY_KEYS = [...GAME, "theme", "lang"];

const only = (link: Link, isKept: (name: string) => boolean): Link => ({
  ...link,
  attributes: new Map([...link.attributes].filter(([name]) => isKept(name))),
});

export const without = (link: Link, names: string[]) => only(link, (name) => !names.includes(name));

export const withoutGame = (link: Link) => without(link, GAME);

export const inStory = (link: Link, topic: number) =>
  only({ ...link, topic }, (name) => STORY_KEYS.includes(name));

export function linkOf(view: View, element: Element & { history?: History | null }): Link {
  const present = attributesOf(view).filter((name) => element.hasAttribute(name));
  const attributes = present.map((name) => [name, element.getAttribute(name) ?? ""]);
  const keys = toLinkKeys(Object.fromEntries(attributes), element.history ?? {});
  const names = keysOf(view).filter((name) => name in keys);
  return { view, attributes: new Map(names.map((name) => [name, keys[name] ?? ""])) };
}

/** Sets those of a link's keys that are named. An element that is already in its state is left alone. */
export function applyLink(link: Link, element: Element, keys = keysOf(link.view)): void {
  if (writeLink(link) === writeLink(linkOf(link.view, element))) return;
  const { attributes, history } = fromLinkKeys(link.attributes);
  for (const name of attributesOf(link.view).filter((name) => keys.includes(name))) {
    const value = attributes[name];
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  const setsHistory = hasHistory(link.view) && keys.some((key) => HISTORY_KEYS.includes(key));
  if (setsHistory) Object.assign(element, { history });
}

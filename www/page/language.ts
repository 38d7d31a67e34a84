// The site's language: the link's, else the reader's saved choice, else the browser's.

import { typed } from "../engine/message.js";
import { TRANSLATIONS } from "../words/generated/site/translations.js";
import { loadLanguage, nearest } from "../words/language.js";
import { either } from "../words/lists.js";
import { find } from "./dom.js";
import { inLanguage, OFFLINE_FILE } from "./files.js";
import { type Link, readLink } from "./link.js";
import { speak, voice, words } from "./words.js";

const KEY = "swapping-counters.language";

const menu = find<HTMLSelectElement>("#language select");
const download = document.querySelector("footer [download]");
/** An offline file has only its own language, and English. */
const offered = [...menu.options].map(({ value }) => value);
const usual = offered.length < 3 ? [document.documentElement.lang] : navigator.languages;
let chosen = "";
let turn = 0;

try {
  chosen = localStorage.getItem(KEY) ?? "";
} catch {
  // With storage blocked, the address keeps the choice.
}

export function whenChosen(act: (tag: string) => void): void {
  menu.addEventListener("change", () => {
    chosen = menu.value;
    act(chosen);
    try {
      localStorage.setItem(KEY, chosen);
    } catch {
      // As above.
    }
  });
}

/**
 * Reads a link once the words for it have come, or gives nothing if a later one has overtaken it.
 * It names its language, unless that is English which nobody asked for.
 */
export async function readInLanguage(
  fragment: string,
): Promise<(Link & { problems: string[] }) | undefined> {
  const [asked, ownTurn] = [readLink(fragment).attributes.get("lang") ?? "", ++turn];
  const [linked, saved, ...liked] = [asked, chosen, ...usual].map((tag) => nearest(offered, tag));
  const tag = linked ?? saved ?? liked.find(Boolean) ?? "en";
  // The figures then fetch their words while the page fetches its own.
  document.documentElement.lang = tag;
  const language = await loadLanguage(TRANSLATIONS, tag).catch(() => undefined);
  if (ownTurn !== turn) return;
  speak(language ?? voice.language);
  const [link, spoken] = [readLink(fragment), voice.language.tag];
  menu.value = spoken;
  download?.setAttribute("href", inLanguage(OFFLINE_FILE, spoken));
  if (spoken !== "en" || linked || saved) link.attributes.set("lang", spoken);
  else link.attributes.delete("lang");
  if (!language) link.problems.push(words().missingLanguage);
  if (asked && !linked)
    link.problems.push(
      words().unknownLanguage({ language: typed(asked).typed, languages: either(voice, offered) }),
    );
  return link;
}

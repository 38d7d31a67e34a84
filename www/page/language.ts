// The site's language: the link's, else the reader's saved choice, else the browser's.

import { typed } from "../engine/message.js";
import { grouped } from "../words/format.js";
import { TRANSLATIONS } from "../words/generated/site/translations.js";
import { type Language, loadLanguage, nearest } from "../words/language.js";
import { either } from "../words/lists.js";
import { find } from "./dom.js";
import { inLanguage, OFFLINE_FILE } from "./files.js";
import { type Link, readLink } from "./link.js";
import { markPage, speak, voice, words } from "./words.js";

/** The first lines of index.html read it too. */
const LANGUAGE_KEY = "swapping-counters.language";

const menu = find<HTMLSelectElement>("#language select");
const download = document.querySelector("footer [download]");
/** An offline file has only its own language, and English. */
const offered = [...menu.options].map(({ value }) => value);
const usual = offered.length < 3 ? [document.documentElement.lang] : navigator.languages;
let chosen = "";
/** Whether that was chosen on this page, and whether its words are still to come. */
let isSwitched = false;
let isSwitching = false;
let turn = 0;

try {
  chosen = localStorage.getItem(LANGUAGE_KEY) ?? "";
} catch {
  // With storage blocked, the address keeps the choice.
}

export function whenChosen(act: () => void): void {
  menu.addEventListener("change", () => {
    chosen = menu.value;
    isSwitched = true;
    isSwitching = true;
    act();
    try {
      localStorage.setItem(LANGUAGE_KEY, chosen);
    } catch {
      // As above.
    }
  });
}

/** A region is kept only if it writes numbers in its own way, as Mexico does. */
function withRegion(language: Language, tag: string): Language {
  const usual = { ...language, tag };
  const [one, other] = [language, usual].map((language) => grouped({ language }, 1234567.5));
  return one === other ? usual : language;
}

/**
 * Reads a link once the words for it have come, or gives nothing if a later one has overtaken it.
 * It names its language, unless that is English which nobody asked for. A choice outranks the
 * links that were written before it, which are those that Back returns to.
 */
export async function readInLanguage(
  fragment: string,
  isReturn = false,
): Promise<(Link & { problems: string[] }) | undefined> {
  const isOutranked = isSwitching || (isReturn && isSwitched);
  const asked = (isOutranked ? "" : readLink(fragment).attributes.get("lang")) ?? "";
  const ownTurn = ++turn;
  const [linked, saved, ...liked] = [asked, chosen, ...usual].map((tag) => nearest(offered, tag));
  const tag = linked ?? saved ?? liked.find(Boolean) ?? "en";
  const regional = [asked, ...navigator.languages].find((one) => nearest(offered, one) === tag);
  // The figures then fetch their words while the page fetches its own.
  markPage("lang", tag);
  const language = await loadLanguage(TRANSLATIONS, regional ?? tag).catch(() => undefined);
  if (ownTurn !== turn) return;
  isSwitched = isSwitched && tag === chosen;
  isSwitching = false;
  speak(language ? withRegion(language, tag) : voice.language);
  menu.value = voice.language.base;
  download?.setAttribute("href", inLanguage(OFFLINE_FILE, menu.value));
  const link = readLink(fragment);
  if (!language) link.problems.push(words().missingLanguage);
  else if (tag !== "en" || linked || saved) link.attributes.set("lang", voice.language.tag);
  else link.attributes.delete("lang");
  if (asked && !linked)
    link.problems.push(
      words().unknownLanguage({ language: typed(asked).typed, languages: either(voice, offered) }),
    );
  return link;
}

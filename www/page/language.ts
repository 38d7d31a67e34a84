// The site's language: the link's, else the reader's saved choice, else the browser's.

import { typed } from "../engine/message.js";
import { grouped } from "../words/format.js";
import { TRANSLATIONS } from "../words/generated/site/translations.js";
import { type Language, loadLanguage, nearest, withPatience } from "../words/language.js";
import { either } from "../words/lists.js";
import { find } from "./dom.js";
import { inLanguage, OFFLINE_FILE } from "./files.js";
import { type Link, readLink } from "./link.js";
import { markPage, speak, voice, words } from "./words.js";

/** The first lines of index.html read it too. */
const LANGUAGE_KEY = "swapping-counters.language";

const menu = find<HTMLSelectElement>("#language select");
const download = document.querySelector("footer [download]");
const offered = [...menu.options].map(({ value }) => value);
/** An offline file offers no download, and has a language of its own. */
const usual = download ? navigator.languages : [document.documentElement.lang];
let chosen = "";
/** The same, if it was chosen in this tab and no link has asked for another since. */
let chosenHere = "";
/** Whether its words are still to come. */
let isSwitching = false;
let turn = 0;
let showAgain = () => {};

try {
  chosen = localStorage.getItem(LANGUAGE_KEY) ?? "";
  chosenHere = sessionStorage.getItem(LANGUAGE_KEY) ?? "";
} catch {
  // With storage blocked, the address keeps the choice.
}

function keepChoice(): void {
  try {
    sessionStorage.setItem(LANGUAGE_KEY, chosenHere);
    if (chosenHere) localStorage.setItem(LANGUAGE_KEY, chosenHere);
  } catch {
    // As above.
  }
}

/** `act` is called when one is chosen, and when one comes that had stalled. */
export function whenLanguageChanges(act: () => void): void {
  showAgain = act;
  menu.addEventListener("change", () => {
    chosen = menu.value;
    chosenHere = chosen;
    isSwitching = true;
    keepChoice();
    act();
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
  const isOutranked = isSwitching || (isReturn && chosenHere !== "");
  const asked = (isOutranked ? "" : readLink(fragment).attributes.get("lang")) ?? "";
  const ownTurn = ++turn;
  const [linked, saved, ...liked] = [asked, chosenHere || chosen, ...usual].map((tag) =>
    nearest(offered, tag),
  );
  const tag = linked ?? saved ?? liked.find(Boolean) ?? "en";
  const regional = [asked, ...navigator.languages].find((one) => nearest(offered, one) === tag);
  // The figures then fetch their words while the page fetches its own.
  markPage("lang", tag);
  const loading = loadLanguage(TRANSLATIONS, regional ?? tag).catch(() => undefined);
  const language = await withPatience(loading);
  if (ownTurn !== turn) return;
  if (chosenHere && tag !== chosenHere) {
    chosenHere = "";
    keepChoice();
  }
  // A choice that has stalled still outranks the link's language when it comes.
  isSwitching &&= !language;
  if (!language)
    loading.then((late) => {
      if (ownTurn !== turn) return;
      if (late) showAgain();
      else isSwitching = false;
    });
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

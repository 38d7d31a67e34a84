import type { Voice } from "../words/format.js";
import { pageWords } from "../words/generated/page.js";
import { ENGLISH, type Language } from "../words/language.js";

/** The page's own words are the same for every set of pieces. */
export let voice: Voice = { pieces: "counters", language: ENGLISH };

export const words = () => pageWords(voice);

export const changesOfLanguage = new Set<() => unknown>();

/** Setting the same again would lay the whole page out again. */
export function markPage(name: "lang" | "dir", value: string): void {
  if (document.documentElement[name] !== value) document.documentElement[name] = value;
}

export function speak(language: Language): void {
  const isNew = language.tag !== voice.language.tag;
  voice = { ...voice, language };
  markPage("lang", language.tag);
  markPage("dir", language.direction);
  if (isNew) for (const listener of changesOfLanguage) listener();
}

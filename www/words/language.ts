// Which language there is for a tag, and its loading.

export type Count = number | bigint;

/** Makes one file's messages. */
export type Make<Words = unknown> = (
  pieces: string,
  shown: (value: unknown) => unknown,
  plural: (count: Count, tag?: string) => string,
  html?: unknown,
) => Words;

export interface Language {
  /** With its region, if that was given, as the region decides how numbers are written. */
  readonly tag: string;
  /** With no region, as its folder and its files are named. */
  readonly base: string;
  readonly direction: string;
  /** By the names of the catalogue's files. */
  readonly words?: Record<string, Make>;
  /** The site's own HTML, by number. */
  readonly passages?: string[];
}

export type Loaders = Record<string, () => Promise<{ default: Omit<Language, "tag"> }>>;

export const ENGLISH: Language = { tag: "en", base: "en", direction: "ltr" };

const tidied = (tag: string) => `${tag.trim().toLowerCase().replaceAll("_", "-")}-`;

/** The longest of `tags` that `wanted` begins with, so `es` for `es-MX`. */
export const nearest = (tags: string[], wanted: string) =>
  tags
    .filter((tag) => tidied(wanted).startsWith(tidied(tag)))
    .sort()
    .pop();

export async function loadLanguage(loaders: Loaders, wanted: string): Promise<Language> {
  const tag = nearest(Object.keys(loaders), wanted) ?? "";
  const loaded = await loaders[tag]?.();
  const [regional = tag] = wanted.match(/^[a-z]+-([a-z]{2}|\d{3})\b/i) ?? [];
  return loaded ? { ...loaded.default, tag: regional } : ENGLISH;
}

const PATIENCE_MILLISECONDS = 3000;

/** Gives nothing if a download is too long in coming, so that the page can go on without it. */
export const withPatience = <T>(download: Promise<T>) =>
  Promise.race([
    download,
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, undefined)),
  ]);

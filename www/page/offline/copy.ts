// The offline copy: one cache for each folder that the site is in.

import { type KeptFile, type Manifest, PARTS_FILE } from "../files.js";

declare const registration: ServiceWorkerRegistration;

const NAME = `swapping-counters ${registration.scope}`;

export const fromCopy = (address: string) =>
  caches.match(address, { cacheName: NAME, ignoreVary: true });

export const deleteCopy = () => caches.delete(NAME);

/** Those of the last build that was kept whole. */
async function keptFiles(): Promise<KeptFile[]> {
  const manifest: Manifest | undefined = await (await fromCopy(PARTS_FILE))?.json();
  return manifest?.offline ?? [];
}

const inLanguages = (files: KeptFile[], languages: (string | undefined)[]) =>
  files.filter(({ language }) => !language || languages.includes(language));

export async function isWhole(language: string): Promise<boolean> {
  const files = inLanguages(await keptFiles(), [language]);
  const copies = await Promise.all(files.map(({ url }) => fromCopy(url)));
  return copies.length > 0 && copies.every(Boolean);
}

/** A page may have been added to by its host, but must be this build's. */
async function fetchFile({ url, integrity, mentions = [] }: KeptFile): Promise<Response> {
  const response = await fetch(url, { integrity, cache: integrity ? "default" : "no-cache" });
  const body = await response.blob();
  const text = mentions.length > 0 ? await body.text() : "";
  if (!response.ok || !mentions.every((address) => text.includes(address))) throw new Error(url);
  // A response that was redirected could not answer for a page.
  return new Response(body, { headers: response.headers });
}

/**
 * Keeps the host's build, in this language and those kept before. The pages go in last, so the old
 * build stays in use if any file cannot be had.
 */
export async function updateCopy(language: string): Promise<void> {
  const listing = await fetch(PARTS_FILE, { cache: "no-cache" });
  const manifest: Manifest = await listing.json();
  const languages: (string | undefined)[] = [language];
  for (const file of await keptFiles()) if (await fromCopy(file.url)) languages.push(file.language);
  const files = inLanguages(manifest.offline, languages);
  const cache = await caches.open(NAME);
  const keepOnce = async (file: KeptFile) =>
    (await fromCopy(file.url)) ?? cache.put(file.url, await fetchFile(file));
  await Promise.all(files.filter(({ integrity }) => integrity).map(keepOnce));
  const pages = files.filter(({ integrity }) => !integrity);
  const responses = await Promise.all(pages.map(fetchFile));
  for (const [place, { url }] of pages.entries())
    await cache.put(url, responses[place] as Response);
  await cache.put(PARTS_FILE, new Response(JSON.stringify(manifest)));
}

/** Deletes what earlier builds left, if `script` is of the build that is kept. */
export async function dropEarlierBuilds(script: string): Promise<void> {
  const urls = (await keptFiles()).map(({ url }) => url);
  if (!urls.includes(script)) return;
  const wanted = [PARTS_FILE, ...urls].map((url) => registration.scope + url);
  const cache = await caches.open(NAME);
  for (const request of await cache.keys())
    if (!wanted.includes(request.url)) await cache.delete(request);
  await caches.delete(`workbox-precache-v2-${registration.scope}`);
}

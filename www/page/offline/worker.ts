// The service worker. It answers only with the files of the build that it was made for.

import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** The build writes these in. A file that fails its hash stops the whole update. */
declare const FILES: (PrecacheEntry & { language?: string })[];
declare const clients: { claim(): Promise<void>; matchAll(options: object): Promise<unknown[]> };
declare function skipWaiting(): Promise<void>;

const languages = [undefined, ...location.search.slice(1).split(",")];
precacheAndRoute(
  FILES.filter(({ language }) => languages.includes(language)),
  { ignoreURLParametersMatching: [/./] },
);

// A language that has been chosen since is kept by the worker that waits to follow this one.
registerRoute(
  ({ url }) => FILES.some((file) => file.language && url.pathname.endsWith(`/${file.url}`)),
  async ({ request }) => (await caches.match(request)) ?? fetch(request),
);

// The page of the first visit gets its later parts from here too.
addEventListener("activate", () => clients.claim());

// A page that has just opened offers to reload. Any other open page still needs the old parts.
addEventListener("message", async () => {
  if ((await clients.matchAll({ includeUncontrolled: true })).length === 1) skipWaiting();
});

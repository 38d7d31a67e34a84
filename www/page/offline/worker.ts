// The service worker. It answers only with the files of the build that it was made for.

import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

/** The build writes these in. A file that fails its hash stops the whole update. */
declare const FILES: PrecacheEntry[];
declare const clients: { claim(): Promise<void>; matchAll(options: object): Promise<unknown[]> };
declare function skipWaiting(): Promise<void>;

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });

// The page of the first visit gets its later parts from here too.
addEventListener("activate", () => clients.claim());

// A page that has just opened offers to reload. Any other open page still needs the old parts.
addEventListener("message", async () => {
  if ((await clients.matchAll({ includeUncontrolled: true })).length === 1) skipWaiting();
});

// The service worker. With a network the host's page wins, and with none the offline copy answers.
// It is the same for every build, so an update never waits for other tabs.

import { deleteCopy, dropEarlierBuilds, fromCopy, isWhole, updateCopy } from "./copy.js";

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}
type FetchEvent = Lasting & { request: Request; respondWith(answer: Promise<Response>): void };
type KeepEvent = Lasting & {
  data: { language: string; script: string };
  source: Pick<MessagePort, "postMessage">;
};
declare function addEventListener(type: "install", listener: () => void): void;
declare function addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
declare function addEventListener(type: "message", listener: (event: KeepEvent) => void): void;
declare function skipWaiting(): Promise<void>;
declare const clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
declare const registration: ServiceWorkerRegistration;

/** A school's network may stall without failing. */
const PATIENCE_MILLISECONDS = 4000;
/** By the names that hosts also give them. */
const PAGES = new Map([
  ["", "index.html"],
  ["index", "index.html"],
  ["embed", "embed.html"],
]);

const isBusyOrBroken = ({ status }: Response) => status >= 500 || [408, 429].includes(status);

const inTurn = (change: () => Promise<unknown>) =>
  navigator.locks.request(registration.scope, change);

/** Once the site has gone from its address, its copy and this worker go too. */
async function retireIfReplaced(response: Response): Promise<void> {
  if (!response.ok && ![404, 410].includes(response.status)) return;
  if ((await response.text()).includes("data-swap-site")) return;
  await Promise.all([registration.unregister(), inTurn(deleteCopy)]);
}

async function hostFirst(event: FetchEvent, name: string): Promise<Response> {
  const fromHost = fetch(event.request);
  if (name === "index.html")
    event.waitUntil(
      fromHost.then((response) => retireIfReplaced(response.clone())).catch(() => {}),
    );
  const kept = await fromCopy(name);
  if (!kept) return fromHost;
  const orKept = (response: Response) => (isBusyOrBroken(response) ? kept : response);
  return Promise.race([
    fromHost.then(orKept, () => kept),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, kept)),
  ]);
}

/** The copy has scripts and styles only under addresses with a hash, so none can be out of date. */
const copyFirst = async (request: Request) => (await fromCopy(request.url)) ?? fetch(request);

addEventListener("fetch", (event) => {
  const { request } = event;
  const [name = ""] = request.url.replace(registration.scope, "").split(/[?#]/);
  if (request.method !== "GET" || name.includes("/")) return;
  if (/\.(js|css)$/.test(name)) event.respondWith(copyFirst(request));
  else event.respondWith(hostFirst(event, PAGES.get(name) ?? name));
});

addEventListener("install", () => skipWaiting());

async function keep({ data: { language, script }, source }: KeepEvent): Promise<void> {
  const report = async (otherwise: string) =>
    source.postMessage({ language, status: (await isWhole(language)) ? "ready" : otherwise });
  await report("saving");
  try {
    await inTurn(() => updateCopy(language));
    // The page of the first visit gets its later parts from here too.
    await clients.claim();
    // Any other open page may still need its own build's parts.
    if ((await clients.matchAll()).length === 1) await inTurn(() => dropEarlierBuilds(script));
  } catch {
    // There is no network or no room, or the host is half way through an update.
  }
  await report("unready");
}

addEventListener("message", (event) => event.data?.language && event.waitUntil(keep(event)));

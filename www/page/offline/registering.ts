import { whenIdle } from "../../elements/controls/idle.js";
import { changesOfLanguage, voice } from "../words.js";

/** The first move has the network to itself, unless it is this long in coming. */
const PATIENCE_MILLISECONDS = 3000;

/** Nothing has been typed yet, so a page's start is the one moment at which a reload loses nothing. */
async function takeUpdate(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  waiting?.addEventListener(
    "statechange",
    () => waiting.state === "activating" && location.reload(),
  );
  waiting?.postMessage("offer");
}

/** A worker's address lists the languages that it keeps: every one that has been read here. */
async function register(): Promise<unknown> {
  const { installing, waiting, active } = (await navigator.serviceWorker.getRegistration()) ?? {};
  const kept = (installing ?? waiting ?? active)?.scriptURL.split(/[?,]/).slice(1) ?? [];
  const tags = [...new Set([...kept, voice.language.base])].filter((tag) => tag !== "en");
  return navigator.serviceWorker.register(tags.length > 0 ? `worker.js?${tags}` : "worker.js");
}

/** The parts that the story needs next, as the build has listed them. */
function fetchNext(): void {
  for (const href of document.querySelector<HTMLMetaElement>("[name=next]")?.content.split(" ") ??
    [])
    document.head.append(Object.assign(document.createElement("link"), { rel: "prefetch", href }));
}

/**
 * Has the whole site kept for use with no network, or where that cannot be, its next parts. Only the
 * site's own page calls this, and never an embed. A class needs it even where data is being saved.
 */
export async function keepOffline(isForClass: () => boolean): Promise<void> {
  // The offline file has no manifest.
  if (!document.querySelector("[rel=manifest]") || top !== self) return;
  // Where workers are refused, the site still works with a network.
  takeUpdate().catch(() => {});
  await new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MILLISECONDS);
    addEventListener("swap-move", resolve, { once: true });
  });
  const keep = () => register().catch(fetchNext);
  if (isForClass()) keep();
  else whenIdle(keep);
  changesOfLanguage.add(keep);
}

import { whenIdle } from "../../elements/controls/idle.js";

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
  const register = async () => navigator.serviceWorker.register("worker.js");
  const keep = () => register().catch(fetchNext);
  if (isForClass()) keep();
  else whenIdle(keep);
}

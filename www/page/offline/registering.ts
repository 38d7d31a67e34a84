/** The first move has the network to itself, unless it is this long in coming. */
const PATIENCE_MILLISECONDS = 3000;

/** Has the whole site kept for use with no network. Only its own page calls this, and never an embed. */
export async function keepOffline(): Promise<void> {
  // The offline file has no manifest, and a page that is not secure may have no worker.
  if (!document.querySelector("[rel=manifest]") || top !== self || !isSecureContext) return;
  try {
    const { serviceWorker } = navigator;
    const waiting = (await serviceWorker.getRegistration())?.waiting;
    // Nothing has been typed yet, so this is the one moment at which a reload loses nothing.
    waiting?.addEventListener(
      "statechange",
      () => waiting.state === "activating" && location.reload(),
    );
    waiting?.postMessage("offer");
    await new Promise((resolve) => {
      setTimeout(resolve, PATIENCE_MILLISECONDS);
      addEventListener("swap-move", resolve, { once: true });
    });
    await serviceWorker.register("worker.js");
  } catch {
    // Where workers are refused, the site still works with a network.
  }
}

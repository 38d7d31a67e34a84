// Has the site kept for use with no network, and says whether it is. An embed never does this.

import { whenIdle } from "../../elements/controls/idle.js";
import { find } from "../dom.js";
import { changesOfLanguage, voice, words } from "../words.js";

/** The first move has the network to itself, unless it is this long in coming. */
const PATIENCE_MILLISECONDS = 3000;

const line = find("#offline");
/** The offline file has no script of its own to fetch. */
const script = document.querySelector<HTMLScriptElement>("script[src^='site.js']");
let status: keyof ReturnType<typeof words>["offline"] | undefined;
let isForClass = false;
let hasWaited = false;

/** Other readers are told only once it is ready. */
function say(next: typeof status): void {
  status = next;
  line.textContent = status && (isForClass || status === "ready") ? words().offline[status] : "";
}

async function keep(): Promise<void> {
  if (!isSecureContext) return say("insecure");
  if (status !== "ready") say("saving");
  const { serviceWorker } = navigator;
  try {
    const found = await serviceWorker.getRegistration();
    const isOurs = found?.active?.scriptURL === new URL("worker.js", location.href).href;
    if (!isOurs) await serviceWorker.register("worker.js");
    const { active } = await serviceWorker.ready;
    serviceWorker.onmessage = ({ data }) =>
      data.language === voice.language.base && say(data.status);
    serviceWorker.oncontrollerchange = isOurs ? null : keep;
    active?.postMessage({ language: voice.language.base, script: script?.getAttribute("src") });
  } catch {
    // Where workers are refused, the site still works with a network.
    say("unready");
  }
}

/** A class needs it even where data is being saved. */
function keepSoon(): void {
  if (!hasWaited) return;
  if (isForClass) keep();
  else whenIdle(keep);
}

/** Call for each view that is shown. */
export function showOffline(isClassView: boolean): void {
  isForClass = isClassView;
  say(status);
  if (isForClass) keepSoon();
}

export async function keepOffline(): Promise<void> {
  if (!script || !location.protocol.startsWith("http") || top !== self) return;
  await new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MILLISECONDS);
    addEventListener("swap-move", resolve, { once: true });
  });
  hasWaited = true;
  keepSoon();
  changesOfLanguage.add(() => {
    status = undefined;
    keepSoon();
  });
  // Any other page of the origin may have deleted the copy meanwhile.
  document.addEventListener("visibilitychange", () => document.hidden || keepSoon());
  addEventListener("online", keepSoon);
}

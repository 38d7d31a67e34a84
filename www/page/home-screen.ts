// An icon on a home screen opens the link that it was made from, such as a pupil's.

import { type Link, without, withoutGame, writeLink } from "./link.js";

const icon = document.querySelector<HTMLLinkElement>("[rel=apple-touch-icon]");
const manifest = Object.assign(document.createElement("link"), { rel: "manifest" });

/** Safari reads a page's manifest only once, and with none takes the address as it is. */
const takesAddress = "standalone" in navigator;

/** Other browsers want a manifest that names the link. */
export function nameHomeLink(link: Link): void {
  if (!icon || takesAddress || !location.protocol.startsWith("http")) return;
  const passing = link.view === "levels" ? ["stage"] : ["code"];
  const start = writeLink(without(withoutGame(link), passing));
  const app = {
    name: "Swapping Counters",
    short_name: "Counters",
    start_url: location.origin + location.pathname + start,
    scope: new URL(".", location.href).href,
    display: "standalone",
    background_color: "#ffffff",
    icons: [{ src: icon.href, sizes: "512x512", type: "image/png" }],
  };
  const address = `data:application/manifest+json,${encodeURIComponent(JSON.stringify(app))}`;
  if (manifest.href === address) return;
  manifest.href = address;
  document.head.append(manifest);
}

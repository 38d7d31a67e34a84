// Where the site is, which decides where its links and snippets point.

import { problem, typed as quoted } from "../engine/message.js";

export interface Place {
  /** The address of the site's page. */
  page: string;
  /** What goes before the name of one of the site's files. */
  folder: string;
  /** Why others cannot use these addresses, if they cannot. */
  private?: "localhost" | "file" | "offline";
}

/** The site as one file, in any language, which may be hosted too. */
const OFFLINE_FILE = /swapping-counters(\.[\w-]+)?\.html$/;
const THIS_MACHINE = /(^|\.)localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1\]$/;

export function placeOf({ protocol, host, hostname, pathname }: Location, offline = false): Place {
  const page = `${protocol}//${host}${pathname}`;
  const folder = new URL(".", page).href;
  const file = protocol === "file:" ? "file" : undefined;
  const why = THIS_MACHINE.test(hostname) ? "localhost" : file;
  return { page, folder, private: why ?? (offline ? "offline" : undefined) };
}

/** Takes the folder, or the address of any of the site's files in it. */
export function readPlace(typed: string): Place {
  // A Chinese input method gives wide signs, and its own full stop.
  const value = typed.normalize("NFKC").replaceAll("。", ".").trim();
  const bareHost = /^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)/.test(value);
  const address = bareHost ? `https://${value}` : value;
  try {
    if (!/^https?:\/\/[^\s/]/i.test(address)) throw new TypeError();
    const { origin, hostname, pathname } = new URL(address);
    const folder = `${origin}${pathname.replace(/\/([^/]*\.(html|js))?$/, "")}/`;
    return {
      page: folder + (pathname.match(OFFLINE_FILE)?.[0] ?? "index.html"),
      folder,
      private: THIS_MACHINE.test(hostname) ? "localhost" : undefined,
    };
  } catch {
    throw problem("bad_address", { text: quoted(value) });
  }
}

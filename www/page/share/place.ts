// Where the site is, which decides where its links and snippets point.

import { problem, typed as quoted } from "../../engine/message.js";
import { OFFLINE_FILE } from "../files.js";

export interface Place {
  /** The address of the site's page. */
  page: string;
  /** What goes before the name of one of the site's files. */
  folder: string;
  /** Why others cannot use these addresses, if they cannot. */
  private?: "localhost" | "file" | "offline";
}

const THIS_MACHINE = /(^|\.)localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1\]$/;

export function currentPlace(offline: boolean): Place {
  const { protocol, host, hostname, pathname } = location;
  const page = `${protocol}//${host}${pathname}`;
  const folder = new URL(".", page).href;
  const file = protocol === "file:" ? "file" : undefined;
  if (offline) return { page, folder, private: file ?? "offline" };
  return { page, folder, private: THIS_MACHINE.test(hostname) ? "localhost" : file };
}

/** Takes the folder, or the address of any of the site's files in it. */
export function readPlace(typed: string): Place {
  const value = typed.trim();
  const bareHost = /^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)/.test(value);
  const address = bareHost ? `https://${value}` : value;
  try {
    if (!/^https?:\/\/[^\s/]/i.test(address)) throw new TypeError();
    const { origin, hostname, pathname } = new URL(address);
    const folder = `${origin}${pathname.replace(/\/([^/]*\.(html|js))?$/, "")}/`;
    return {
      page: folder + (pathname.endsWith(OFFLINE_FILE) ? OFFLINE_FILE : "index.html"),
      folder,
      private: THIS_MACHINE.test(hostname) ? "localhost" : undefined,
    };
  } catch {
    throw problem("bad_address", { text: quoted(value) });
  }
}

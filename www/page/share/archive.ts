import { strToU8, zipSync } from "fflate";
import { download } from "../../elements/controls/download.js";
import { withCopies } from "../files.js";
import { siteFiles } from "./site-files.js";

/** Saves the whole site as one zip file. */
export async function downloadSite(): Promise<void> {
  const files = Object.entries(withCopies(await siteFiles()));
  const zip = zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])));
  download(
    "swapping-counters.zip",
    new Blob([zip as Uint8Array<ArrayBuffer>], { type: "application/zip" }),
  );
}

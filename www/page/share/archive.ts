import { strToU8, zipSync } from "fflate";
import { download } from "../../elements/controls/download.js";
import { TRANSLATIONS } from "../../words/generated/site/translations.js";
import { inOwnLanguages, published } from "../publishing.js";
import { siteFiles } from "./site-files.js";

/** Saves the whole site as one zip file. */
export async function downloadSite(): Promise<void> {
  const site = inOwnLanguages(await siteFiles(...Object.keys(TRANSLATIONS)));
  const files = Object.entries(published(site));
  const zip = zipSync(
    Object.fromEntries(
      files.map(([name, contents]) => [
        name,
        typeof contents === "string" ? strToU8(contents) : contents,
      ]),
    ),
  );
  download(
    "swapping-counters.zip",
    new Blob([zip as Uint8Array<ArrayBuffer>], { type: "application/zip" }),
  );
}

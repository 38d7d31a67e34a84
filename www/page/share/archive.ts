import { strToU8, zipSync } from "fflate";
import { download } from "../../elements/controls/download.js";
import { problem } from "../../engine/message.js";
import { DATA_FILE, type Files, withCopies } from "../files.js";

function fetchFiles(): Promise<Files> {
  const script: HTMLScriptElement & { files?: Files } = document.createElement("script");
  // Its name has no hash, so the time keeps an older copy from coming out of a cache.
  script.src = `${DATA_FILE}?${Date.now()}`;
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      if (script.files) resolve(script.files);
      else reject(problem("missing_part", { address: DATA_FILE }));
    };
    document.head.append(script);
  });
}

/** Saves the whole site as one zip file. */
export async function downloadSite(inlined?: Files): Promise<void> {
  const files = Object.entries(withCopies(inlined ?? (await fetchFiles())));
  const zip = zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])));
  download(
    "swapping-counters.zip",
    new Blob([zip as Uint8Array<ArrayBuffer>], { type: "application/zip" }),
  );
}

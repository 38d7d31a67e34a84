import { problem } from "../../engine/message.js";
import { DATA_FILE, type Files } from "../files.js";

/** In the offline file, every file of the site. */
export const inlined = [...document.scripts]
  .map((script): Files | undefined => Reflect.get(script, "files"))
  .find(Boolean);

let fetched = inlined;

export async function siteFiles(): Promise<Files> {
  const script: HTMLScriptElement & { files?: Promise<Files> } = document.createElement("script");
  // Its name has no hash, so the time keeps an older copy from coming out of a cache.
  script.src = `${DATA_FILE}?${Date.now()}`;
  fetched ??= await new Promise<Files>((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      if (script.files) resolve(script.files);
      else reject(problem("missing_part", { address: DATA_FILE }));
    };
    document.head.append(script);
  });
  return fetched;
}

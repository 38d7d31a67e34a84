import { problem } from "../../engine/message.js";
import { DATA_FILE, type Files, inLanguage } from "../files.js";

/** In the offline file, every file of the site. */
export const inlined = [...document.scripts]
  .map((script): Files | undefined => Reflect.get(script, "files"))
  .find(Boolean);

const fetched: Record<string, Files> = {};

async function fetchFiles(address: string): Promise<Files> {
  const script: HTMLScriptElement & { files?: Promise<Files> } = document.createElement("script");
  // Its name has no hash, so the time keeps an older copy from coming out of a cache.
  script.src = `${address}?${Date.now()}`;
  fetched[address] ??= await new Promise<Files>((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      if (script.files) resolve(script.files);
      else reject(problem("missing_part", { address }));
    };
    document.head.append(script);
  });
  return fetched[address];
}

/** The site's files in English, and in these languages. */
export async function siteFiles(...tags: string[]): Promise<Files> {
  const addresses = new Set(["en", ...tags].map((tag) => inLanguage(DATA_FILE, tag)));
  return inlined ?? Object.assign({}, ...(await Promise.all([...addresses].map(fetchFiles))));
}

/**
 * Runs a bundle's first part, and fetches later ones by script tag. Unlike `import()`, that works
 * from a file, from another origin without CORS, and in a sandboxed frame. Each part is an AMD
 * module that hands itself over through its own script element, so nothing is global.
 *
 * This function's source is what ships, so it can use nothing from outside itself.
 *
 * @typedef {(...imports: unknown[]) => void} Factory
 * @param {string} entry The name by which later parts import the first.
 * @param {(define: (imports: string[], factory: Factory) => void) => void} defineEntry
 */
export function loader(entry, defineEntry) {
  const first = /** @type {Partial<HTMLScriptElement>} */ (
    // A module has no current script, but its address is in any trace.
    document.currentScript ?? { src: new Error().stack?.match(/\w+:\/\/.*?(?=:\d+:\d)/)?.[0] }
  );
  /** @type {{createScriptURL(address: string): string} | undefined} */
  let policy;
  /** @type {Map<string, object | Promise<object>>} */
  const parts = new Map();

  /** @type {(names: string[], resolve: (part: object) => void, reject: () => void) => void} */
  const require = ([name = ""], resolve, reject) => void load(name).then(resolve, reject);

  /** @type {(name: string) => Promise<object>} */
  async function load(name) {
    if (!parts.has(name)) parts.set(name, fetchPart(name));
    try {
      return await /** @type {object} */ (parts.get(name));
    } catch (error) {
      parts.delete(name);
      throw error;
    }
  }

  /** @type {(name: string) => Promise<object>} */
  async function fetchPart(name) {
    const script = document.createElement("script");
    // The offline file and each snippet with no host carry parts, as their scripts' `files`.
    const carried = await Promise.all(
      [first, ...document.scripts].map((one) => Reflect.get(one, "files")),
    );
    const text = carried.map((files) => files?.[`${name.slice(2)}.js`]).find(Boolean);
    const address = first.src ? new URL(`${name}.js`, first.src).href : `${name}.js`;
    /** @param {string} cause */
    const missing = (cause) =>
      Object.assign(new Error(address), { reason: "missing_part", details: { address, cause } });
    if (!text && !first.src) throw missing("merged");
    try {
      policy ??= Reflect.get(window, "trustedTypes")?.createPolicy("swapping-counters", {
        createScriptURL: String,
      });
    } catch {
      // A page may limit the names of policies and yet need none.
    }
    try {
      if (text) script.text = text;
      else script.src = policy?.createScriptURL(address) ?? address;
    } catch {
      throw missing("untrusted");
    }
    script.nonce = first.nonce ?? "";
    /** @type {[string[], Factory]} */
    const [imports, factory] = await new Promise((resolve, reject) => {
      Object.assign(script, {
        define: (/** @type {[string[], Factory]} */ ...part) => resolve(part),
      });
      script.onload = script.onerror = () => {
        script.remove();
        reject(missing(first.src?.includes(`${entry.slice(1)}.js`) ? "" : "merged"));
      };
      document.head.append(script);
    });
    const exports = {};
    /** @type {Record<string, unknown>} */
    const given = { exports, require };
    factory(...(await Promise.all(imports.map((name) => given[name] ?? load(name)))));
    return exports;
  }

  defineEntry((imports, factory) => {
    const exports = {};
    parts.set(entry, exports);
    factory(...imports.map((name) => (name === "exports" ? exports : require)));
  });
}

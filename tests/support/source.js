// The source in Node, for whatever needs no browser.

import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { root } from "../../scripts/run.js";

// Node 20 aborts when it has to undo an inlined call to WebAssembly that returns an object.
setFlagsFromString("--no-turbo-inline-js-wasm-calls");

const asText = (contents) => ({ contents, loader: "text" });

const assets = {
  name: "assets",
  setup({ onLoad, onResolve }) {
    onLoad({ filter: /\.wasm$/ }, ({ path }) =>
      asText(gzipSync(readFileSync(path), { level: 1 }).toString("base64")),
    );
    onLoad({ filter: /\.css$/ }, () => asText(""));
    onResolve({ filter: /\/workers\/pool\.js$/ }, ({ path }) => ({ path, external: true }));
  },
};

/** Each of `paths`, from www/, under its name. They share one core module, which has been started. */
export async function loadSource(paths) {
  const lines = Object.entries({ ...paths, core: "engine/core" }).map(
    ([name, path]) => `export * as ${name} from "./www/${path}.ts";`,
  );
  const stdin = { contents: lines.join("\n"), resolveDir: root };
  const options = {
    stdin,
    bundle: true,
    format: "esm",
    platform: "node",
    write: false,
    plugins: [assets],
  };
  const [{ text }] = (await build(options)).outputFiles;
  const modules = await import(
    `data:text/javascript;base64,${Buffer.from(text).toString("base64")}`
  );
  await modules.core.loadCore();
  return modules;
}

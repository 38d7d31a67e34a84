import { execFileSync, execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { emptyFolder } from "./servers.js";

/** An empty project with the package installed from `source`. */
export function projectWith(source) {
  const cwd = emptyFolder();
  const write = (name, text) => writeFileSync(join(cwd, name), text);
  const dependencies = { "swapping-counters": source };
  write("package.json", JSON.stringify({ private: true, type: "module", dependencies }));
  // Newer npm installs from git only when told that it may.
  const env = { ...process.env, npm_config_allow_git: "root" };
  execSync("npm install --no-audit --no-fund", { cwd, env, stdio: "pipe" });
  const node = (...args) => execFileSync(process.execPath, args, { cwd, encoding: "utf8" }).trim();
  return {
    folder: cwd,
    write,
    node,
    evaluate: (code) => node("--input-type=module", "--eval", code),
  };
}

export const USE_ON_A_SERVER = `
  import "swapping-counters/elements";
  import { solve, sum } from "swapping-counters";
  console.log([await sum(10), (await solve({ red: 3, blue: 3 })).length, typeof document].join(" "));`;

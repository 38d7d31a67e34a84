// Holds the source to the stated browsers, by the names in MDN's compatibility data. esbuild sees to
// syntax, and `lib` in tsconfig.json to newer methods with old names, such as an iterator's `map`.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { readSource } from "../support/docs.js";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const STATED = JSON.parse(readSource("package.json")).browserslist.map((name) => name.split(" "));

const EXCUSED = [
  // Names of a library's, and of ours.
  ".bytes(",
  "new Viewport",
  // Used only where it exists, or beside a prefixed form or another font.
  ".createPolicy(",
  "user-select:",
  ":details-content",
  "content-visibility:visible",
  "font-family:ui-monospace",
  // Looks, which a browser can do without.
  "-webkit-tap-highlight-color:",
  "@page",
  "accent-color:",
  "break-after:avoid",
  "contain-intrinsic-height:",
  "contain-intrinsic-inline-size:",
  "content-visibility:",
  "content-visibility:auto",
  "forced-color-adjust:",
  "forced-color-adjust:none",
  "overflow-anchor:",
  "overflow-anchor:none",
  "overscroll-behavior:",
  "scrollbar-width:",
  "scrollbar-width:none",
  "scrollbar-width:thin",
  "text-wrap:",
  "text-wrap:balance",
];

const numbered = (version) =>
  `${version}.0`.match(/\d+/g).reduce((all, part, place) => all + part / 100 ** place, 0);

function isSupported({ __compat }, browsers) {
  const holds =
    (version) =>
    ({ version_added: added, version_removed, flags, prefix, alternative_name }) =>
      /\d/.test(added) &&
      numbered(added) <= numbered(version) &&
      !(version_removed || flags || prefix || alternative_name);
  return browsers.every(([name, version]) => [__compat.support[name]].flat().some(holds(version)));
}

const membersOf = (group) => Object.entries(group).filter(([name]) => name !== "__compat");
const nested = (group) => membersOf(group).flatMap((member) => [member, ...nested(member[1])]);

/** Each way of writing a feature, and whether any feature that is written so is supported. */
function spellings(browsers) {
  const known = new Map();
  const note = (spelling, feature) =>
    feature.__compat && known.set(spelling, known.get(spelling) || isSupported(feature, browsers));
  for (const [owner, members] of [...membersOf(data.api), ...nested(data.javascript.builtins)]) {
    note(`new ${owner}`, members);
    for (const [key, feature] of membersOf(members)) {
      const name = key.replace(/_static$/, "");
      for (const spelling of [`.${name}(`, `${owner}.${name}(`]) note(spelling, feature);
    }
  }
  for (const [name, property] of membersOf(data.css.properties)) {
    note(`${name}:`, property);
    for (const [value, feature] of membersOf(property)) note(`${name}:${value}`, feature);
  }
  for (const [name, feature] of membersOf(data.css.selectors)) note(`:${name}`, feature);
  for (const [name, feature] of membersOf(data.css["at-rules"])) note(`@${name}`, feature);
  for (const [name, feature] of nested(data.css.types)) note(`${name}(`, feature);
  return known;
}

const PATTERNS = {
  ts: [/new \w+/g, /\.\w+\(/g, /\b[A-Z]\w+\.\w+\(/g],
  css: [
    /(?<=[{;])[a-z-]+:/g,
    /(?<=[{;])[a-z-]+:[a-z-]+/g,
    /:[a-z-]+(?=[^;}]*\{)/g,
    /@[a-z-]+/g,
    /[a-z-]+\(/g,
  ],
};

/** `sources` has all the text of each language. */
function unsupported(sources, browsers) {
  const known = spellings(browsers);
  const used = Object.entries(sources).flatMap(([loader, text]) =>
    PATTERNS[loader].flatMap((pattern) => text.match(pattern) ?? []),
  );
  // A method of our own may share its name with one of the platform's.
  const isOurs = (spelling) =>
    /^\./.test(spelling) && new RegExp(`[^.\\w]${spelling.slice(1, -1)}"?[(:]`).test(sources.ts);
  return [...new Set(used)]
    .filter((spelling) => known.get(spelling) === false && !isOurs(spelling))
    .sort();
}

const paths = readdirSync("www", { recursive: true }).map((path) => `www/${path}`);
const textOf = (ending, loader) =>
  [...paths, "scripts/bundle/loader.js"]
    .filter((path) => ending.test(path))
    .map((path) => transformSync(readSource(path), { loader, minifyWhitespace: true }).code)
    .join("\n");
const sources = { ts: textOf(/(?<!\.d)\.[jt]s$/, "ts"), css: textOf(/\.css$/, "css") };

test("the source uses nothing that a stated browser lacks", () => {
  assert.deepEqual(unsupported(sources, STATED), EXCUSED.toSorted());
});

test("the check finds what older browsers lack", () => {
  const found = unsupported(sources, [["firefox", "113"]]);
  for (const spelling of [".toSorted(", ".toReversed(", ".with(", ":has"])
    assert.ok(found.includes(spelling), spelling);
  const newer = {
    ts: "Object.groupBy(a); b.showPopover()",
    css: "@scope{a{color:light-dark(red,red)}}",
  };
  assert.deepEqual(unsupported(newer, STATED), [
    ".groupBy(",
    ".showPopover(",
    "@scope",
    "Object.groupBy(",
    "light-dark(",
  ]);
});

test("the README states those browsers", () => {
  const readme = readSource("README.md").replace(/\s+/g, " ").toLowerCase();
  for (const browser of STATED) assert.ok(readme.includes(browser.join(" ")), `${browser}`);
});

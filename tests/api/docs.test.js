// The docs' examples that need no browser. A comment after one gives its result.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import * as api from "swapping-counters";
import { listedElements, pagesWithTables } from "../../scripts/bundle/elements.js";
import { root } from "../../scripts/run.js";
import { examples, examplesIn, pages, readSource } from "../support/docs.js";

const run = (command, args) => execFileSync(command, args, { cwd: root, encoding: "utf8" }).trim();

/** Runs a module in which each line of the form `value // result` is checked. Gives their number. */
function checkResults(code) {
  const checked = code.replace(/^(?!import)(.+?);? \/\/ (.+)$/gm, "check($1, $2);");
  const whole = `import assert from "node:assert/strict";
    let count = 0;
    const check = (...pair) => assert.deepEqual(...pair) ?? count++;
    ${checked}
    console.log(count);`;
  return Number(run(process.execPath, ["--input-type=module", "--eval", whole]));
}

test("no example is in a language that the tests pass over", () => {
  // The one in TOML is another program's setting.
  assert.deepEqual(
    new Set(examples.map(({ language }) => language)),
    new Set(["csv", "html", "js", "json", "sh", "text", "toml"]),
  );
});

test("the pages' JavaScript gives the results that they show", () => {
  for (const code of examplesIn("js"))
    assert.equal(checkResults(code), code.match(/\bawait\b/g).length, code);
});

test("every function has an example in its comment, which gives the result shown", () => {
  const shown = readSource("www/engine/api.ts").match(/(?<=@example ).+/g);
  const names = Object.keys(api);
  const isShown = (name) => shown.some((example) => example.includes(`await ${name}(`));
  assert.deepEqual(names.filter(isShown), names);
  const code = [`import { ${names} } from "swapping-counters";`, ...shown].join("\n");
  assert.equal(checkResults(code), shown.length);
});

test("the package has every function that its page lists, and no other", () => {
  const section = pages.get("docs/api.md").match(/## Functions.*?\n## /s)[0];
  const listed = section.match(/(?<=^\| `)\w+(?=\()/gm);
  assert.deepEqual([...new Set(listed)].sort(), Object.keys(api));
});

test("the tables of attributes are as `npm run docs` writes them", () => {
  for (const [path, page] of Object.entries(pagesWithTables())) assert.equal(pages.get(path), page);
});

test("every attribute that the pages put on an element is one that it has", () => {
  const elements = new Map(listedElements().map((element) => [element.tag, element]));
  const tags = [...[...pages.values()].join("").matchAll(/<(swap-\w+)( [^>]*)>/g)];
  assert.ok(tags.length > 40);
  for (const [whole, tag, written] of tags) {
    const known = ["id", "style", "lang", ...Object.keys(elements.get(tag).attributes)];
    for (const [, name] of written.matchAll(/ ([\w-]+)(?:="[^"]*")?/g))
      assert.ok(known.includes(name), whole);
  }
});

test("every npm command in the pages exists", () => {
  const { scripts } = JSON.parse(readSource("package.json"));
  const named = [...pages.values()].join("").match(/(?<=npm run )[\w:]+/g);
  assert.deepEqual(
    named.filter((name) => !scripts[name]),
    [],
  );
});

test("typed numbers are read as their table says", async () => {
  const section = pages.get("docs/api.md").match(/## Whole numbers.*?\n## /s)[0];
  const rows = [...section.matchAll(/^\| (`.+`) \| (.+) \|$/gm)];
  assert.equal(rows.length, 5);
  for (const [, texts, value] of rows) {
    for (const text of texts.slice(1, -1).split("`, `")) {
      const read = api.sumFacts(text);
      if (value.startsWith("refused")) await assert.rejects(read, { code: "invalid-input" });
      else assert.deepEqual(await read, await api.sumFacts(Number(value)), text);
    }
  }
});

test("every link between pages, and every file that they name, is there", () => {
  const anchor = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const checked = { links: 0, headings: 0, files: 0 };
  for (const [path, page] of pages) {
    for (const [link, file, part] of page.matchAll(/(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)/g)) {
      const target = file ? posix.join(posix.dirname(path), file) : path;
      assert.ok(existsSync(join(root, target)), `${path}: ${link}`);
      checked.links++;
      if (!part) continue;
      checked.headings++;
      const headings = pages.get(target).match(/(?<=^#+ ).+/gm);
      assert.ok(headings.map(anchor).includes(part), `${path}: ${link}`);
    }
    for (const [file] of page.matchAll(/(?<=`)(crate|www|scripts|tests)\/[\w./-]+(?=`)/g)) {
      assert.ok(existsSync(join(root, file)), `${path}: ${file}`);
      checked.files++;
    }
  }
  assert.ok(Math.min(...Object.values(checked)) > 0, JSON.stringify(checked));
});

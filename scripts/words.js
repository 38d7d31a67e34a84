// `npm run words` lists what is wrong in each translation. `-- de` first brings that file up to the English, or starts it.

import { write } from "./bundle/files.js";
import { Failure, main } from "./run.js";
import { installPackages } from "./setup/packages.js";

/** @param {string} typed */
function readTag(typed) {
  const isTag = /^(?!en\b)[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(typed);
  const [tag] = isTag ? Intl.PluralRules.supportedLocalesOf(typed) : [];
  if (tag) return tag;
  throw new Failure(
    `“${typed}” is not a language to translate into. Use a tag such as it or pt-BR.`,
  );
}

await main(async () => {
  await installPackages();
  const messages = (await import("./bundle/words/english.js")).englishMessages();
  const { examine, fileOf, readTranslations, translatedTags, updated } = await import(
    "./bundle/words/translations.js"
  );
  const named = process.argv.slice(2).map(readTag);
  for (const tag of named)
    write(".", { [fileOf(tag)]: updated(messages, readTranslations(tag), tag) });
  for (const tag of named.length > 0 ? named : translatedTags()) {
    const { texts, faults } = examine(messages, readTranslations(tag), tag);
    for (const { kind, key, why } of faults)
      console.log(`${tag}: ${kind} ${key}${why ? `: ${why}` : ""}`);
    console.log(`${fileOf(tag)} has ${texts.size} of ${messages.length} messages.`);
    if (faults.length > 0) process.exitCode = 1;
  }
});

// `npm run words` lists what is wrong in each translation. `-- de` first brings that file up to the English, or starts it.

import { write } from "./bundle/files.js";
import { main } from "./run.js";
import { installPackages } from "./setup/packages.js";

await main(async () => {
  await installPackages();
  const messages = (await import("./bundle/words/english.js")).englishMessages();
  const { examine, fileOf, readTag, readTranslations, translatedTags, updated } = await import(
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

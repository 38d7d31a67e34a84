// What a page has stored. The first two run in the page, and so can use nothing from outside themselves.

export async function readStorage() {
  const done = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const kept = {};
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    for (const storeName of database.objectStoreNames) {
      const store = database.transaction(storeName).objectStore(storeName);
      const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
      for (const [place, key] of keys.entries()) kept[key] = JSON.stringify(values[place]);
    }
    database.close();
  }
  return { local: { ...localStorage }, session: { ...sessionStorage }, kept };
}

/** Puts back what `readStorage` gave, in place of all that is there. */
export async function writeStorage({ local = {}, kept = {} }) {
  localStorage.clear();
  Object.assign(localStorage, local);
  const opening = indexedDB.open("swapping-counters");
  opening.onupgradeneeded = () => opening.result.createObjectStore("work");
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  const transaction = opening.result.transaction("work", "readwrite");
  const store = transaction.objectStore("work");
  store.clear();
  for (const [key, text] of Object.entries(kept)) store.put(JSON.parse(text), key);
  await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  opening.result.close();
}

export const storedText = async (page) => JSON.stringify(await page.evaluate(readStorage));

/** The work in the reader's own table, once it has been saved. */
export async function storedWork(page) {
  const { table = "{}" } = (await page.evaluate(readStorage)).kept;
  return JSON.parse(table).value?.findLast(({ owner }) => owner === "reader")?.work;
}

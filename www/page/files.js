// The names of the site's copies of itself.

/** @typedef {Record<string, string>} Files Text by file name. */

export const OFFLINE_FILE = "swapping-counters.html";
/** A script, because a page opened from a folder may run the files beside it but not read them. */
export const DATA_FILE = "files.js";

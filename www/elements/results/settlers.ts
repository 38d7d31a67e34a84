/** For each table, a way to take up whatever is half typed in it. It says whether all was accepted. */
export const settlers = new WeakMap<Element, () => Promise<boolean>>();

import { type Format, Store } from "../../state/store.js";
import { TABLE } from "../../state/work.js";
import { around } from "../controls/around.js";

function scratch() {
  const items = new Map<string, string>();
  return () => ({
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => items.set(key, value),
    removeItem: (key: string) => items.delete(key),
  });
}

/** Finds an element's store. Share's preview shows what others will get, so it has an empty one. */
export function storesOf<Work extends { edits?: string[] }>(format: Format<Work>) {
  const [own, previews] = [
    new Store(format, () => localStorage),
    new WeakMap<Element, Store<Work>>(),
  ];
  return (element: Element): Store<Work> => {
    // Not before now, as reading the work needs the engine.
    addEventListener("storage", own.reconcile);
    const preview = around(element, "[data-swap-preview]");
    if (preview && !previews.has(preview)) previews.set(preview, new Store(format, scratch()));
    return (preview && previews.get(preview)) ?? own;
  };
}

export const storeFor = storesOf(TABLE);

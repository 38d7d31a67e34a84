import { Store } from "../../state/store.js";
import { around } from "../controls/around.js";

const pupils = new Store(() => localStorage);

const previews = new WeakMap<Element, Store>();

function scratch(): Store {
  const items = new Map<string, string>();
  return new Store(() => ({
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  }));
}

/** Share's preview shows what others will get, so it has none of the work in this browser. */
export function storeFor(element: Element): Store {
  // Not before now, as reading the work needs the engine.
  addEventListener("storage", pupils.reconcile);
  const preview = around(element, "[data-swap-preview]");
  if (preview && !previews.has(preview)) previews.set(preview, scratch());
  return (preview && previews.get(preview)) ?? pupils;
}

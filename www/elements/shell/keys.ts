/** Keys that no figure uses, and that a host or a presenter's clicker does. */
const HOSTS_KEYS = ["Tab", "Escape", "PageUp", "PageDown"];

/** Keeps keys that are typed in a figure from firing the host's shortcuts or turning its slides. */
export function containKeys(root: ShadowRoot): void {
  const contain = (event: Event) => {
    const { key, ctrlKey, metaKey, defaultPrevented } = event as KeyboardEvent;
    const passes = HOSTS_KEYS.includes(key) || ctrlKey || metaKey;
    if (defaultPrevented || !passes) event.stopPropagation();
  };
  for (const type of ["keydown", "keypress", "keyup"]) root.addEventListener(type, contain);
}

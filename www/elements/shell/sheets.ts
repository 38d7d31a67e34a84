/** A sheet belongs to one document, and an element may be moved to another. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Adopted sheets are shared between elements, and pass a strict content security policy. */
export function adopt(root: ShadowRoot, styles: Set<string>): void {
  const page = root.ownerDocument;
  const view = page.defaultView;
  const made = sheets.get(page) ?? new Map();
  if (!view) return;
  sheets.set(page, made);
  root.adoptedStyleSheets = [...styles].map((css) => {
    if (!made.has(css)) made.set(css, new view.CSSStyleSheet()).get(css).replaceSync(css);
    return made.get(css);
  });
}

const sheets = new Map<string, CSSStyleSheet>();

/** Adopted sheets are shared between elements, and pass a strict content security policy. */
export function adopt(root: ShadowRoot, styles: string[]): void {
  const added = styles.map((css) => {
    let sheet = sheets.get(css);
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      sheets.set(css, sheet);
    }
    return sheet;
  });
  root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, ...added])];
}

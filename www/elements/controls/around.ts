/** The nearest element that holds this one and matches, through any shadow roots. */
export function around(element: Element, selector: string): Element | undefined {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest(selector) ?? (host && around(host, selector));
}

/** The site has views to link to, and leaves the whole page's keys to the lesson. */
export const isOnSite = (element: Element) => element.matches("[data-swap-site] > *");

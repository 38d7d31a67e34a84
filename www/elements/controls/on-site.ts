import { placeOf, readPlace } from "../../state/place.js";

/** The site has views to link to, and leaves the whole page's keys to the lesson. */
export const isOnSite = (element: Element) => element.matches("[data-swap-site] > *");

/** Whether it is the one element of `embed.html`. */
export const isInFrame = (element: Element) => element.matches("[data-swap-frame] > *");

/** The address of the site's page, if this page is the site's own and came from a host. */
export function siteAddress(): string | undefined {
  if (!location.protocol.startsWith("http")) return undefined;
  const { page } = placeOf(location);
  if (document.querySelector("[data-swap-site]")) return page;
  return document.querySelector("[data-swap-frame]") ? readPlace(page).page : undefined;
}

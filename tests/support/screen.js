/** Messages and the box after a failed Copy, which are about the last action and not the state. */
const PASSING =
  ".spoken, .corner, .problem, .notice, .note, .note + textarea, .cleared, .done, .code, .scan, .outcome, .headline, .remark, .hover, .tip, #offline, details:not([open]) > :not(summary)";

/** A row that pans follows the gap from wherever it was, so only its position is compared. */
const SCROLLED = ".window, .zoomed";
/** These are drawn only once they have been scrolled near. */
const LAZY = ".gallery";
/** This button's words say whether the search has been run since the page was opened. */
const REMEMBERED = ".compare";

/** An army's view follows the last move from wherever it was, unless a person has aimed it. */
const isFollowing = (link) =>
  /view=(army|lesson|story&topic=3)/.test(link) && !/camera=\d,/.test(link);

/** A line for everything that is drawn or written in a view, in order. */
export async function screenOf(page, link) {
  const screen = await page.evaluate((leftOut) => {
    const IGNORED = /^(tabindex|href|aria-invalid|style)$/;
    const linesOf = (node) => {
      if (node instanceof Text) return node.data.trim() || [];
      if (!(node instanceof Element) || node.matches(leftOut)) return [];
      const attributes = node.shadowRoot
        ? [{ name: "position", value: node.position }]
        : [...node.attributes].filter(({ name }) => !IGNORED.test(name));
      const value = node.matches("select, [type=range]") ? node.value : node.checked;
      const own = [
        node.localName,
        ...attributes.map(({ name, value }) => `${name}=${value}`).sort(),
        value,
      ];
      return [own.join(" "), ...[...(node.shadowRoot ?? node).childNodes].flatMap(linesOf)];
    };
    // A story’s link holds only its opening. One string crosses far faster than thousands.
    return linesOf(document.querySelector(".opener") ?? document.querySelector("main")).join(
      "\u241e",
    );
  }, [PASSING, SCROLLED, LAZY, REMEMBERED, ...(isFollowing(link) ? [".field"] : [])].join());
  return screen.split("\u241e");
}

/** Messages, which are about the last action and not about the state. */
const PASSING =
  ".spoken, .problem, .notice, .note, .cleared, .headline, .remark, .hover, .tip, details:not([open]) > :not(summary)";

/** An army's view follows the last move from wherever it was, unless a person has aimed it. */
const isFollowing = (link) => /view=(army|lesson)/.test(link) && !/camera=\d,/.test(link);

/** A line for everything that is drawn or written in a view, in order. */
export const screenOf = (page) =>
  page.locator("main").evaluate(
    (main, leftOut) => {
      const IGNORED = /^(tabindex|href|aria-invalid|style)$/;
      const linesOf = (node) => {
        if (node instanceof Text) return node.data.trim() || [];
        if (!(node instanceof Element) || node.matches(leftOut)) return [];
        const attributes = node.shadowRoot
          ? []
          : [...node.attributes].filter(({ name }) => !IGNORED.test(name));
        const value = node.matches("select, [type=range]") ? node.value : node.checked;
        const own = [
          node.localName,
          ...attributes.map(({ name, value }) => `${name}=${value}`).sort(),
          value,
        ];
        return [own.join(" "), ...[...(node.shadowRoot ?? node).childNodes].flatMap(linesOf)];
      };
      return linesOf(main);
    },
    isFollowing(page.url()) ? `${PASSING}, .field` : PASSING,
  );

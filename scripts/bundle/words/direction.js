const OPENINGS = { ltr: "\u2066", rtl: "\u2067", auto: "\u2068" };

/**
 * Sets text apart from the direction round it. Unicode's marks also work in a label or a drawing.
 * @param {keyof typeof OPENINGS} direction
 * @param {string} text
 */
export const isolated = (direction, text, escaped = (/** @type {string} */ mark) => mark) =>
  escaped(OPENINGS[direction]) + text + escaped("\u2069");

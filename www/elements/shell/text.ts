import { PARTS } from "./figure.js";

// One formatter, because `toLocaleString` makes its own at every call, and these run every frame.
export const grouped: (count: number | bigint) => string = new Intl.NumberFormat("en").format;

export const counted = (count: number, noun: string) =>
  `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

export const quoted = (value: string) =>
  `“${value.length > 40 ? `${value.slice(0, 39)}…` : value}”`;

export const text = {
  dismiss: "Dismiss",
  retry: "Try again",
  unknownTheme: (value: string) => `Theme: ${quoted(value)} is not a theme. Use light or dark.`,
  unknownPieces: (value: string) =>
    `Pieces: ${quoted(value)} is not a set. Use “counters”, “frogs” or “checkers”.`,
  pieces: "Pieces",
  pieceSets: { counters: "Counters", frogs: "Frogs and toads", checkers: "Checkers" },
  save: "Save a picture",
  unknownPart: (value: string) =>
    `Hide: ${quoted(value)} is not a part. Use ${PARTS.slice(0, -1).join(", ")} or ${PARTS.at(-1)}.`,
  missingPart: (address: string) =>
    `Could not load ${address}. Check the connection. If the site has been updated, reload the page.`,
};

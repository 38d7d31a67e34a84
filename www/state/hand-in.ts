// What a pupil hands in, and its short code.

import { isRow, isText, type Row } from "./work.js";

/** The columns that a teacher is shown. */
export const HANDED_IN = ["prediction", "moves", "helped"] as const;

export interface HandIn {
  name?: string;
  formula?: string;
  rows: Row[];
}

/** In characters, and in rows. */
export const LONGEST = { name: 60, formula: 500, table: 100 };

/** Every release must go on reading the codes of those before. */
const PREFIX = "SC1.";
export const CODES = /SC1\.(?:(?!SC1\.)[a-z\d+/])*/gi;

export const isHandIn = ({ name, formula, rows }: HandIn) =>
  [name, formula].every(isText) && rows.every(isRow);

/** Two characters that show whether the rest was copied rightly. */
const checkOf = (text: string) =>
  [...text]
    .reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 1291, 0)
    .toString(36)
    .padStart(2, "0");

/** It has no sign that a chat would turn into italics, and a name in it cannot be read from the wall. */
export function toCode({ name = "", formula = "", rows }: HandIn): string {
  const written = rows.map((row) =>
    [row.red, row.blue, ...HANDED_IN.map((cell) => row[cell])].join().replace(/,+$/, ""),
  );
  const bytes = new TextEncoder().encode(JSON.stringify([name, formula, written.join(" ")]));
  const text = btoa(String.fromCharCode(...bytes)).replaceAll("=", "");
  return PREFIX + text + checkOf(text);
}

/** Undefined if it has been cut short or changed. */
export function fromCode(code: string): HandIn | undefined {
  function rowOf(written: string): Row {
    const [red = 0, blue = 0, ...cells] = written
      .split(",")
      .map((cell) => (cell ? Number(cell) : undefined));
    return {
      red,
      blue,
      ...Object.fromEntries(HANDED_IN.map((cell, place) => [cell, cells[place]])),
    };
  }
  const text = code.slice(PREFIX.length, -2);
  try {
    const bytes = Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
    const [name, formula, rows] = JSON.parse(new TextDecoder().decode(bytes));
    const handIn = {
      name: name || undefined,
      formula: formula || undefined,
      rows: (rows.match(/\S+/g) ?? []).map(rowOf),
    };
    return code.endsWith(checkOf(text)) && isHandIn(handIn) ? handIn : undefined;
  } catch {
    return undefined;
  }
}

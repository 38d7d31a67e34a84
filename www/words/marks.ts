// The marks in a number. Rust reads them as English does, as attributes and files have them.

import { grouped, type Voice } from "./format.js";

export function marksOf(voice: Voice): { thousands: string; point: string } {
  const [thousands = "", point = ""] = grouped(voice, 10_000.5).match(/\D/g) ?? [];
  return { thousands, point };
}

/** Where the point is a comma, exchanges dots and commas. Doing it twice undoes it. */
export const exchangeMarks = (voice: Voice, text: string) =>
  marksOf(voice).point === "," ? text.replace(/[.,]/g, (mark) => (mark === "." ? "," : ".")) : text;

/** For a list or a formula, in which dots and commas have other uses too. */
export function ungrouped(voice: Voice, text: string): string {
  const { thousands } = marksOf(voice);
  const number = new RegExp(`(?<![\\d.])[1-9]\\d{0,2}([${thousands}]\\d{3})+(?!\\d)`, "g");
  return thousands === "," ? text : text.replace(number, (found) => found.replace(/\D/g, ""));
}

/** Where the point is a comma, a raised dot can only mean times. */
export const neutralFormula = (voice: Voice, text: string) =>
  ungrouped(voice, marksOf(voice).point === "," ? text.replace(/(?<=\d)\u00b7(?=\d)/g, "×") : text);

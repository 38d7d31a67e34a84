// The marks in a number. Rust reads them as English does, as attributes and files have them.

import { grouped, type Voice } from "./format.js";
import { asKeyed } from "./keyed.js";

export function marksOf(voice: Voice): { thousands: string; point: string } {
  const [thousands = "", point = ""] = grouped(voice, 10_000.5).match(/\D/g) ?? [];
  return { thousands, point };
}

/** Where the point is a comma, exchanges dots and commas. Doing it twice undoes it. */
export const exchangeMarks = (voice: Voice, text: string) =>
  marksOf(voice).point === "," ? text.replace(/[.,]/g, (mark) => (mark === "." ? "," : ".")) : text;

/** For a list or a formula, in which dots and commas have other uses too. */
function ungrouped(voice: Voice, text: string): string {
  const { thousands, point } = marksOf(voice);
  const marks = point === "," ? `.${thousands}` : thousands;
  const number = new RegExp(`(?<![\\d.])[1-9]\\d{0,2}([${marks}]\\d{3})+(?!\\d)`, "g");
  return marks === "," ? text : text.replace(number, (found) => found.replace(/\D/g, ""));
}

/** A formula as it is stored. Where the point is a comma, a raised dot can only mean times. */
export function storedFormula(voice: Voice, typed: string): string {
  const text = ungrouped(voice, typed);
  if (marksOf(voice).point === ".") return text;
  return text.replace(/(?<=\d)[,\u00b7](?=\d)/g, (mark) => (mark === "," ? "." : "×"));
}

export const shownFormula = (voice: Voice, stored: string) =>
  stored.replace(/(?<=\d)\.(?=\d)/g, marksOf(voice).point);

/** A list of numbers as an attribute has it. */
export const storedList = (voice: Voice, typed: string) => ungrouped(voice, asKeyed(typed));

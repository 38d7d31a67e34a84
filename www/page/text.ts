import { quoted } from "../elements/shell/text.js";

export const text = {
  title: (view: string) => `${view} · Swapping Counters`,
  unknownView: (view: string) =>
    `This link asks for the view ${quoted(view)}, which is not here. Use play, why, pell, sums, grid, army, table, lesson or worksheet.`,
  damaged: (part: string) => `Part of this link is cut off or damaged: ${quoted(part)}.`,
  otherVersion: (version: string) =>
    `This link is in format ${quoted(version)}, and this site reads format 1. Some of it may be missing.`,
};

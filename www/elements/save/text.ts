import { grouped } from "../shell/text.js";

export const text = {
  panel: "Pictures to save",
  saveAs: (name: string, format: string) => `Save ${name.toLowerCase()} as ${format}`,
  working: (percent: number) => `Drawing… ${percent}%`,
  saved: (file: string) => `${file} is ready. If no download began, this page does not allow them.`,
  undrawable: "The picture could not be drawn. The page’s security policy may forbid data: images.",
  nothing: "There is nothing to save yet.",
  board: "Board",
  strip: "Solution strip",
  animation: "Animation",
  picture: "Space-time picture",
  tooLong: (moves: number, squares: number) =>
    `A strip or an animation takes up to ${grouped(moves)} moves on ${squares} squares. Use fewer counters.`,
};

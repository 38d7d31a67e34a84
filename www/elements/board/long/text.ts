import { counted, grouped } from "../../shell/text.js";

export const text = {
  zoom: "Zoom",
  inView: (span: number, size: number) =>
    span >= size ? "The whole row" : `${grouped(span)} of ${counted(size, "square")}`,
  goTo: "Go to move",
  picture:
    "Space-time picture: the standard solution from top to bottom. The colours mix in the middle " +
    "and come out on opposite sides.",
  caption: (everyMove: boolean, everySquare: boolean) =>
    `The whole solution, top to bottom: ${everyMove ? "a row for each move" : "evenly spaced moves"}. ${
      everySquare
        ? "The gap is white."
        : "The gap is white, and the two colours blend where they alternate."
    } Tap a row to go there.`,
};

import { counted, grouped } from "../../shell/text.js";

export const text = {
  zoom: "Zoom",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  inView: (span: number, size: number) =>
    span >= size ? "The whole row" : `${grouped(span)} of ${counted(size, "square")}`,
  goTo: "Go to move",
  picture:
    "Space-time picture: the standard solution from top to bottom. The colours mix in a diamond " +
    "and come out on opposite sides.",
  caption: (everyMove: boolean) =>
    `The whole solution from top to bottom, ${
      everyMove ? "a row for each move, with the gap in white" : "at evenly spaced moves"
    }. Choose a height to go there.`,
};

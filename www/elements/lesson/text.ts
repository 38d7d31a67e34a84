import type { Stack } from "../../engine/tasks.js";
import { counted } from "../shell/text.js";

export const text = {
  stages: "Stages",
  stageName: (number: number, title: string) => `Stage ${number}: ${title}`,
  previous: "Previous stage",
  next: "Next stage",
  reveal: "Reveal the answer",
  conceal: "Hide the answer",
  withheld: "This link hides the answer.",
  answer: "Answer",
  topics: "Topics",
  sizes: "Number a side",
  size: "Size",
  badSize: (size: number, sizes: number[]) =>
    `Size: this stage has no board of ${size} a side. ${sizes.length > 0 ? `Use one of ${sizes.join(", ")}` : "Leave it out"}.`,
  aSide: "a side",

  side: "Each side",
  moves: "Moves",
  difference: "Difference",
  second: "Second difference",
  hops: "Hops",
  slides: "Slides",
  reds: "Reds",
  blues: "Blues",
  stacked: ({ moves, leftover }: Stack) =>
    `${moves} moves: ${leftover > 0 ? `${counted(leftover, "dot")} left over` : "a triangle"}`,

  notes: "Teacher’s notes",
  timing: (minutes: number) =>
    `Allow about ${minutes} minutes. Stages 1 to 7 make one lesson, and the rest a second.`,
  ask: "Questions to ask",
  mistakes: "Mistakes to expect",
  pupilLink: "Pupil’s link to this stage",
  worksheets: "Worksheets",

  projector: "Projector",
  leaveProjector: "Leave projector mode",
  keys: "Keys",
  closeKeys: "Close",
  blanked: "The screen is blank. Press any key.",
  keyList: [
    ["Page Down, →, ↓", "Next: the answer, each move, then the next stage"],
    ["Page Up, ←, ↑", "Back"],
    ["Shift with those", "A whole stage on or back"],
    ["B or .", "Blank the screen"],
    ["F", "Projector mode, on or off"],
    ["Esc", "Leave projector mode"],
    ["?", "This list"],
  ],
  keyNote: "Outside projector mode, ↑ and ↓ scroll the page.",
};

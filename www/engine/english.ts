// The API’s own messages. The page words its problems from the catalogue.

export const english = {
  noSimd:
    "Every digit of a long sum, pell and other questions need WebAssembly SIMD, which this browser or processor lacks. " +
    "A sum's ends, length and remainders do not.",
  noMemory:
    "There is not enough memory to finish this calculation. Free some and try again, or ask for something smaller.",
  stopped: (cause: string) => `The calculation stopped before it finished (${cause}).`,
  notWhole: (name: string, value: string) =>
    `${name}: ${value} is not a whole number. Give one as a number, a bigint or text.`,
  notSafe: (name: string, value: string) =>
    `${name}: ${value} is past 2^53, where a number may have been rounded. Give it as a bigint or text.`,
  notText: (name: string, value: string, example: string) =>
    `${name}: ${value} is not text. Use a string, such as "${example}".`,
  notPuzzle: (value: string) =>
    `Puzzle: ${value} is not a line or a grid, or a drawn board. Use one such as {red: 3, blue: 3}, {shape: [5, 5]} or {board: "RR..BB"}.`,
  needsBoard:
    'Puzzle: a goal or a longer hop needs a drawn board. Use one such as {board: "RR.BB", hop: 2}.',
  notShape: (value: string) => `Shape: ${value} is not a list of sides. Use one such as [5, 5].`,
};

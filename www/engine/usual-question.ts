/** Euler's, about the swapping counters. */
export const USUAL_QUESTION = "n(n+2) = k(k+1)/2";

export const isUsual = (question?: string) =>
  question === undefined || question.replaceAll(" ", "") === USUAL_QUESTION.replaceAll(" ", "");

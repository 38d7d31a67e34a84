// Some counts run to 10^100, so they are kept as decimal text.

/** Up to here a number is written out. Past it, a power of ten keeps that form. */
export const PLAIN_DIGITS = 15;

export function zerosOfPower(count: string): number | undefined {
  return count.length > PLAIN_DIGITS && /^10+$/.test(count) ? count.length - 1 : undefined;
}

/** As an attribute has it. */
export function brief(count: string): string {
  const zeros = zerosOfPower(count);
  return zeros ? `1e${zeros}` : count;
}

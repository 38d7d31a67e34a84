// Peers in the browser's own BigInt. Each runs in a page, so it uses nothing from outside itself.

/** The closed form, as in gmp.c. */
export function closedForm(count) {
  let p = 1n;
  let q = 0n;
  for (const bit of (count >> 2).toString(2)) {
    [p, q] = [((p * p) << 1n) - 1n, (p * q) << 1n];
    if (bit === "1") [p, q] = [3n * p + 8n * q, p + 3n * q];
  }
  let [ps, qs] = count & 1 ? [3n, 9n] : [1n, 4n];
  if (count & 2) [ps, qs] = [3n * ps + qs, 8n * ps + 3n * qs];
  return String((2n * ps * p + 2n * qs * q) * p - (ps + 1n + BigInt(count)));
}

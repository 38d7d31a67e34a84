export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en");

/** A miss fails the run. */
export function verdict(met) {
  if (!met) process.exitCode = 1;
  return met ? "met" : "MISSED";
}

/** Prints a figure beside its peer. Being more than `most` times the peer fails the run. */
export function report(name, unit, [label, value], [peerLabel, peer], most) {
  const target =
    most === undefined ? "" : `; at most ${figure(most)}: ${verdict(value <= most * peer)}`;
  console.log(`\n${name}`);
  for (const [what, measured] of [
    [label, value],
    [peerLabel, peer],
  ]) {
    console.log(`  ${what.padEnd(44)}${figure(measured).padStart(10)} ${unit}`);
  }
  console.log(`  ratio ${(value / peer).toPrecision(3)}${target}`);
}

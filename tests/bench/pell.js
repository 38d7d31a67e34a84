import { spawnSync } from "node:child_process";
import { pell } from "swapping-counters";
import { root } from "../../scripts/run.js";
import { pellCases, seeded } from "../support/data.js";
import { report } from "./report.js";

/** PARI is stopped after this long on one equation. */
const PATIENCE_SECONDS = 10;
const CATTLE = 410_286_423_278_424;

/** Half have N = 1, which asks for the unit, and the rest an N that is known to have a solution. */
function draw(length, most) {
  const random = seeded(20_321);
  return Array.from({ length }, (_, place) => {
    const d = 2 + Math.floor(random() * (most - 1));
    return [d, place % 2 ? 1 : Math.round(Math.sqrt(d) + 3 * random()) ** 2 - d];
  });
}

/** A refusal would be quick, and flatter us. */
async function withinLimit(cases) {
  const answers = await Promise.allSettled(cases.map(([d, n]) => pell(d, n)));
  return cases.filter((_, place) => answers[place].status === "fulfilled");
}

/** Each line that a program prints is JSON: milliseconds, then solutions. Undefined if it is missing. */
function ask(program, args, input) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, input, maxBuffer: 2 ** 28 });
  return status === 0 ? String(stdout).trim().split("\n").map(JSON.parse) : undefined;
}

const sympy = (cases) =>
  ask("python3", ["tests/bench/peers/sympy_pell.py"], cases.map((one) => one.join(" ")).join("\n"));

/** Its clock counts whole milliseconds, so each case is repeated for a while, as ours is. */
function pari(cases, writesUnit = false) {
  const unit = writesUnit
    ? "my(u = quadunit(4 * D)); Str(real(u)); Str(imag(u))"
    : "quadunit(4 * D)";
  const timing = `timed(D, N) = my(start = getabstime(), runs = 0, found);\
    until(getabstime() - start >= 50, runs++; found = alarm(${PATIENCE_SECONDS}, if(D > 0, ${unit}); qfbsolve(Qfb(1, 0, -D), N, 3)));\
    print([Strprintf("%.4f", (getabstime() - start) / runs), if(type(found) == "t_ERROR", 0, [[Str(abs(s[1])), Str(abs(s[2]))] | s <- found])]);`;
  const script = [timing, ...cases.map(([d, n]) => `timed(${d}, ${n})`)].join("\n");
  return ask("gp", ["-q", "-f", "-s", "1G"], `${script}\n`);
}

/** Whether a peer has one solution for each of our chains, each of which steps down to a seed. */
function agrees(d, { unit, seeds }, solutions) {
  const [u, v] = unit?.map(BigInt) ?? [];
  const seedOf = (solution) => {
    let [x, y] = solution.map(BigInt);
    while (unit && u * x >= d * v * y && u * y >= v * x)
      [x, y] = [u * x - d * v * y, u * y - v * x];
    return `${x},${y}`;
  };
  const known = new Set(seeds.map(String));
  const isComplete = !unit || solutions.length === seeds.length;
  return isComplete && solutions.every((solution) => known.has(seedOf(solution)));
}

async function compare(title, name, peer, cases, most) {
  const theirs = peer(cases);
  if (!theirs) return console.log(`\n${title}\n  ${name} skipped: not installed`);
  const total = { ours: 0, theirs: 0 };
  const differing = [];
  await pell(13, 27);
  for (const [place, [d, n]] of cases.entries()) {
    const start = performance.now();
    let found;
    let runs = 0;
    for (; performance.now() - start < 50; runs++) found = await pell(d, n);
    total.ours += (performance.now() - start) / runs;
    total.theirs += Number(theirs[place][0]);
    const [, solutions] = theirs[place];
    if (solutions && !agrees(BigInt(d), found, solutions)) differing.push(`(${d}, ${n})`);
  }
  report(
    `${title}, ${cases.length} in all`,
    "ms",
    ["pell, in Node", total.ours],
    [name, total.theirs],
    most,
  );
  console.log(`  answers differ on ${differing.join(", ") || "none"}`);
  const stopped = theirs.filter(([, solutions]) => !solutions).length;
  if (stopped) console.log(`  the peer was stopped on ${stopped}, so its time is a lower bound`);
}

export async function measurePell() {
  const expected = pellCases.map(({ d, n }) => [Number(d), Number(n)]);
  await compare("Pell: the test cases", "sympy's diop_DN", sympy, expected, 0.1);
  for (const [title, cases, most] of [
    ["the test cases", expected, 1],
    ["a draw of D up to 10^9", draw(40, 1e9), 1 / 3],
    ["a draw of D up to 10^12", await withinLimit(draw(12, 1e12)), 1 / 3],
  ]) {
    // PARI has no quadratic form for a square D.
    const forPari = cases.filter(([d]) => !Number.isInteger(Math.sqrt(d)));
    await compare(`Pell: ${title}`, "PARI's qfbsolve and quadunit", pari, forPari, most);
  }
  const written = (cases) => pari(cases, true);
  await compare(
    "Pell: Archimedes' cattle",
    "the same, with the unit in decimal",
    written,
    [[CATTLE, 1]],
    2,
  );
}

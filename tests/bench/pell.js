import { spawnSync } from "node:child_process";
import { pell } from "swapping-counters";
import { root } from "../../scripts/run.js";
import { pellCases, seeded } from "../support/data.js";
import { report } from "./report.js";

const DRAWN = 40;

/** Half have N = 1, which asks for the unit, and the rest an N that is known to have a solution. */
function draw() {
  const random = seeded(20_321);
  return Array.from({ length: DRAWN }, (_, place) => {
    const d = 2 + Math.floor(random() * (1e9 - 1));
    return [d, place % 2 ? 1 : Math.round(Math.sqrt(d) + 3 * random()) ** 2 - d];
  });
}

/** Each line that a program prints is JSON: milliseconds, then solutions. Undefined if it is missing. */
function ask(program, args, input) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, input, maxBuffer: 2 ** 28 });
  return status === 0 ? String(stdout).trim().split("\n").map(JSON.parse) : undefined;
}

const sympy = (cases) =>
  ask("python3", ["tests/bench/peers/sympy_pell.py"], cases.map((one) => one.join(" ")).join("\n"));

/** Its clock counts whole milliseconds, so each case is repeated for a while. */
function pari(cases) {
  const timing = `timed(D, N) = my(start = getabstime(), runs = 0, found);\
    until(getabstime() - start >= 50, runs++; found = qfbsolve(Qfb(1, 0, -D), N, 3); if(D > 0, quadunit(4 * D)));\
    print([Strprintf("%.4f", (getabstime() - start) / runs), [[Str(abs(s[1])), Str(abs(s[2]))] | s <- found]]);`;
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
    const found = await pell(d, n);
    total.ours += performance.now() - start;
    total.theirs += Number(theirs[place][0]);
    const [, solutions] = theirs[place];
    if (solutions && !agrees(BigInt(d), found, solutions)) differing.push(`(${d}, ${n})`);
  }
  report(
    `${title}, ${cases.length} equations`,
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
  const [expected, drawn] = [pellCases.map(({ d, n }) => [Number(d), Number(n)]), draw()];
  // PARI has no quadratic form for a square D.
  const forPari = (cases) => cases.filter(([d]) => !Number.isInteger(Math.sqrt(d)));
  for (const [title, cases] of Object.entries({
    "Pell: the test cases": expected,
    "Pell: a draw of D up to 10^9": drawn,
  })) {
    await compare(title, "sympy's diop_DN", sympy, cases, 0.1);
    await compare(title, "PARI's qfbsolve and quadunit", pari, forPari(cases));
  }
}

parts: Parts
tabs: { chains: The chains, story: Why two? }
equation: <f>x² {times}y² = {rhs}</f>
plainEquation: x² {times}y² = {rhs}
scale: Scale
scales: { log: Log, linear: Linear, chains: Rows }
chain: Chain {name}
chainAxis: chain
chainHeading: Chain
plot: Points on the curve. Arrow keys choose one, and plus and minus zoom.
plotName: Plot
zoomAll: Fit
table: The plotted points
row: "{noun} {number}"
long: "{digits} digits long"
symbols: { x: <f>x</f>, y: <f>y</f>, moves: <f>M(n)</f>, u: <f>u</f>, v: <f>v</f> }

asking:
  # The first is a box for a formula, and the second a menu of the shapes below.
  when: <span>When is</span> {count} {shape}
  count: A formula, or a whole question
  shape: Shape
  shapes:
    {
      3: a triangle?,
      4: a square?,
      5: a pentagon?,
      6: a hexagon?,
      more: another polygon?,
      formula: equal to…,
    }
  sides: Sides
  formula: The other side
  ask: Ask

famous:
  menu: Try a famous one
  ofQuestions: Questions
  questions:
    counters: The swapping counters
    gaps: Counters with two gaps
    squares: Triangles that are squares
    hexagons: Triangles that are hexagons
    triples: Right triangles with legs 1 apart
    discs: An even chance of two blue discs
    nuggets: Fibonacci’s golden nuggets
  ofEquations: Pell equations
  equations:
    {
      2: D = 2,
      61: D = 61,
      991: D = 991,
      cattle: Archimedes’ cattle,
      many: Many chains,
      ellipse: Ellipse,
      none: No solutions,
    }

answer:
  endless: "{count, plural, one {# endless chain} other {# endless chains}}."
  line: The terms go on for ever, evenly spaced and {spacing} apart.
  early: "{count, plural, one {The first term comes} other {The first # terms come}} before that pattern."
  rule: <span>On a chain, any three in a row</span> {three} have {rule}.
  finite: "{count, plural, =0 {Never.} one {Just once.} other {Just # times.}}"
  ending: "{ending, select,
    ellipse {The curve is an ellipse, with room for only so many points.}
    factors {It comes down to a difference of two squares, which has only so many pairs of factors.}
    origin {Its equation has only the solution (0, 0), as any other would make an irrational square root a fraction.}
    unsolvable {Its Pell equation has no solutions.}
    other {Its equation has no end of solutions, but {count, plural, =0 {none gives} other {no others give}} whole numbers from 1.}}"
  dots: "{moves} dots fill {k} layers of a polygon with {sides} sides{leftover, plural, =0 { exactly.} other {, with # left over.}}"

working:
  heading: The working
  next: Next line
  question: "The question:"
  cleared: "Clear any fractions, and give each letter its own side:"
  completed: "Complete both squares:"
  named: "<span>Write</span> {x} and {y}:"
  counts: <span>A solution counts</span> only if {n} and {k} come out whole and at least 1, with either sign for each square’s root.

chains:
  count: Terms
  closeUp: Terms near {index}
  term: Term
  label: "{letter} = {n}"
  heading: Term {index}{hasChain, select, true {, on chain {chain}} other {}}
  describe: "{name}: {letter} is {n}"
  meanings: { n: counters a side, moves: fewest moves, k: rows of the triangle }
  bothSides: Both sides
  seed: Terms count from 1, so this start of its chain is not one of them.
  open: "{isEven, select, true {Play {red} a side} other {Play {red} and {blue}}}"
  openMember: Play the board for n = {n}
  tooMany: Too many to play here
  fallen: Solutions that give no term
  moreOfSum: Every digit, and remainders

solver:
  general: <f>x² − Dy² = N</f>
  solve: Solve
  solving: Solving
  cattle:
    A poem credited to Archimedes asks for the number of the Sun’s cattle, and its conditions come down to this equation.
    Amthor found the herd’s length and first digits in 1880, but nobody had every digit until a computer found them in 1965.
  none: No solutions. {why, select,
    negative {The left side is never negative, so there is not even a curve.}
    remainder {The two sides never leave the same remainder on dividing by {modulus}.}
    fraction {The method of continued fractions tests every class of solution, and finds each empty.}
    ellipse {The ellipse misses every whole-number point.}
    other {No pair of factors of N gives one.}}
  endless: "{count, plural, one {# endless chain} other {# endless chains}} of solutions."
  finite:
    "{count, plural, one {# solution} other {# solutions}} with x, y ≥ 0, and no chains: {isEllipse, select,
    true {an ellipse has room for only so many} other {D is a square, so each comes from a pair of factors of N}}."
  least: "{isSecond, select, true {The first with <whole><f>y > 0</f></whole>} other {The first}} is <f>x</f>\u00a0=\u00a0<b>{x}</b> and <f>y</f>\u00a0=\u00a0<b>{y}</b>."
  earlier: "Still showing the last answer:"
  missesTitle: "{equation}: near misses"
  count: Solutions
  solution: Solution
  miss: Miss
  value: Left side
  heading: Solution {number}{role, select, seed {, the seed of chain {chain}} link {, on chain {chain}} other {}}
  describe: "{number}: x is {x}, y is {y}"
  describeMiss: ({x}, {y}) gives {value}
  whole:
    fetch: Work out all of {name}
    copy: Copy {name}
    save: Save {name}
    showAll: All of {name}
    allDigits: Every digit of {name}
  endsOnly: These ends and lengths are exact. Up to {most} digits, you can have them all.
  otherChains: Other chains
  missKey: Misses, each with its left side
  unit: "The unit: the least solution of <whole><f>u² − Dv² = 1</f></whole> with <whole><f>v > 0</f></whole>"
  step: Step <f>(x, y) → (ux + Dvy, vx + uy)</f>
  fraction: The continued fraction, which gives the unit
  expansion: √{d} = {a} + 1/({b} + 1/({c} + …)) = [{whole}; <period>{terms}</period>]
  period: "{length, plural, one {The shaded term repeats for ever.} other {The # shaded terms repeat for ever.}}"
  save: "{hasUnit, select, true {{seeds, plural, =0 {Save the unit} other {Save the unit and seeds}}} other {Save the solutions}}"

story:
  steps: Steps of the story
  titles:
    [
      Stack the moves,
      Complete the squares,
      Walk down a chain,
      The chains take turns,
      Try every size,
    ]
  step: "Step {number}: {title}"
  # For those who cannot see the figures.
  found: The sizes that work
  unfound: Not found yet. Tell me
  triangle: "{n} × {more} = {moves} moves fill {k} rows{leftover, plural, =0 { exactly: a triangle!} other {, with # left over.}}"
  square: Eight triangles and one more cell make a square of side {side}.
  spare: "{leftover, plural, =0 {} one {Each triangle has # move left over.} other {Each triangle has # moves left over.}}"
  hyperbola: "Slide the curve along itself. A whole step takes every whole point to another, along {count, plural, one {# chain} other {# chains}}."
  check:
    upTo: Every n up to
    run: Run the check
    running: Trying
    verdict:
      "Trying every n up to {last} found {count, plural, one {# size} other {# sizes}}: {agrees, select,
      true {the same as the chains give, and no others} other {not the same as the chains give}}."

problems:
  bad_found: "Found: {text} is not a size from {least} to {most}."
  not_one_letter: Use just one letter here, as in n(n + 4), or write a whole question with an = sign.
  own_equation_only: This figure is of x² − 8y² = −7 alone. For another question or equation, use the plot.
  unknown_scale: "Scale: {text} is not a scale. Use {choices}."
  no_dots: These dots cannot be drawn. The right side must be a polygon, and the left a whole number up to 20,000.
  no_step: This equation has no step, so it has no chains to draw.
  large_step: This equation’s numbers are too large to draw on a lattice. Use the plot.
  no_member: That board would be too large to draw.

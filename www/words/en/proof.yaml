arguments: Arguments
tabs: [Pattern, Distance, Hops, Slides, Search]
guidance: Press play, or tap {pieces, select, frogs {an animal} checkers {a checker} other {a counter}} to make moves of your own.
preview: This is how it looks at the end of the solution.
whose: Whose moves to follow
whoseOptions: { standard: Solution, own: My moves }
rules: Rules to search under

# Each drawing has a name as a file, a label for a screen reader, and a caption.
pattern:
  title: A pattern that always works
  words:
    - "{pieces, select,
      frogs {Slide once, then hop for as long as an animal can hop the other kind. Call that a run. Start the next by sliding
      the kind that has just been hopping, or the other if it cannot.}
      other {Slide once, then hop for as long as a {pieces, select, checkers {checker} other {counter}} can hop the other colour.
      Call that a run. Start the next by sliding the colour that has just been hopping, or the other if it cannot.}}"
    - "{pieces, select,
      frogs {This keeps a block of alternating frogs and toads round the gap, so each hop sets up the next. While there are fresh
      animals, the block takes in one at each end, and each run is a hop longer. If one kind runs out first, it drops one as it
      gains one, and the runs stay level. At the last it drops a finished animal at each end, and they shrink.}
      other {This keeps a block of alternating colours round the gap, so each hop sets up the next. While there are fresh
      {pieces, select, checkers {checkers} other {counters}}, the block takes in one at each end, and each run is a hop longer.
      If one colour runs out first, it drops one as it gains one, and the runs stay level. At the last it drops a finished
      {pieces, select, checkers {checker} other {counter}} at each end, and they shrink.}}"
  staircase:
    {
      name: Staircase,
      label: A staircase with a column for each run,
      caption: "Each run: a slide, and its hops above it",
    }
  blocks:
    name: Blocks
    label: The row after each run, with the alternating block shaded
    caption: The alternating block after each run
  reading:
    The alternating block holds {pieces, select, frogs {{count, plural, one {# animal} other {# animals}}}
    checkers {{count, plural, one {# checker} other {# checkers}}} other {{count, plural, one {# counter} other {# counters}}}}.
  conclusion:
    "So it can be done: {isSpelt, select, true {{letters}} other {the pattern}} is {slides} slides and
    {hops, plural, one {# hop} other {# hops}}, or {minimum} moves."
  formula:
    With sides of <f>r</f> and <f>b</f> there are <formula><f>r + b</f></formula> runs. With <f>n</f> a side their
    hops go <f>1, 2, …, n, …, 2, 1</f>, which add up to <f>n²</f>.

distance:
  title: Count the squares travelled
  words:
    - "{pieces, select, frogs {Each animal has to get past the gap and all of the other kind.}
      checkers {Each checker has to get past the gap and all of the other colour.}
      other {Each counter has to get past the gap and all of the other colour.}}
      If every move went one square, the number of moves would be the length of all those journeys."
    - But {pieces, select, frogs {each frog meets each toad} checkers {each red checker meets each black checker}
      other {each red meets each blue}} once, and a meeting is a hop, which covers two squares and so saves a move.
    - This counts any game that never goes back or hops its own {pieces, select, frogs {kind} other {colour}}. To rule out a
      short cut that does, see Hops and Slides.
  tracks:
    name: Journeys
    label: A track for each {pieces, select, frogs {animal} checkers {checker} other {counter}}, from its start to its end
    caption: Each {pieces, select, frogs {animal} checkers {checker} other {counter}}’s journey. An arch is a hop.
  reading:
    "{travelled} of {travel} squares covered, in {moves, plural, one {# move} other {# moves}}. {isStrict, select,
    true {Meetings have saved {saved}.}
    other {A move went back or hopped its own {pieces, select, frogs {kind} other {colour}}, so this count no longer applies.}}"
  conclusion:
    "{red} × {redJourney} + {blue} × {blueJourney} = {travel} squares, less {pairs, plural, one {# meeting} other {# meetings}},
    is {minimum} moves."
  formula:
    In general that is <formula><f>r(b + 1) + b(r + 1) − rb,</f></formula> or with <f>n</f> a side,
    <formula><f>n(n + 2).</f></formula>

hops:
  title: No game has fewer hops
  words:
    - Count the pairs of {pieces, select, frogs {a frog and a toad in which the frog}
      checkers {a red checker and a black checker in which the red one} other {a red and a blue in which the red}} is further left.
      That is the crossing number. At the start every pair counts, and at the end none does.
    - "A slide changes nobody’s order. A hop exchanges two neighbours, so it changes the crossing number by one at most.
      That holds under any of the rules: try to fill two cells in one move."
  pairs:
    name: Pairs
    label:
      A grid of {pieces, select, frogs {frogs against toads} checkers {red checkers against black checkers}
      other {reds against blues}}, filled where the two have passed
    caption: Pairs that have passed
  descent:
    name: Crossing number
    label: A chart of the crossing number against the moves made
    caption: The crossing number, move by move
  reading: The crossing number is {crossings}.{last, select, slide { That slide changed nothing.}
    own { That hop over its own {pieces, select, frogs {kind} other {colour}} changed nothing.}
    filled { That hop filled a cell.} emptied { That hop emptied a cell.} other {}}
  conclusion: It must fall from {red} × {blue} to 0, so every solution has at least {pairs, plural, one {# hop} other {# hops}}.
  formula: With sides of <f>r</f> and <f>b</f> that is <f>rb</f> hops.

slides:
  title: No game has fewer slides
  words:
    - Ignore the gap, and think of the {pieces, select, frogs {animals} checkers {checkers} other {counters}} as standing in
      places. The brackets pair off neighbouring places, in one of two ways. A hop can only exchange the two in a bracket, and
      keeps the pairing. Only a slide switches it.
    - "Some crossings are forced. {pieces, select,
      frogs {Whichever toad is leftmost must cross each frog in turn, to reach the left end. Then the leftmost frog must cross
      the other toads.}
      checkers {Whichever black checker is leftmost must cross each red checker in turn, to reach the left end. Then the leftmost
      red checker must cross the other black checkers.}
      other {Whichever blue is leftmost must cross each red in turn, to reach the left end. Then the leftmost red must cross
      the other blues.}}
      Each of these is one place along from the last, so it needs the other pairing, and a slide first. So does the first, as no
      bracket starts with both {pieces, select, frogs {kinds} other {colours}} in it."
  wall:
    name: Pairings
    label: The {pieces, select, frogs {animals} checkers {checkers} other {counters}} and their brackets after each slide
    caption: A row for each slide, with the gap left out. A forced crossing is shaded.
  reading:
    "{made} of {forced, plural, one {# forced crossing} other {# forced crossings}} made, with
    {slides, plural, one {# slide} other {# slides}}."
  conclusion:
    "That takes {red} + {otherBlues} = {forced, plural, one {# slide} other {# slides}} or more. But the gap ends
    {shift, plural, =0 {} one {# square from } other {# squares from }}where it began, and hops move it by twos, so the number of
    slides is {isOdd, select, true {odd} other {even}}: at least {slides}. With {pairs, plural, one {# hop} other {# hops}}, no
    solution beats {minimum} moves."
  formula: In general that is <formula><f>r + b</f></formula> slides, and <formula><f>rb + r + b</f></formula> moves.

search:
  title: Try everything
  words:
    - List every position that is one move from the start, then every new one that is a move from those, and so on. No solution
      can be shorter than the step at which the goal first turns up.
    - The search runs here, on your device. It settles this board alone. Dead ends appear once the
      {pieces, select, frogs {animals} checkers {checkers} other {counters}} may only go forwards.
  counts:
    {
      reachable: Positions reached,
      winnable: Winnable,
      stuck: Dead ends,
      shortestSolutions: Shortest solutions,
    }
  running: Searching
  stopped: The search was stopped.
  again: Search again
  chart:
    name: Chart
    label: A bar chart of the positions first reached by each number of moves
    caption: New positions at each step. Boards of up to 3 a side get a map of them all.
  start: start
  most: up to {positions}
  goal: "{moves, plural, =0 {goal} other {goal, at #}}"
  graphName: Graph
  graph: Every position. Arrow keys put one on the board.
  graphCaption: The start is {isAcross, select, true {on the left} other {at the top}}. Choose a position to put it on the board.
  kinds:
    {
      goal: the goal,
      shortest: on a shortest solution,
      winnable: can be won,
      lost: cannot be won,
      stuck: dead end,
    }
  walk: the moves so far
  node: "{position}, {kind}"
  reading:
    "Within {moves, plural, one {# move} other {# moves}} of the start: {found, plural, one {# position} other {# positions}},
    {hasGoal, select, true {the goal among them} other {but not the goal}}."
  conclusion: The goal first turns up after {minimum} moves.

couples: A board to play on, with a bracket under each couple that a hop can swap
fold:
  The staircase of moves, folded up. The hops fill {long} columns of {short}, and the slides line two sides of them.
  That leaves one corner missing.

problems:
  large_proof: A side of {count} is too large for the proofs, which take 1 to {most}. This is a smaller board.
  unfollowable: "For: the proofs follow a line from its usual start, with up to {most} a side."
  large_graph: The graph takes up to {most} a side. For more, use the figure “levels”.

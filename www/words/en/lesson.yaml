stages: Stages
stageName: "Stage {number}: {title}"
arrived: "Stage {number}: {title}. {question}"
previous: Previous stage
next: Next stage
reveal: Reveal the answer
conceal: Hide the answer
withheld: This link hides the answer.
answer: Answer
topics: Topics
topicNames: [Triangles, Grids, Soldiers]

rows:
  side: Each side
  moves: Moves
  difference: Difference
  second: Second difference
  hops: Hops
  slides: Slides
  red: "{pieces, select, frogs {Frogs} checkers {Red checkers} other {Reds}}"
  blue: "{pieces, select, frogs {Toads} checkers {Black checkers} other {Blues}}"
stacked: "{moves} moves: {leftover, plural, =0 {a triangle} one {# dot left over} other {# dots left over}}"

notes: Teacher’s notes
timing: Allow about {minutes} minutes. Stages 1 to 7 make one lesson, and the rest a second.
ask: Questions to ask
mistakes: Mistakes to expect
pupilLink: Pupil’s link to this stage
worksheets: Worksheets

clicker:
  next: "Next: the answer, each move, then the next stage"
  shift: A whole stage on or back

problems:
  size_not_offered: "Size: this stage has no board of {size} a side. Use {choices}."
  no_sizes: "Size: this stage has no board of {size} a side. Leave it out."

# Nothing in a stage, its notes included, may give away a later one.
script:
  play:
    title: Play
    question: Can the two sides swap ends? Try with one a side, then two, then three.
    answer: Yes, every time. The trick is to keep the {pieces, select, frogs {frogs and toads} other {colours}} alternating while they pass.
    ask:
      - What did the row look like just before you got stuck?
      - Does it matter which side starts?
    mistakes:
      - Hopping over two at once, or over the gap.
      - Starting again at once, with no look at what went wrong.
  record:
    title: Write it down
    question: How could you write your moves on paper, so that a friend could copy them exactly?
    answer: One way is S for a slide and J for a hop, or jump. It reads the same backwards.
    ask:
      - Can your partner follow your record with no help?
      - What is the least that you need to write?
    mistakes:
      - Drawing the whole row after every move.
      - Leaving out the last slide, or recording a move that was taken back.
  tabulate:
    title: Make a table
    question: What is the fewest number of moves for one, two and three a side?
    answer: These are the fewest. If yours differs, play it again and count with care.
    ask:
      - Does everyone agree? How can we settle it?
      - Under the strict rules every win is the same length. Could looser rules allow fewer?
    mistakes:
      - Counting a hop as two moves.
      - Counting the starting position as a move.
  predict:
    title: Predict
    question: How many moves will four, five and ten a side take? Predict first, then test what you can.
    answer: Twice as many a side takes far more than twice as many moves.
    ask:
      - What is your prediction based on?
      - "Which would you rather do for ten: play it, or find a rule?"
    mistakes:
      - Doubling the result for five to get the one for ten.
      - Changing a prediction after testing it. A wrong one is worth keeping.
  differences:
    title: Look at the differences
    question: How much does the count go up each time? Is there a pattern in that?
    answer: It goes up by the odd numbers in turn. The differences themselves go up by 2 each time, so the plot curves.
    ask:
      - Can you get to six a side without playing?
      - Would this be a good way to reach a hundred?
    mistakes:
      - Taking a difference across a missing row.
      - Joining the points with one straight line.
  split:
    title: Split the moves
    question: Split each total into hops and slides. What pattern does each list follow?
    answer: The hops are the square numbers. The slides are the even numbers.
    ask:
      - Do your hops and slides add up to your total?
      - Have you met either list before?
    mistakes:
      - Counting a run of hops as one hop.
      - Seeing doubling in the first two rows, and not checking the third.
  formula:
    title: Find a formula
    question: What is the fewest number of moves with n a side?
    answer: "n² + 2n, from the hops and the slides. That is the same as n(n\u00a0+\u00a02), or (n\u00a0+\u00a01)²\u00a0−\u00a01."
    ask:
      - Two formulas look different and both work. Why?
      - Is fitting the table the same as being right?
    mistakes:
      - Giving a rule for the next row, and not for row n.
      - Mixing up n² and 2n, which agree when n is 2.
  unequal:
    title: Try unequal sides
    question:
      What if the sides differ? Find the fewest moves for {pieces, select, frogs {r frogs and b toads}
      checkers {r red checkers and b black checkers} other {r reds and b blues}}.
    answer: "rb + r + b: that is rb hops and r + b slides. With r and b both n, it is the last formula again."
    ask:
      - What happens if you keep one side fixed and change the other?
      - Should exchanging r and b change the count?
    mistakes:
      - Changing both sides at once, which hides the pattern.
      - Putting the average of the sides into the old formula.
  explain:
    title: Explain why
    question:
      "Why is the formula right? Follow one {pieces, select, frogs {animal} checkers {checker} other {counter}}: how far does it go,
      and whom does it meet?"
    answer:
      "{pieces, select, frogs {Each frog meets each toad} checkers {Each red checker meets each black checker}
      other {Each red meets each blue}} once, and each meeting is a hop. The rest of the distance is covered by slides."
    ask:
      - How many squares does each {pieces, select, frogs {animal} checkers {checker} other {counter}} travel?
      - Could {pieces, select, frogs {a frog pass a toad} checkers {a red checker pass a black one} other {a red pass a blue}} with no hop?
    mistakes:
      - Offering more rows of the table as a proof.
      - Forgetting the gap when counting the distance.
  triangles:
    title: Go further
    question: Some numbers of dots stack into a triangle. For which sizes is the number of moves one of them?
    answer:
      1, 3, 10, 22, 63, … a side. They go on for ever, in two chains that take turns. With n a side and k rows of dots,
      putting x = 2k + 1 and y = n + 1 turns the question into the equation below.
    ask:
      - How can you test a large number without drawing it?
      - Would a spreadsheet find the next one?
    mistakes:
      - Asking whether the size is triangular, when the question is about its moves.
      - Trusting a pattern after three terms.
  grids:
    title: Go further
    question:
      Now the {pieces, select, frogs {animals} checkers {checkers} other {counters}} move along rows and columns. Can you use
      what you know about a line?
    answer:
      "Solve the middle row, and each column when the gap first reaches it: four lines of 3 moves make 12. If
      {pieces, select, frogs {an animal may hop its own kind} checkers {a checker may hop its own colour}
      other {a counter may hop its own colour}}, 11 will do."
    ask:
      - How many lines would a 5 by 5 grid need?
      - What about a cube?
    mistakes:
      - Leaving a column unfinished.
      - Taking a method that works to be the shortest.
  soldiers:
    title: Go further
    question: This army has no end. How many columns past the line can a soldier get?
    answer: Four, and never five. Columns 1 to 4 take armies of 2, 4, 8 and 20.
    ask:
      - How many soldiers did each column use up?
      - Why might more soldiers not help?
    mistakes:
      - Expecting 16 after 2, 4 and 8.
      - Taking many failures for a proof.

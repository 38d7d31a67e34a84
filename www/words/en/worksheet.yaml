sizes: Sizes
sizesHelp: Up to six boards of up to 6 a side, such as 1, 2, 3 or 2x3. It prints on A4 or Letter.
key: Answer key
print: Print

title: Swapping Counters
name: Name
aim: "{pieces, select,
  frogs {Cut out the animals. Frogs face right and start on the left of the gap. Toads face left and start on the right.}
  checkers {Cut out the checkers. Red checkers face right and start on the left of the gap. Black checkers face left and start on the right.}
  other {Cut out the counters. Reds face right and start on the left of the gap. Blues face left and start on the right.}}
  Make them swap ends."
gap: gap
cutOut: "{pieces, select, frogs {Animals} checkers {Checkers} other {Counters}} to cut out"

record: Record your moves
recordHelp: "Write one move in each box: S for a slide, J for a hop. You will not need every box."
results: Your results
columns: [Board, Prediction, Fewest moves, Hops, Slides]
questions:
  pattern: What patterns can you see?
  equal: Find a formula for the fewest moves with n a side. Why does it work?
  unequal: Find a formula for the fewest moves with {pieces, select, frogs {r frogs and b toads}
    checkers {r red checkers and b black checkers} other {r reds and b blues}}. Why does it work?

solutions: One shortest solution for each board, with {pieces, select, frogs {a frog} checkers {a red checker} other {a red}} moving first
formula: "{pieces, select,
  frogs {With r frogs and b toads there are rb hops, as each frog meets each toad once, and r + b slides.}
  checkers {With r red checkers and b black checkers there are rb hops, as each red one meets each black one once, and r + b slides.}
  other {With r reds and b blues there are rb hops, as each red meets each blue once, and r + b slides.}}
  That is rb + r + b moves, or with n a side, n² + 2n = n(n + 2)."
problems:
  no_printing: Printing did not start. This page may not allow it in a frame, so try the worksheet in a tab of its own.

sheet: Sheet
sheets: { boards: Boards and records, chairs: Act it out, homework: Homework }
sizes: Sizes
sizesHelp: Up to six boards of up to 6 a side, such as 1, 2, 3 or 2x3. It prints on A4 or Letter.
key: Answer key
print: Print
noAddress: Pupils could not open this copy from home, so the sheet has no QR code yet. Give the address of a copy on the web.
address: The site’s address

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

chairs:
  title: Act it out
  setUp: "Put {chairs} chairs in a row. Seat {pieces, select,
    frogs {{red, plural, one {# frog} other {# frogs}} on the left and {blue, plural, one {# toad} other {# toads}}}
    checkers {{red} in red on the left and {blue} in black} other {{red} in red on the left and {blue} in blue}}
    on the right, as the class sees them. The empty chair is the gap."
  start: Start
  goal: Goal
  care: To hop, walk round. One pupil moves at a time, and everyone else counts.
  columns: [Try, A mark for each move, Swapped?]

homework:
  title: "Homework: swap ends"
  aim: "Use two kinds of coin or button, one for the {pieces, select,
    frogs {frogs on the left and one for the toads} checkers {red checkers on the left and one for the black checkers}
    other {reds on the left and one for the blues}} on the right. Make them swap ends in as few moves as you can."
  board: For a smaller board, use only the squares nearest the gap
  results: Predict each one, then play it. The last is only to predict
  scan: Or scan to play
  qr: QR code that opens these boards on a phone or tablet

solutions: One shortest solution for each board, with {pieces, select, frogs {a frog} checkers {a red checker} other {a red}} moving first. S is a slide, and J a hop.
formula: "{pieces, select,
  frogs {With r frogs and b toads there are rb hops, as each frog meets each toad once, and r + b slides.}
  checkers {With r red checkers and b black checkers there are rb hops, as each red one meets each black one once, and r + b slides.}
  other {With r reds and b blues there are rb hops, as each red meets each blue once, and r + b slides.}}
  That is rb + r + b moves, or with n a side, n² + 2n = n(n + 2)."
problems:
  no_printing: Printing did not start. This page may not allow it in a frame, so try the worksheet in a tab of its own.
  unknown_sheet: "Sheet: {text} is not a worksheet. Use {choices}."
  own_address: That address is this computer’s own, so nobody else can open it.

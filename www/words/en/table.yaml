# No example here may be the formula that pupils are looking for.
columns:
  prediction: Prediction
  moves: Fewest moves
  helped: With help
  formula: Formula
  difference: Difference
  second: Second difference
  hops: Hops
  slides: Slides
tables: { equal: Results with equal sides, unequal: Results with unequal sides }
sides:
  equal: Each side
  unequal: "{pieces, select, frogs {Frogs, toads} checkers {Red, black} other {Reds, blues}}"
sizeCell: "{isEven, select, true {{red}} other {{red}, {blue}}}"
cell: "{column}, {size}"
play: Play {size}
marks: { same: the same as yours, different: not the same as yours }
noValue: nothing
untold: unknown
onlyGuess: With {size}, {guess} is only a guess until you have played it.
disagrees: With {size}, you have won in {played} moves, but the table has {moves}. Is that right?

show: Show
sections:
  {
    predictions: Predictions,
    differences: Differences,
    split: Hops and slides,
    plot: Plot,
    formula: Formula,
  }

plotName: Plot
plot: "A plot of the table: moves against the number a side"
axes: { across: a side, up: moves }

formula: Your formula
test: Test
useN: "Write n for the number a side, as in 3n\u00a0+\u00a01."
useRAndB:
  Write r and b for the numbers of {pieces, select, frogs {frogs and toads} checkers {red and black checkers}
  other {reds and blues}}, as in 3r + b, or n for equal sides.
testing: Testing…
onlyEqual: That is only for equal sides. These boards need a formula with both r and b.
nothingToFit: Your table has no results to compare it with yet.
fits: It fits your table ({results, plural, one {# result} other {# results}}).
misfit: "It does not fit your table: with {size} it gives {value}, and you have {moves}."
fails:
  It is not always right. It first fails with {size}, where it {kind, select, number {gives {value}} other {divides by zero}}
  and the fewest is {fewest}.
asFarAs:
  "{counters, plural, =0 {It has a root or a number that could not be worked out exactly, so it is not judged.}
  other {It is right up to # a side, but could not be proved beyond.}}"
always: It is always right, for {unequal, select, true {any two sides} other {equal sides of any size}}.
lookAgain: So look at that result again.

add: Add
name: Name
yourName: Your name
csv: Save as CSV
saved: Saving {file}.
unnamed: It has no name on it.
copyCode: Copy a code
code: Your code
copied: Copied. Send this code to your teacher.
notCopied: Copy this code, and send it to your teacher.
qr: A QR code of your work
showTeacher: Show this to your teacher.
nothingYet: There is nothing to hand in yet.
tooMuchToScan: That is too much for a QR code. Save it, or copy a code.
clear: Clear all work
cleared: The table is cleared for the next pupil.
undoClear: Undo clear

problems:
  long_name: "Your name: it is too long. Use at most {most} characters."
  unknown_section: "Show: {text} is not a part of the table. Use {choices}."

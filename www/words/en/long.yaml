zoom: Zoom
wholeRow: The whole row
inView: "{span} of {size, plural, one {# square} other {# squares}}"
goTo: Go to move
picture: "Space-time picture: the standard solution from top to bottom. The
  {pieces, select, frogs {frogs and toads} other {colours}} mix in the middle and come out on opposite sides."
caption:
  "The whole solution, top to bottom: {everyMove, select, true {a row for each move} other {evenly spaced moves}}.
  {everySquare, select, true {The gap is white.} other {The gap is white, and the two colours blend where they alternate.}}
  Tap a row to go there."
strip: "Each position in turn, with R and B for the two sides and a dot for the gap: {positions}"
cube: "The cube as a solid. Layer by layer, with R and B for the two sides and a dot for the gap, it is {position}"
inline: "A row: {squares}"
weight:
  across: move
  up: weight
  label: At move {made}, the position weighs {weight}.

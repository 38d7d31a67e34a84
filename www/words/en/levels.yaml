# A pupil of eight reads these, so they are few and short.
stages: Stages
level: "Level {number}: {size}"
extension: Extra puzzle {number}
ticked: "{name}, done"
next: Next
slide: Slide
hop: Hop
stuck: Stuck!
rewind: Go back
examples:
  slide: You may slide into the gap.
  hop: You may hop over one into the gap.
  longHop: You may hop over two.
  longestHop: You may hop over three.
  ownKind: You may not hop over your own {pieces, select, frogs {kind} other {colour}}.
  back: You may not go backwards.
tasks:
  table: { name: Your table, question: Here are your moves. Can you see a pattern? }
  prediction: { name: Predict, question: How many moves will the bigger ones take? }
  formula: { name: Find a formula, question: Can you find a formula that always works? }
  handIn: { name: Hand in, question: "Add your name, and hand in your work." }

setUp: Set up
pupilsLink: Pupils’ link
until: Goes as far as
ends: { levels: The levels, table: The table, prediction: A prediction, formula: A formula }
boardsHelp: These come last, as extras. Type rows such as RR..BB, with R and B for the two sides, or paste a link from Explore, Draw.
unsolvable: "{board} cannot be solved under its rules."

problems:
  unknown_end: "Until: {text} is not a part of the activity. Use {choices}."
  many_boards: "Drawn boards: use at most {most}, with commas between them."

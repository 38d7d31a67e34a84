# A drawn board, its editor, and what search finds of it.
summary: A drawn board, {rules} rules
longHop: A hop may pass up to {hop}.
watching: A shortest solution.
watchingBest: The best solution found.
fromUsualStart: The solution, from the board’s own start and not from yours.
gapAt: Play is at {place}.
which: "{piece, select, frog {That frog} toad {That toad} other {It}} has a choice. Tap where it should go."
choices: "It can go to: {places}."
# For a goal of its own, which may be no swap.
reached:
  solvedAtStart: This starts at its goal.
  solved: "{helped, select, true {Done, with help.} other {Done!}}"
  solvedIn: Done in {moves, plural, one {# move} other {# moves}}{helped, select, true {, with help.} other {!}}
isFewest: That is the fewest possible.
canBeFewer: "It can be done in fewer: {length}."
mayBeFewer: No solution takes fewer than {lowerBound}.

searching: Searching
search: Find the fewest moves
fewest: "Fewest moves: <b>{length}</b>"
between: "Fewest moves: between <b>{lowerBound}</b> and <b>{length}</b>"
unsolvable: <b>The goal cannot be reached.</b> That is proved.

edit: Edit board
play: Play it
board: Board
start: Start
goal: Goal
side: What to change
hop: Longest hop
brush: What a tap puts on a square
exchange: Tap two squares of the goal to exchange them.
noSwap: The board is uneven and one side has more pieces, so there is no plain swap. Check the goal, and change it under Goal.
sheet: The drawing. Arrow keys choose a square, and Enter changes it.
contents: "{piece, select, gap {Gap} hole {Rub out} red {Red} blue {Blue} black {Black} frog {Frog} other {Toad}}"
noSquare: no square
square: Row {row}, column {column}, {contents}{isPicked, select, true {, chosen} other {}}

count: Count every position
census:
  reachable: Positions that can be reached
  winnable: Of those, still winnable
  stuck: Of those, with no move
  shortestSolutions: Shortest solutions

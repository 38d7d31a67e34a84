# A board at other lengths, and the hunt for its formula.
table: The fewest moves at each length
board: Board
# A line with unequal sides.
line: "{red} and {blue}"
moves: Fewest moves
differences: Differences
formulaHeading: Formula
noWay: impossible
none: No length of this board is small enough to solve here.
hunt: Can you find a formula for the fewest moves?
test: Test
guess: Guess
fits: It fits n = {first} to {last}.
misfit: It does not fit at n = {n}.
noGuess: No quadratic fits these rows.
fewRows: A guess needs {rows} rows, so that some are left over to check it.
ask: When is that a triangle?
close: Close the question

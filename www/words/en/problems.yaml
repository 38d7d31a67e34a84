# By their reasons. A problem that only one element can meet is under `problems` in its own file.
quoted: “{text}”
labels:
  red: "{pieces, select, frogs {Frogs} checkers {Red checkers} other {Red counters}}"
  blue: "{pieces, select, frogs {Toads} checkers {Black checkers} other {Blue counters}}"
  square: Square in the list of moves
  at: Move number
  board: Board
  goal: Goal
  position: Position
  hop: Longest hop
  zoom: Squares in view
  argument: Argument
  stage: Stage
  topic: Topic
  size: Size
  sizes: Sizes
  given: Given
  boards: Drawn boards
  prediction: Prediction
  tally: Tally
  newSize: Another size
  terms: Number of terms
  modulus: Modulus
  from: First term
  selected: Selected term
  step: Step
  stacked: Counters a side
  upto: Last size to try
  sides: Sides
  d: D
  rhs: N
  power: Power n
  target: Target column
  amount: Move at once
problems:
  no_wasm:
    WebAssembly could not start. The browser may be too old or have it turned off, or the page’s
    content security policy may lack 'wasm-unsafe-eval'.
  out_of_memory: There is not enough memory to finish this calculation. Free some and try again, or ask for something smaller.
  stopped: The calculation stopped before it finished ({cause}).
  worker_ended: The calculation stopped before it finished (its worker was ended).
  not_erased: The browser would not open its storage, so any work that is saved there has not been erased. Reload, and try again.
  failed_check: The digits failed their independent check, so no answer is given.

  subtraction: "{text}, which works out as {value},"
  use_range: Use a whole number from {min} to {max}.
  use_range_but_zero: Use a whole number from {min} to {max}, other than 0.
  use_huge_range: Use a whole number from {min} to 10^{zeros}.
  no_number: "{label}: nothing was entered. {advice}"
  not_a_number: "{label}: {value} is not a number. {advice}"
  stray_text: "{label}: {value} has stray text, {stray}. {advice}"
  not_whole: "{label}: {value} is not a whole number. {advice}"
  ambiguous: "{label}: {value} is ambiguous, as its separator could be a decimal point or mark thousands. {advice}"
  bad_grouping: "{label}: {value} has its digits grouped wrongly. {advice}"
  not_whole_or_bad_grouping: "{label}: {value} is not a whole number, or has its digits grouped wrongly. {advice}"
  zero: "{label}: {value} would make it no Pell equation. {advice}"
  too_small: "{label}: {value} is too small. {advice}"
  too_large: "{label}: {value} is too large. {advice}"
  too_long: "{label}: {value} is longer than {most} characters. {advice}"

  unknown_theme: "Theme: {text} is not a theme. Use {choices}."
  unknown_figure: "Figure: {text} is not one that this draws. Use {choices}."
  unknown_for: "For: nothing on this page has the id {text}."
  gameless_for: "For: {text} has no game that this can follow."
  circular_for: "For: {text} leads back round in a circle."
  bad_mark: "Mark: {text} is not here. Use numbers from {least} to {most}, with commas between."
  bad_arrow: "Arrows: {text} is not an arrow here. Write one such as 3-4, between squares from 1 to {most}."
  bad_progress: "Progress: {text} is not a number from 0 to 1."
  unusable: This figure cannot use the attribute {text}.
  usual_start_only: The standard solution is from the usual start, so leave out the position, or give moves from it.
  long_inline: A position in a sentence takes up to {most} squares.
  line_only: This figure is only for a line.
  unweighable: This figure is for a grid of up to {squares} squares, and a game of up to {moves} moves.
  cube_only: This figure is for a shape with three sides and up to {most} squares, such as 3x3x3.
  long_strip: A strip takes up to {moves} moves on {squares} squares.
  unknown_pieces: "Pieces: {text} is not a set. Use {choices}."
  unknown_part: "Hide: {text} is not a part. Use {choices}."
  unknown_rules: "Rules: {text} is not a rule set. Use {choices}."
  bad_speed: "Speed: {text} is not a number of moves a second from {least} to {most}."
  bad_at: "Move: {text} is not the number of a move in the solution."
  bad_camera: "Camera: {text} is not a zoom, or a zoom and a place. Use one such as 2 or 2,0,0."
  bad_range: "{label}: {text} is not a range. Use two numbers, as in 1-4, and list unequal sides one by one."
  size_count: "{label}: give from 1 to {most} of them, such as 1, 2, 3 or 1-3 for equal sides or 2x3 for unequal ones."

  bad_shape: "Shape: {text} is not whole numbers with x between them, as in 5x5."
  short_side: "Shape: {text} has a side that is too small. Use odd sides of 3 or more, as in 5x5."
  even_side: "Shape: {text} has an even side, so no middle square for the gap. Use odd sides, as in 5x5."
  large_shape: "Shape: {text} is too large. Use at most {sides} sides and {squares} squares."
  one_side: "Shape: a grid needs two sides or more, as in 5x5."

  no_drawing: "{label}: nothing was entered. Use R, B, a dot for a gap and x for no square, as in RR./.BB."
  unknown_in_row: "{label}: row {row} has {stray}, which is not a square. Use R, B, a dot for a gap and x for no square."
  ragged:
    "{label}: row {row} has {length, plural, one {# square} other {# squares}}, and row 1 has {columns}.
    Make the rows equal, with x for no square."
  large_drawing: "{label}: the drawing is too large. Use at most {most} squares, holes included."
  other_width: "{label}: row 1 has {length, plural, one {# square} other {# squares}}, and the board’s has {columns}. Give it the board’s shape."
  other_height: "{label}: it ends at row {rows}, and the board at row {wanted}. Give it the board’s shape."
  other_holes: "{label}: row {row} has other holes than the board, in column {column}. Put x just where the board has it."
  other_counters: "{label}: by row {row} it has other pieces than the board: {red} R and {blue} B in all. Use the board’s {reds} R and {blues} B."
  needs_goal: "Board: a half turn does not keep the holes in row {row}, at column {column}. Give it a goal."
  needs_board: A goal or a longer hop needs a drawn board, such as board="RR.BB".
  long_search: This board is too large to search. Its pieces have over {most} arrangements.
  none_found: No solution was found, and this board is too large to search. Any solution takes at least {least} moves.
  no_moves_to_save: There are no moves to save yet.

  position_help: Use R, B and one dot for the gap, as in RRR.BBB.
  no_position: "Position: nothing was entered. {help}"
  unknown_square: "Position: {text} has {stray}, which is not
    {pieces, select, frogs {an animal} checkers {a checker} other {a counter}} or the gap. {help}"
  no_gap: "Position: {text} has no gap. {help}"
  many_gaps: "Position: {text} has {gaps} gaps. {help}"
  missing_colour: "Position: {text} needs at least {pieces, select, frogs {one frog and one toad}
    checkers {one checker of each colour} other {one counter of each colour}}. {help}"
  long_position: "Position: {text} is too long. Use at most {most} {pieces, select,
    frogs {animals of each kind} checkers {checkers of each colour} other {counters of each colour}}."
  wrong_counts: "{pieces, select,
    frogs {Position: {text} has {red, plural, one {# frog} other {# frogs}} and {blue, plural, one {# toad} other {# toads}}.
    This puzzle needs {reds, plural, one {# frog} other {# frogs}} and {blues, plural, one {# toad} other {# toads}}.}
    checkers {Position: {text} has {red} red and {blue} black. This puzzle needs {reds} red and {blues} black.}
    other {Position: {text} has {red} red and {blue} blue. This puzzle needs {reds} red and {blues} blue.}}"

  long_move_list: "Moves: the list is too long. Use at most {most} moves."
  letters_on_grid: "Moves: on a grid, letters do not say which way to go. Use squares, as in 2.8.9."
  letters_on_drawing: "Moves: on a drawn board, letters do not say which way to go. Use squares, as in 2.5-4.1."
  needs_destination: "Moves: the list stops at square {from}, which has a choice there. Say where it goes, as in {from}-{to}."
  no_way: "Moves: the list stops at {from}-{to}, as that square cannot be reached from {from}."
  unknown_letter:
    "Moves: {text} has {stray}, which is not a move. Use S and J, as in SJSJJ or S1S2, or
    squares alone, as in 3.5.6."
  no_slide:
    "Moves: letters stand for forward moves, and no {pieces, select, frogs {animal} checkers {checker} other {counter}}
    can slide forwards at that point."
  no_hop:
    "Moves: letters stand for forward moves, and no {pieces, select, frogs {animal} checkers {checker} other {counter}}
    can hop forwards at that point."
  off_solution: "Moves: {word} needs a position on the standard solution, with that many moves of it left."
  illegal_move: "Moves: the list stops at a move from square {square}, which is not legal there. {why}"
  bad_address: "{text} is not a web address. Use one such as https://example.org/counters/."
  no_simd: Every digit of a long sum, and the solver for equations, need WebAssembly SIMD, which this browser or processor lacks. A sum’s ends, length and remainders do not.

  no_formula: "Formula: nothing was entered. Write one such as 3n + 1."
  long_formula: "Formula: it is too long. Use at most {most} characters."
  deep_formula: "Formula: it has too many brackets or powers inside one another. Write it more simply."
  unexpected_sign: "Formula: {sign} is not understood there. Use numbers, letters, brackets and + − × ÷ ^."
  unknown_variable: "Formula: {letter} does not stand for anything. Use n for equal sides, or r and b for any."
  mixed_variables: "Formula: it has n as well as r or b. Use n for equal sides, or r and b for any."
  loose_number: "Formula: a number comes straight after something else. Put ^ between for a power, or ×."
  raised_dot: "Formula: a raised dot between digits could be a point or a times sign. Use . or ×."
  ambiguous_x: "Formula: x could be the number a side or a times sign. Use n for the number, or * for times."
  ambiguous_comma: "Formula: a comma before three digits could be a decimal point or mark thousands. Use a dot, or leave it out."
  two_formulas: "Formula: both sides of = have arithmetic in them. Write only a name on one side, as in M = 3n + 1."
  unclosed_bracket: "Formula: a bracket is opened and not closed. Add a closing bracket."
  unfinished_formula: "Formula: it stops in the middle. Finish it with a number or a letter."
  only_n: "Formula: use just one letter, n, for the row of the table."

  no_equals: "Question: it has no = sign. Write one such as n(n + 4) = k(k + 1)/2."
  many_equals: "Question: it has more than one = sign. Use just one."
  empty_side: "Question: one side of the = sign is empty. Write a formula on each."
  not_two_letters: "Question: it needs two letters, and has {count}. Write one such as n(n + 4) = k(k + 1)/2."
  high_power: "Question: {letter} has a power above 2, so this is a cubic or worse. Use only squares."
  letter_product: "Question: it has a product of its two letters. Keep each letter in terms of its own."
  never_squared: "Question: {letter} is never squared, or its squares cancel. Each letter needs a square."
  no_polynomial: "Question: it divides by a letter or by 0, or has a power that is not a whole number. Use only sums, products and squares."
  large_question: "Question: its numbers are too large. The equation x² − Dy² = N that it becomes may have D up to 10^18 and N up to 10^12 in size."
  long_round: "Question: its terms grow too fast. The chains together may gain {most} digits in one step each. Try smaller numbers."
  late_pattern: "Question: its terms take too long to settle into a pattern. Try smaller numbers."
  long_answer:
    The unit and the seeds of this equation’s chains have at least {digits} digits, and an answer may have {most}.
    Try a smaller D, or an N with fewer factors.

  undrawable: "The picture could not be drawn. The page’s security policy may forbid data: images."
  long_animation: A strip or an animation takes up to {moves} moves on {squares} squares. Use fewer
    {pieces, select, frogs {animals} checkers {checkers} other {counters}}.
  long_film: An animation takes up to {most} moves.

# A game of counters, on a board or under a proof.
row: The row. Arrow keys choose a square, and Enter moves what is on it.
watching:
  standard: The standard solution.
  own: A replay.
  finish: The coach is finishing your game.
  trial: The moves that you pasted.
fromUsualStart: The standard solution, from the usual start and not from yours.
takeOver: Tap {pieces, select, frogs {an animal} checkers {a checker} other {a counter}} to take over from there.

square: Square {square}, {contents}
contents:
  "{piece, select, gap {gap} red {red} blue {blue} black {black} frog {frog} other {toad}}{move, select,
  slide {, can slide} hop {, can hop} other {}}"
marked: "{label}, marked"
place: square {square}
destination: "{square}"
moved: "{piece, select, red {Red} blue {Blue} black {Black} frog {A frog} other {A toad}}
  {hops, select, true {hops} other {slides}} from {from} to {to}."
gapAt: The gap is on {place}.
moveNumber: Move {made}.

stuck: "Stuck: no {pieces, select, frogs {animal} checkers {checker} other {counter}} can move. Go back and try another way."
stuckAtStart: No {pieces, select, frogs {animal} checkers {checker} other {counter}} can move from this start under these rules.
solvedAtStart: The {pieces, select, frogs {animals} checkers {checkers} other {counters}} start already swapped.
solved: "{helped, select, true {Swapped, with help.} other {Swapped!}}"
solvedIn: Swapped in {moves, plural, one {# move} other {# moves}}{helped, select, true {, with help.} other {!}}
fewest: That is the fewest possible.
notFewest: "It can be done in fewer: {minimum}."
summary: "{pieces, select,
  frogs {{red, plural, one {# frog} other {# frogs}}, {blue, plural, one {# toad} other {# toads}}}
  checkers {{red} red, {blue} black} other {{red} red, {blue} blue}}, {rules} rules"

# Why a piece cannot move. `board` is line, flat or layered.
problems:
  no_counter: That is the gap. Choose {pieces, select, frogs {an animal} checkers {a checker} other {a counter}} to move into it.
  too_far: "{isDrawn, select, true {That cannot reach a gap.} other {{board, select,
    line {That {pieces, select, frogs {animal} checkers {checker} other {counter}} is too far from the gap. It can slide
    one square or hop one {pieces, select, frogs {animal} checkers {checker} other {counter}}.}
    other {That {pieces, select, frogs {animal} checkers {checker} other {counter}} is not in line with the gap, or is over
    two squares from it.}}}}"
  backwards:
    "{piece, select, red {Red} blue {Blue} black {Black} frog {A frog} other {A toad}} only moves {isRed, select,
    true {{board, select, line {right} flat {right or down} other {right, down or to a later layer}}}
    other {{board, select, line {left} flat {left or up} other {left, up or to an earlier layer}}}} under the {rules} rules."
  own_colour:
    "{piece, select, red {Red cannot hop over red} blue {Blue cannot hop over blue} black {Black cannot hop over black}
    frog {A frog cannot hop over another frog} other {A toad cannot hop over another toad}} under the {rules} rules."

panel: Coach
close: Close the coach
idle: Your move.
another: Another hint
moreHelp: More help
thinking: Thinking

nudge:
  back: Something has to go backwards first.
  slide: Look for a slide.{isDrawn, select, true {} other { Keeping the {pieces, select, frogs {frogs and toads} other {colours}} alternating is usually right.}}
  ownColour: "{pieces, select, frogs {Look for an animal that can hop over its own kind.}
    checkers {Look for a checker that can hop over its own colour.} other {Look for a counter that can hop over its own colour.}}"
  hop:
    "Look for a hop: {pieces, select, frogs {a frog and a toad} checkers {a red checker and a black one}
    other {a red and a blue}} are ready to pass each other."
counter: Move the {piece, select, frog {frog} toad {toad} black {black checker} blue {blue counter}
  other {red {pieces, select, checkers {checker} other {counter}}}} on {from}.
move:
  "{hops, select, true {Hop} other {Slide}} {piece, select, red {red} blue {blue} black {black} frog {the frog} other {the toad}}
  from {from} to {to}."
more: Tell me more
playIt: Make the move
# `isHere` is false while the board shows an earlier position than the one that was judged.
left: "{isHere, select, true {With} other {After those moves, with}} best play,
  {moves, plural, one {# move is} other {# moves are}} left."
known: "{isHere, select, true {There} other {After those moves, there}} is a way to finish in
  {moves, plural, one {# move} other {# moves}}."
unproved: This is not proved best, so a shorter way may exist.
proving: Still looking for a proof, or a shorter way…
unknown: This board is too large to search, and the coach knows no way to finish from here.
leftRecipe: You left the recipe with move {number}.
rejoin: Go back to the recipe
provedLost: It is proved that there is no way to win from there.
nothingLeft: This is already the goal.

finish: Finish from here
finishing: From where you were, no way is shorter than this.
finishingSomehow: This is one way to finish.
tooLong: The only way known from here has too many moves to play.

review: Review my moves
noMoves: There are no moves to review yet.
solved: "This {hasGoal, select, true {reaches the goal} other {swaps the {pieces, select, frogs {frogs and toads} other {colours}}}}{moves, plural, =0 {} one { in # move} other { in # moves}}."
winnable: The game is not finished, and can still be won.
perfect: That is the fewest possible.
noWaste: No move so far has wasted time.
wasted: "{moves, plural, one {# move} other {# moves}} wasted time, adding {cost} to the game."
strayed: "{moves, plural, one {# move} other {# moves}} did not carry on along the standard solution."
partly: On a row this long, only moves from the standard solution are judged.
partlyJudged: On a board this large, only some moves can be judged.
choose: Choose a marked move to go back to just before it.
moveList: The moves, with those that wasted time marked
chip: "{from}→{to}"
others: and {moves} more

# `made` goes into the three after it. A `number` or `cost` of 0 is one that is not told.
made: "{piece, select, frog {a frog} toad {a toad} black {a black checker} blue {a blue}
  other {a red{pieces, select, checkers { checker} other {}}}} {hops, select, true {hopped} other {slid}} from {from} to {to}"
chipLabel: "{number, plural, =0 {} other {Move #: }}{made}{cost, plural, =0 {} one {, adding # move} other {, adding # moves}}"
fatal: "{number, plural, =0 {The game was lost when {made}.} other {Move # lost the game: {made}.}}"
lostBy: The game was lost by the time that {made}, if not before.
lostAtStart: This start cannot be won under these rules.
block: "{when, select, start {It has a block} now {That made a block}
  later {After that a block could not be avoided, and it came {delay, plural, one {# move} other {# moves}} later}
  other {Now a block cannot be avoided. The small row shows one, {delay, plural, one {# move} other {# moves}} later}}:
  two {piece, select, frog {frogs} toad {toads} black {black checkers} blue {blues}
  other {{pieces, select, checkers {red checkers} other {reds}}}} side by side on squares {first} and {second}, with the gap behind them."
blocked: "{pieces, select,
  frogs {Nothing hops two animals, so no {isRed, select, true {toad} other {frog}} can ever get past.}
  checkers {Nothing hops two checkers, so no {isRed, select, true {black} other {red}} checker can ever get past.}
  other {Nothing hops two counters, so no {isRed, select, true {blue} other {red}} can ever get past.}}"
rewind: Rewind to just before it
rewound: The dashed arrow is that move. Try another.

moves: Check a solution, as letters (SJSJJ) or squares (3.5.6)
squares: Check a solution, as squares (3.5.6), or with where a move goes (3-5)
replay: Replay
illegal: "{number, plural, =0 {The next move} other {Move #}}{square, plural, =0 {} other {, from square #,}} cannot be played."
keep: Keep these moves
# These follow `illegal`, so they do not begin with the name of a field.
problems:
  nothing_pasted: "Moves: nothing was entered. Use S for a slide and J for a hop, as in SJSJJ, or the squares moved from, as in 3.5.6."
  unreadable_paste: "Moves: {stray} is not a move. Use S for a slide and J for a hop, as in SJSJJ, or the squares moved from, as in 3.5.6."
  no_slide: Letters stand for forward moves, and no {pieces, select, frogs {animal} checkers {checker} other {counter}} can slide forwards at that point.
  no_hop: Letters stand for forward moves, and no {pieces, select, frogs {animal} checkers {checker} other {counter}} can hop forwards at that point.
  letters_on_grid: On a grid, letters do not say which way to go. Use squares, as in 2.8.9.
  long_move_list: The list is too long. Use at most {most} moves.
  off_solution: "{word} needs a position on the standard solution, with that many moves of it left."

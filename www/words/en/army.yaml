games: Game
gameNames: { soldiers: Conway’s soldiers, infinite: The infinite game }
board: The endless board. Arrow keys choose a square, and Enter picks it.
square:
  Column {x}, row {y}, {holds, select, nothing {empty} soldier {soldier} token {1 token} other {{tokens} tokens}}{note, select,
  picked {, picked} discard {, to be discarded} option {, can be chosen} other {}}

jump: Jump a soldier over another into an empty square, which removes the one that is jumped. How far past the line can you get?
chooseJump: Choose where it lands.
noJump: That soldier has no jump. It needs a neighbour to pass, with an empty square beyond.
pick: A token may step to a next square if you discard one beside it. Tap it, then the discard, then where it goes. How far can you get?
chooseDiscard: Choose a neighbour to discard, or the same square again to step right and discard from the left.
chooseStep: Choose where it steps.
noDiscard: That token has no neighbour to discard.
empty: There is nothing on that square.
watchingArmy: An army of {soldiers} sets out for column {column}.
watchingPlan: "The plan for column {column}: the columns feed the middle row, and then it advances."
replay: A replay. Make a move to take over from there.
reached: Column {column} is reached{helped, select, true {, with help.} other {!}}
outOfReach: Nothing reaches column {target}, as the weights show.
whyNot: Nothing reaches column {target}. No move adds weight, and the whole endless army weighs no more than one piece there.
moved: Moved to column {x}, row {y}.
tooLarge: This is drawn only for n up to 200.

farthest: Farthest column
settings: Target, weights and zoom
zoom: Zoom
centre: Centre
target: Target column
power: Power n
atOnce: Move at once
all: All
weights: Show the weights
pictureName: Board
plotName: Plot

whole: The army weighs {total}
collapse: The weights of the whole endless army, merged into one bar. It weighs {total}, and the target needs 1.
trade:
  # The first three stand beside bars, and have room for about nine letters.
  before: Before
  after: After
  wasted: wasted
  waiting: Make a move, to see what it does to the weights.
  label: The piece that lands has {percent}% of the weight of the two that were used.
place: column {x}, row {y}
needs:
  start: One token is needed in column {column}.
  owed: Working backwards, the next square owes {front}, and the one behind it owes {back}.
  paid: The army has paid all that a token in column {column} needs.
  key: { debt: Owed, paid: Paid by this square, fed: Paid from above and below }
total: Total weight {total}, and the target needs 1.
wasted: The last move wasted {weight}.
wastedNothing: The last move wasted nothing.
needsAll: The whole endless army weighs just 1, so reaching the target would take every one of them, and no game that ends can do that.
lostAtStart: No move adds weight, so the target is out of reach from the start.
lost: "{move, plural, =0 {A move} other {Move #}} wasted too much, and the target square is now out of reach."
whyWeights:
  A square <f>s</f> steps from the target weighs <f>φ<sup>−s</sup></f>, where φ is the golden ratio.
  As φ<sup>−1</sup> + φ<sup>−2</sup> = 1, a move straight at the target keeps the total, and any other loses some.

value: <f>F({n})</f> = <b>{reach}</b>
meaning: The <f>d</f>th column behind the line has stacks of <f>d<sup>n</sup></f> tokens, and <f>F(n)</f> is the farthest column that one can reach.
derivation: Why no farther?
steps:
  weigh:
    Aim at column <f>k</f>, and give a token <f>s</f> steps away the weight <f>φ<sup>−s</sup></f>, where φ is the golden ratio.
    No move raises the total.
  add: Adding up each column, the start weighs <f>φ<sup>4 − k</sup>A</f>, where
    <f>A = Σ d<sup>{isShort, select, true {{n}} other {n}}</sup>φ<sup>−d</sup></f>.
  bound: Here <f>A</f> is more than φ to the power {below}, and at most φ to the power {above}.
  conclude:
    A token on the target weighs 1, and some tokens are always left over. So the start must weigh more than 1,
    which it does just while <f>k</f> is at most {reach}.
humpAxis: weight
hump: The weight of each column behind the line. They make one hump, which is highest at column {peak}.
plot: F(n) against n, at {points, plural, one {# point} other {# points}}. It curves gently upwards, like n log n.

problems:
  unknown_game: "Game: {text} is not a game. Use {choices}."
  bad_square: "Mark: {text} is not a list of squares such as -1,0 0,2."
  bad_army_arrow: "Arrows: {text} is not a list of arrows such as -1,0-1,0 or -1,0R."
  not_a_jump: "Moves: {word} is not a move such as -1,0R."
  not_a_step: "Moves: {word} is not a move such as 0,0LR2."
  unplayable_batch: "Moves: {word} cannot be played. {why}"
  nothing_to_move: There are too few on that square to move.
  nothing_to_jump: There is no soldier there to jump over.
  nothing_to_discard: There are too few on that square to discard.
  occupied: A soldier must land on an empty square.
  past_the_edge: Moves must stay within {most} squares of the middle.

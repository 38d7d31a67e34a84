# Every element. The properties, the typings, links, Share and the docs' tables are all made from this.
#
#   attributes  each name, with what it means
#   figures     the values of `figure`
#   only        for an attribute that not every figure can use, those that can; the whole element is ""
#   isPlain     whether it is part of the page's own text, and so has none of the common attributes
#   isInternal  whether it is for the site alone
#   contains    the elements that it can open inside itself
#   pieces      its usual pieces, if they are not the counters
#   hasHistory  whether it keeps games or tabs beside its attributes

# These are on by being there, unless they say "false". Any other attribute takes a value.
switches:
  [solution, autoplay, loop, picture, pupil, projector, keyless, solver, weights, shortest, helped]

events: [swap-change, swap-move, swap-solved, swap-open, swap-sum, swap-ask, swap-clear]

# Every element that draws something has these.
common:
  theme: "`light` or `dark`. By default it matches the page, going by the colour of the page's text."
  hide: The parts to leave out, with commas or spaces between them, such as `minimum,solution`.
  loading: "`lazy` puts off loading until the element is within half a screen of view, or for ten seconds. Set it before adding the element."

elements:
  swap-board:
    figures: [board, inline, strip, picture, cube, weight]
    only: { arrows: ["", board] }
    contains: [swap-pell, swap-sums]
    hasHistory: true
    attributes:
      figure: &figure Draws one picture alone, with no controls.
      for: &for The `id` of a board or a proof whose game it follows. It takes that one's `pieces` too, and hides what that hides.
      red: Red counters, 1 to 1,000,000. The default is 3, or as many as `position` has.
      blue: Blue counters, in the same way.
      board: A drawn board, such as `RR./.BB`. It takes the place of `red`, `blue` and `shape`.
      goal: A drawn board's goal, with the same holes and counters. The default is the board given a half turn.
      hop: The most counters that one hop may pass on a drawn board, 1 to 3. The default is 1.
      rules: &rules "`free` (the default), `forward` or `strict`."
      position: Where play starts, such as `RBR.B`. The default is the reds, the gap, then the blues.
      moves: &moves The moves on the board, as squares (`3.5.6`) or letters (`SJS`), up to 100,000.
      at: &at How many moves are shown. The default is all of `moves`. With no `moves`, it counts along the solution.
      solution: &solution Shows the solution, as far as `at`. The My turn button goes back to `moves`.
      helped: &helped Marks `moves` as played with help.
      autoplay: &autoplay Plays `moves`, or else the solution, while it is in sight.
      loop: &loop Starts playing again at the end.
      speed: &speed Moves a second, 0.01 to 10¹². The default is 2, or enough to finish in 10 to 20 seconds.
      shape: A grid's sides, such as `5x5`. It takes the place of `red` and `blue`.
      shortest: Looks for a grid's best solution, on up to 729 squares, and shows it beside the recipe.
      zoom: The squares in view on a long row, from 5. The default is single counters, or the whole row in fast play.
      picture: Shows the whole solution as a picture, with a row for each move. A long row always has it.
      mark: Squares to highlight, such as `3,4` or `2-5`. A long row shows them only close up.
      arrows: Arrows between squares, such as `3-4,6-4`. They go when a reader moves.
      pieces: &pieces "`counters` (the default), `frogs` or `checkers`. Positions are still written with `R` and `B`."

  swap-proof:
    figures: [pattern, fold, blocks, distance, pairs, crossings, couples, brackets, graph, levels]
    only: { progress: [fold] }
    hasHistory: true
    attributes:
      figure: *figure
      for: *for
      red: Red counters, 1 to 12. The default is 3.
      blue: Blue counters, in the same way.
      rules: *rules
      argument: 1 for the pattern (the default), 2 for distance, 3 for hops, 4 for slides, 5 for search.
      moves: *moves
      at: *at
      solution: *solution
      helped: *helped
      speed: *speed
      progress: &progress How far a figure has got with its rearranging, from 0 to 1. The default is 1.
      pieces: *pieces

  swap-pell:
    figures: [plot, question, triangle, square, hyperbola, descent, check]
    only:
      mark: ["", plot, descent]
      progress: [triangle, square, hyperbola, descent]
      projector: [""]
      found: [triangle]
    contains: [swap-board, swap-sums]
    hasHistory: true
    attributes:
      figure: *figure
      question: &question A quadratic in one letter equal to a quadratic in another. The default is `n(n+2) = k(k+1)/2`.
      d: The D of a Pell equation x² − Dy² = N, in place of a question. The default is 8.
      rhs: Its N. The default is −7.
      solver: Shows x² − 8y² = −7 as an equation, and not as the default question.
      summed: Terms in the sum under a question's plot, 1 to 10¹⁰⁰. The default is 5.
      board: A drawn board whose fewest moves the question is about. A term then opens it at that length.
      hop: That board's longest hop.
      rules: That board's rules.
      step: Opens the story at this step, 1 to 5, unless `minimum` or `formula` is hidden.
      slide: The sentence within that step, from 1.
      projector: Fills the window with the story.
      n: The n whose dots are drawn, up to 70. The default is 6.
      found: The sizes found so far, such as `1,3`. With this, even if it is empty, `triangle` collects each n that leaves nothing over.
      upto: The last n that step 5 and `check` try, or that `found` collects, up to 10⁹. The default is 300,000.
      terms: Points plotted, 1 to 1,000. The default is 10, or three of each chain if that is more.
      scale: "`log`, `linear`, or `chains` for a row each. The default is `log`, or what suits the points."
      term: The term whose numbers are shown, from 0. The default is 2, or 7 in the story and `descent`. An equation's solutions count from 1, and start at the first with y > 0.
      mark: Terms to highlight, such as `3,4` or `2-5`.
      camera: The zoom, 1 to 65,536, or `zoom,across,up` with the lower left corner as fractions of the plot.
      progress: *progress

  swap-sums:
    figures: [sum, table, stack]
    only: { progress: [stack] }
    attributes:
      figure: *figure
      question: *question
      d: The D of x² − Dy² = N, whose values of y are then summed. The default is 8.
      rhs: Its N. The default is −7.
      terms: Terms summed, 1 to 10¹⁰⁰. The default is 5.
      modulus: Shows the sum's remainder on dividing by this, 1 to 10¹⁰⁰.
      from: The table's first term, 1 to 1,000,000. The default is 1.
      progress: *progress

  swap-army:
    figures: [board, weights, trade, collapse, needs, hump, reach]
    only: { mark: ["", board], arrows: ["", board], progress: [collapse, needs] }
    hasHistory: true
    attributes:
      figure: *figure
      for: The `id` of an army whose game it follows. It hides what that one hides.
      game: "`soldiers` or `infinite`. The default is `soldiers`, unless `n` is given."
      n: The power in the stacks of dⁿ, 0 to 10¹⁰⁰. The default is 1. There is a board up to 200.
      column: The target, up to the first column that cannot be reached. The default is 3, or F(n) in the infinite game.
      weights: Shows the weights and their total, unless `hints` is hidden.
      amount: The tokens that one move takes from a stack, or `all`. The default is 1.
      camera: The zoom, 1 to 5, or `zoom,x,y` with that square in the middle. By default it follows the last move.
      moves: The moves on the board, joined by dots or spaces, such as `-1,0R`.
      at: *at
      solution: *solution
      helped: *helped
      autoplay: *autoplay
      loop: *loop
      speed: *speed
      mark: Squares to highlight, with spaces between them, such as `-1,0 0,0`.
      arrows: Arrows, each from one square to another or as a move, such as `-1,0-1,0 0,-2U`.
      progress: *progress

  swap-table:
    figures: [plot, counts]
    contains: [swap-board]
    attributes:
      figure: *figure
      sizes: Its rows, up to 30, such as `1-4,10,3x4`. The default is 1 to 5, 10, and any with work on them.
      added: Further rows, where there is no `sizes`.
      given: Sizes whose fewest moves stand in until the pupil has a result.
      show: Any of `predictions`, `differences`, `split`, `plot` and `formula`. The default is `predictions,formula`.
      rules: *rules
      pieces: *pieces

  swap-lesson:
    contains: [swap-board, swap-table, swap-proof, swap-pell, swap-sums, swap-army]
    hasHistory: true
    attributes:
      stage: 1 (the default) to 10.
      topic: In the last stage, 1 for triangles (the default), 2 for grids, 3 for soldiers.
      size: Counters a side, among those that the stage offers. The default is its first.
      moves: The class's game, on the stage's board or army.
      at: How many of those moves are shown.
      helped: *helped
      pupil: Shows that stage alone, with no answer, notes or keys.
      projector: Fills the window.
      rules: &classRules "`free`, `forward` or `strict` (the default)."
      pieces: *pieces

  swap-levels:
    contains: [swap-board, swap-table]
    pieces: frogs
    attributes:
      sizes: Up to six levels of up to 10 a side, such as `1,2,3x4`. The default is `1,2,3,4`.
      boards: Up to four drawn boards, which come last. Any goal, hop and rules follow after colons, as in `RR..BB,.RRRBBB:2:free`.
      until: "The last part before handing in: `levels`, `table`, `prediction` or `formula` (the default)."
      stage: The stage in view, from 1. The default is the first with no tick.
      pupil: Keeps the work apart from the teacher's. On the site it also leaves out the menus and Set up.
      rules: *classRules
      pieces: "`counters`, `frogs` (the default) or `checkers`."

  swap-class:
    contains: [swap-board]
    hasHistory: true
    attributes:
      tab: "`hand-ins` (the default), `hands` or `chairs`."
      size: Counters a side, up to 10. The default is 4 for a show of hands, and 3 on chairs.
      tally: The show of hands, as `size:prediction:hands` with commas between.
      code: A pupil's code, which is added to the class and then removed. A pupil's QR code is a link with this.
      projector: Fills the window, and leaves out the pupils' rows until names are shown.
      rules: *classRules
      pieces: *pieces

  swap-worksheet:
    attributes:
      sheet: "`boards` (the default), `chairs` or `homework`."
      address: Where the site is hosted, for the homework's QR code. The default is the site's own, if others can open it.
      sizes: Up to six boards of up to 6 a side, such as `1,2,3x4`. The default is `1,2,3,4`, or `3` for chairs.
      keyless: Leaves out the answer key. Off the site it also leaves out the box that offers the key.
      rules: *classRules
      pieces: *pieces

  swap-value:
    isPlain: true
    attributes:
      for: The `id` of an element.
      of: The name of one of its values.

  swap-input:
    isPlain: true
    attributes:
      for: &targets The `id` of each figure that it sets, with spaces between them.
      of: The attribute that it sets. Several may be given, such as `red blue`.
      min: The least value. The default is 1, or 0 for `at` and `progress`.
      max: The greatest value. It may be left out for `progress`, and for a game's `at`.
      step: The distance between values. The default is 1, or 0.01 for `progress`.
      as: "`slider` draws a wide slider."
      loading: &lazy "`lazy` puts off loading until it is within half a screen of view."

  swap-steps:
    isPlain: true
    attributes:
      for: *targets
      step: The step that is shown, from 1.
      by: "`scroll` pins the figure, and takes the steps as they scroll by."
      loading: *lazy

  swap-slides:
    isInternal: true
    attributes:
      slide: The slide that is shown, from 1.
      projector: Fills the window.

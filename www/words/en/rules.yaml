# Each rule set of crate/puzzle/src/rules.rs. `word` stands before “rules” within a sentence. A line's
# `instruction`, a grid's `onGrid` and a worksheet's `printed` each follow a sentence that gives the aim.
free:
  name: Free
  word: free
  meaning: either way, over any {pieces, select, frogs {animal} checkers {checker} other {counter}}
  instruction: "{pieces, select,
    frogs {Tap an animal to slide it into the gap, or hop it over one animal.}
    checkers {Tap a checker to slide it into the gap, or hop it over one checker.}
    other {Tap a counter to slide it into the gap, or hop it over one counter.}}"
  onGrid: ""
  printed: A move is a slide into the gap from next door, or a hop into it over any one
    {pieces, select, frogs {animal} checkers {checker} other {counter}}. You may go either way.
forward:
  name: Forward
  word: forward
  meaning:
    "{pieces, select, frogs {frogs go right, toads go left} checkers {red goes right, black goes left}
    other {red goes right, blue goes left}}"
  instruction: "{pieces, select,
    frogs {Tap an animal to slide it into the gap, or hop it over one animal.}
    checkers {Tap a checker to slide it into the gap, or hop it over one checker.}
    other {Tap a counter to slide it into the gap, or hop it over one counter.}} No going back."
  onGrid: "{pieces, select, frogs {Frogs go} other {Red goes}}
    {isLayered, select, true {right, down or to a later layer} other {right or down}}, and
    {pieces, select, frogs {toads} checkers {black} other {blue}} the other way."
  printed:
    "A move is a slide into the gap from next door, or a hop into it over any one {pieces, select,
    frogs {animal. A frog only goes right, and a toad only goes left.}
    checkers {checker. A red checker only goes right, and a black checker only goes left.}
    other {counter. A red only goes right, and a blue only goes left.}}"
strict:
  name: Strict
  word: strict
  meaning: forward, never over its own {pieces, select, frogs {kind} other {colour}}
  instruction: "{pieces, select,
    frogs {Tap an animal to slide it into the gap, or hop it over the other kind.}
    checkers {Tap a checker to slide it into the gap, or hop it over the other colour.}
    other {Tap a counter to slide it into the gap, or hop it over the other colour.}} No going back."
  onGrid: "{pieces, select, frogs {Frogs go} other {Red goes}}
    {isLayered, select, true {right, down or to a later layer} other {right or down}} and {pieces, select,
    frogs {toads the other way, never over their own kind} checkers {black the other way, never over its own colour}
    other {blue the other way, never over its own colour}}."
  printed:
    "A move is a slide into the gap from next door, or a hop into it over one of the other {pieces, select,
    frogs {kind. A frog only goes right, and a toad only goes left.}
    checkers {colour. A red checker only goes right, and a black checker only goes left.}
    other {colour. A red only goes right, and a blue only goes left.}}"

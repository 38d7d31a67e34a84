# More of each rule set. A grid’s `onGrid` and a worksheet’s `printed` follow a sentence that gives the aim.
free:
  name: Free
  meaning: either way, over any {pieces, select, frogs {animal} checkers {checker} other {counter}}
  onGrid: ""
  printed: A move is a slide into the gap from next door, or a hop into it over any one
    {pieces, select, frogs {animal} checkers {checker} other {counter}}. You may go either way.
forward:
  name: Forward
  meaning:
    "{pieces, select, frogs {frogs go right, toads go left} checkers {red goes right, black goes left}
    other {red goes right, blue goes left}}"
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
  meaning: forward, never over its own {pieces, select, frogs {kind} other {colour}}
  onGrid: "{pieces, select, frogs {Frogs go} other {Red goes}}
    {isLayered, select, true {right, down or to a later layer} other {right or down}} and {pieces, select,
    frogs {toads the other way, never over their own kind} checkers {black the other way, never over its own colour}
    other {blue the other way, never over its own colour}}."
  printed:
    "A move is a slide into the gap from next door, or a hop into it over one of the other {pieces, select,
    frogs {kind. A frog only goes right, and a toad only goes left.}
    checkers {colour. A red checker only goes right, and a black checker only goes left.}
    other {colour. A red only goes right, and a blue only goes left.}}"

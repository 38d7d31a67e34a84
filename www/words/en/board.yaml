# Round a board that has its controls.
aim: "{pieces, select, frogs {Swap the frogs and toads.} other {Swap the colours.}}"
next: "{isEven, select, true {Try {red} a side} other {Try {red} and {blue}}}"

hops: Hops
slides: Slides
goal: Goal
goalLabel: "Goal: {pieces, select,
  frogs {{blue, plural, one {# toad} other {# toads}}, the gap, then {red, plural, one {# frog} other {# frogs}}}
  checkers {{blue} black, the gap, then {red} red} other {{blue} blue, the gap, then {red} red}}"
letters: { name: Letters, label: "Moves so far, S for a slide and J for a hop" }
runs: { name: Runs, label: "Moves so far, with each run of hops counted" }
notationKey: "Moves are listed here: S for a slide, J for a hop (a jump)."

hint: Hint
coach: Coach
settings: Settings

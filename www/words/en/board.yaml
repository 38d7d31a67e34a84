# Round a board that has its controls.
aim: "{hasGoal, select, true {Slide or hop to reach the goal.}
  other {{pieces, select, frogs {Slide or hop to swap the frogs and toads.} other {Slide or hop to swap the colours.}}}}"
next: "{isEven, select, true {Try {red} a side} other {Try {red} and {blue}}}"

hops: Hops
slides: Slides
goal: Goal
goalLabel: "Goal: {pieces, select,
  frogs {{blue, plural, one {# toad} other {# toads}}, the gap, then {red, plural, one {# frog} other {# frogs}}}
  checkers {{blue} black, the gap, then {red} red} other {{blue} blue, the gap, then {red} red}}"
drawnGoal: "Goal, with R and B for the two sides, a dot for a gap and x for no square: {goal}"
letters: Moves so far, S for a slide and J for a hop
lettersKey: S slide, J hop

hint: Hint
settings: Settings
family: This board at other lengths

undo: Undo
redo: Redo
reset: Reset
showMe: Show me
myTurn: My turn
otherGame: "{helped, select, true {Back to my game with help} other {Back to my own game}}"
stepBack: Step back
stepForward: Step forward
scrubber: Move shown
moveOf: Move {made} of {length}
percent: "{percent}%"
speed: Speed, in moves a second
speedOption: "{speed}/s"
moves: Moves

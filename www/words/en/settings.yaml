rules: Rules
pieces: Pieces
pieceSets: { counters: Counters, frogs: Frogs and toads, checkers: Checkers }
fewer: "{piece, select, red {One red} blue {One blue} black {One black} frog {One frog} other {One toad}} fewer"
more: "{piece, select, red {One red} blue {One blue} black {One black} frog {One frog} other {One toad}} more"
start: Start position
picture: Space-time picture of the solution
runs: "Moves so far, with each run of hops counted:"
speed: Moves a second

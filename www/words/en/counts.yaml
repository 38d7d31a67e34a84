size: "{isEven, select, true {{red} a side} other {{red} and {blue}}}"
given: moves
tell: Tell me
unplayed: not yet won
own: your best
matched: your best, the fewest
beatable: your best; {fewest} will do

# What `<swap-value>` says in place of a value.
unknown: "?"
noFigure: "[no figure has the id “{typed}”]"
noValue: "[a figure has no value “{typed}”]"

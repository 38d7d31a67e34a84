grid: The grid. Arrow keys choose a square, and Enter moves what is on it.
watching: "The recipe: one line at a time."
fromUsualStart: The recipe, from the usual start and not from yours.
square: Row {row}, column {column}{isLayered, select, true {, layer {layer}} other {}}, {contents}
place: row {row}, column {column}{isLayered, select, true {, layer {layer}} other {}}
layer: "{hasRoom, select, true {Layer {layer}} other {{layer}}}"
summary: "{shape}, {rules} rules"
shape: Shape
shapes: Shapes

wasRecipe: That is the recipe.
asRecipe: That is as many as the recipe takes.
beatsRecipe: That beats the recipe’s {recipe}.
recipeTakes: The recipe takes {recipe}.
isShortest: It is proved shortest.
canBeShorter: Search finds a way in {length}.

recipe: The recipe
recipeIn: "The recipe: {length, plural, one {#\u00a0move} other {#\u00a0moves}}"
line: "{finished} of {lines} lines done. This one: {made} of {length}"
shortest: "{shortest, select, true {Proved shortest} other {Best found}}: {length} moves"
shortestAt: Move {made} of {length}
shortestDone: "{saved, plural, =0 {{shortest, select, true {Done: the recipe cannot be beaten} other {Done, and no sooner}}} one {Done, # move sooner} other {Done, # moves sooner}}"
compare: Can the recipe be beaten?
found: Play the best beside the recipe
alone: Hide the best
searching: Searching
between: The fewest moves is between {lowerBound} and {length}. It is proved that no solution takes fewer than {lowerBound}.
unsearched: With over {most} squares this is not searched here, so the recipe may not be the shortest.

howLong: How long is the recipe?
eachLine: A line with <f>n</f> a side takes <f>n(n + 2)</f> moves.
lines: "{lines, plural, one {# line} other {# lines}} of {each}"
moreLines: "{first}, and {rest}"
sum: "{shape} is {lines} moves: {length} in all."
formulas:
  square: A square of side <f>2n + 1</f> takes <b><f>2n(n + 1)(n + 2)</f></b>. Here that is <b>2 × {a} × {b} × {c} = {length}</b>.
  rectangle:
    A rectangle of <f>2a + 1</f> rows and <f>2b + 1</f> columns takes <b><f>(2b + 1)a(a + 2) + b(b + 2)</f></b>.
    Here that is <b>{a} × {b} × {c} + {d} × {e} = {length}</b>.
  cube:
    A cube of side <f>2n + 1</f> in <f>d</f> dimensions takes <b><f>(n + 2)((2n + 1)<sup>d</sup> − 1)/2</f></b>.
    Here that is <b>{a} × ({b}<sup>{c}</sup> − 1)/2 = {length}</b>.
table: The recipe’s moves, by side and dimension
side: Side
dimensions: "{count, plural, =1 {Line} =2 {Square} =3 {Cube} other {#-D}}"

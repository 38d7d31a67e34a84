panel: Pictures to save
saveAs: Save {name} as {format}
working: Drawing… {percent}%
saved: “{file}” is ready. If no download began, this page does not allow them.
nothing: There is nothing to save yet.
board: Board
strip: Solution strip
animation: Animation
picture: Space-time picture
problems:
  undrawable: "The picture could not be drawn. The page’s security policy may forbid data: images."
  long_animation: A strip or an animation takes up to {moves} moves on {squares} squares. Use fewer
    {pieces, select, frogs {animals} checkers {checkers} other {counters}}.

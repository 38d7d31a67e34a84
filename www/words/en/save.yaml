panel: Pictures to save
saveAs: Save {name} as {format}
working: Drawing… {percent}%
saved: “{file}” is ready. If no download began, this page does not allow them.
nothing: There is nothing to save yet.
board: Board
figure: Figure
strip: Solution strip
animation: Animation
picture: Space-time picture

heading: Share
tools: Embed it, or hide answers
challenge:
  button: Challenge a friend
  message: "{moves, plural, =0 {I solved this.} one {I solved this in # move.} other {I solved this in # moves.}} Can you?"
  copied: Copied. Paste it to a friend
close: Close
hide: Hide
parts:
  count: Move count
  split: Hops and slides
  minimum: Fewest moves
  hints: Hints
  solution: Show me
  formula: Formulas
  controls: Settings
autoplay: { solution: Plays the solution by itself, moves: Replays these moves by itself }
pupil:
  lesson: "For pupils: this stage alone, with no answer"
  levels: "For pupils: no menus and no set-up"
noLock: This keeps answers off the screen. Anyone who edits the link can show them.
noWork: Results and predictions stay in this browser. Others start with an empty table.
theme: Theme
themes: { "": Automatic, light: Light, dark: Dark }
preview: Preview

figure: Figure
figures:
  "": Everything, with its controls
  board: The board alone
  inline: The position, for a sentence
  strip: Every position in a strip
  picture: The space-time picture
  cube: The cube as a solid
  weight: The weight, falling move by move
  pattern: The staircase of moves
  fold: The staircase, folding into a square
  blocks: The alternating blocks
  distance: How far each has gone
  pairs: The pairs that have passed
  crossings: The crossing number
  couples: The couples, on a board to play
  brackets: The pairs that hops can swap
  graph: The graph of positions
  levels: Positions at each distance
  plot: The plot alone
  question: The question, its plot and its sum
  triangle: The moves as a triangle
  square: Eight triangles in a square
  hyperbola: The curve, sliding along itself
  check: Trying every size
  descent: The steps back down a chain
  sum: The field and its answer
  table: The table of terms
  stack: The terms, end to end
  collapse: The weights, merging into one bar
  needs: What the target needs
  trade: The last move’s weights
  weights: The bar of weights
  counts: The fewest moves, in large figures
  hump: The weight of each column
  reach: The plot of F(n)
marks: Marks
markSquares: squares, such as 3, 4
markTerms: terms, such as 3, 4
caption: Caption
gif: Save as a GIF
drawing: Drawing… {percent}%

storyLink: Opens this story, with its first game as it is now.
forms: What to copy
outputs:
  link: { label: Link, purpose: Opens this view as it is now. }
  html:
    {
      label: HTML,
      purpose: "Paste it into any page that allows scripts. It needs no host, and fetches nothing.",
    }
  script:
    { label: Script, purpose: "Smaller than HTML, as it loads the rest from this site’s address." }
  iframe:
    label: Iframe
    purpose: For a site that strips scripts. It cannot see the page round it, so choose a theme.
qr: QR code of the link
fullScreen: Full screen
longQr: This link has {length} characters, and a QR code that cameras can read holds {most}. Share it with fewer moves.
tryHere: Try the link on this computer
size: It is {size} kB.
flawed: The preview shows a problem, which readers will see too.
writing: Writing…
copy: Copy
copied: Copied
selected: "Selected: press Ctrl+C"
frameTitles:
  play: "Swapping Counters: a puzzle of red and blue counters"
  why: "Swapping Counters: why no solution is shorter"
  pell: "Swapping Counters: the solutions of a Pell equation"
  draw: "Swapping Counters: the puzzle on a drawn board"
  grid: "Swapping Counters: the puzzle on a grid"
  army: "Swapping Counters: Conway’s soldiers and the infinite game"
  sums: "Swapping Counters: sums of terms"
  table: "Swapping Counters: a table of results"
  lesson: "Swapping Counters: a lesson"
  levels: "Swapping Counters: levels for pupils"
  class: "Swapping Counters: the class’s answers"
  worksheet: "Swapping Counters: worksheets"

places:
  localhost: This page is on localhost, so nobody else can open its links.
  file: This page was opened from a file, so nobody else can open its links.
  offline: This is the offline file, which has no script beside it for other pages to embed.
noTablets: A tablet would look for it on the tablet itself, and find nothing.
hosting: Put the site’s files on any web host, and give their address here.
address: Address where the files will be hosted
onlyHere: That address is this computer’s own, so nobody else can open it.
download: Download the files

heading: Share this figure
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
pupil: "For pupils: this stage alone, with no answer"
noLock: This keeps answers off the screen. Anyone who edits the link can show them.
noWork: Results and predictions stay in this browser. Others start with an empty table.
theme: Theme
themes: { "": Automatic, light: Light, dark: Dark }
preview: Preview

outputs:
  link: { label: Link, purpose: Opens this view as it is now., copy: Copy link }
  script:
    { label: Script, purpose: For a page or blog post that allows scripts., copy: Copy script }
  iframe:
    label: Iframe
    purpose: For a site that strips scripts. It cannot see the page round it, so choose a theme.
    copy: Copy iframe
copy: Copy
copied: Copied
selected: "Selected: press Ctrl+C"
frameTitles:
  play: "Swapping Counters: a puzzle of red and blue counters"
  why: "Swapping Counters: why no solution is shorter"
  pell: "Swapping Counters: the two Pell chains"
  grid: "Swapping Counters: the puzzle on a grid"
  army: "Swapping Counters: Conway’s soldiers and the infinite game"
  sums: "Swapping Counters: sums of terms"
  table: "Swapping Counters: a table of results"
  lesson: "Swapping Counters: a lesson"
  worksheet: "Swapping Counters: worksheets"

places:
  localhost: This page is on localhost, so nobody else can open its links.
  file: This page was opened from a file, so nobody else can open its links.
  offline: This is the offline file, which has no script beside it for other pages to embed.
hosting: Put the site’s files on any web host, and give their address here.
address: Address where the files will be hosted
addressExample: https://example.org/counters/
download: Download the files
problems:
  bad_address: "{text} is not a web address. Use one such as https://example.org/counters/."

# The keys of a presentation clicker, in the lesson and the class.
keys: Keys
closeKeys: Close
blanked: The screen is blank. Press any key.
nextKeys: "Page Down, →, ↓"
backKeys: "Page Up, ←, ↑"
back: Back
bySection: A whole section
shiftKeys: Shift with those
otherKeys:
  - [B or ., Blank the screen]
  - [F, "Projector mode, on or off"]
  - [Esc, Leave projector mode]
  - ["?", This list]
keyNote: Outside projector mode, ↑ and ↓ scroll the page.

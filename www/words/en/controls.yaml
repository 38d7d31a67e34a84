# Controls that several elements have, though not a plain board.
digits: "{count, plural, one {# digit} other {# digits}}"
cancel: Cancel
cancelled: Cancelled.
pages: Pages of the table
firstPage: First page
previousPage: Previous page
nextPage: Next page
lastPage: Last page
range: "{isOne, select, true {{first}} other {{first}–{last}}}"
size: "{isEven, select, true {{red} a side} other {{pieces, select,
  frogs {{red, plural, one {# frog} other {# frogs}} and {blue, plural, one {# toad} other {# toads}}}
  checkers {{red} red and {blue} black} other {{red} red and {blue} blue}}}}"
sizes: Number a side
eachSide: Each side
zoom: { in: Zoom in, out: Zoom out }
projector: Projector
leaveProjector: Leave projector mode
closeBoard: Close the board
# It follows an axis’s letter, and a raised power follows it.
axisInUnits: ", in units of 10"
whole:
  hasDigits: It has <span>{count}</span> digits.
  working: Working
  ready: All {digits} digits are checked, and ready to copy or save.
  copied: Copied {digits, plural, one {# digit} other {# digits}}.
  notCopied: This page may not use the clipboard. The digits are selected below, ready to copy.
  notCopiedOrShown: The clipboard refused the digits, and there are too many to show. Save them instead.
  saving: Saving {file}.
  copyInstead: If no file appears, copy from {box}.
spreadsheet: Save for a spreadsheet
withheld: This figure is hidden, as it would give an answer away.

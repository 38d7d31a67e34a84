tabs: With the class
tabNames: { hand-ins: Hand-ins, hands: Show of hands, chairs: Act it out }
reveal: Reveal the answer
conceal: Hide the answer
add: Add
clicker:
  next: "Next: the answer, then the next size, or the next move on the chairs"
  shift: The next tab, or the one before

tapMover: Tap each pupil’s {pieces, select, frogs {animal} checkers {checker} other {counter}} as they move.
stuck: Stuck! Nobody can move.
swapped: Swapped!
made: "{moves, plural, one {<b>#</b> move} other {<b>#</b> moves}}"

question: How many moves will {size} a side take?
answer: The fewest for {size} a side is {answer}.
howToTally: Add each prediction that you hear. Then tap its bar for each hand.
clearHands: Clear the hands
oneMore: One more hand for {value}.
oneFewer: One hand fewer for {value}
bar:
  "{count, plural, one {# pupil} other {# pupils}} {series, select, prediction {predicted {value}}
  helped {took {value} with help} typed {typed {value} without playing it} other {took {value}}}"
isAnswer: the fewest

drop: Scan each pupil’s QR code with this device’s camera, or drop their files or a saved class here. They stay in this browser.
files: Pupils’ files
addFiles: Add files
codes: Paste codes
fileNumber: File {number}
codeNumber: Code {number}, ending {end},
skipped: "{source} was skipped. {why}"
added: "{count, plural, one {# hand-in} other {# hand-ins}} added."
repeated: "{count, plural, one {# was} other {# were}} here already."
lastHandIn: The last hand-in is from {date}.
showResults: Show their results
fromAnotherLesson: "{count, plural, one {# new hand-in is} other {# new hand-ins are}} from another lesson. Is it the same class?"
startWithThem: Start a new class
joinThem: Add to this class
count: "{count, plural, one {# pupil has} other {# pupils have}} handed in"
sharedNames: "{count, plural, one {# name is} other {# names are}} there more than once. Each counts as a pupil."
renamedPupils: "{count, plural, one {# pupil has} other {# pupils have}} an earlier hand-in under another name. If a tablet was passed on, count it apart."
typed: Typed, not played
extras: Extras
extraWon: "{board} in {moves, plural, one {# move} other {# moves}}"
solvedBy: "{count, plural, one {# pupil} other {# pupils}} solved"
formulas: Formulas, with equal ones together
pupils: "{count, plural, one {# pupil} other {# pupils}}"
always: ✓ always right
fails: first fails with {size}
unproved: not proved either way
notAFormula: could not be read
showNames: Show names
hideNames: Hide names
register: Each pupil’s results
pupilColumn: Pupil
pupil: Pupil {pupil}
unnamed: No name
unnamedFile: No name ({file})
sameName: same name as another
renamed: had another name
earlierHandIns: "{count} earlier"
countApart: Count as another pupil
typedIn: "{moves} typed"
withHelp: "{moves} with help"
date: Date
remove: Remove {name}
workbook: Save as a workbook
newClass: New class
otherClasses: Other classes
bringBack: Undo remove ({count})

problems:
  unknown_tab: "Tab: {text} is not one of the class’s screens. Use {choices}."
  bad_vote: "Tally: {text} is not a size, a prediction and a count. Write it as 5:30:2."
  many_votes: "Tally: it holds at most {most} different predictions."
  many_files: That is {count} at once, and the most is {most}. None has been added.
  many_hand_ins: That would make {count} hand-ins, and the most is {most}. None has been added.
  many_sizes: That would make {count} different sizes in one class, and the most is {most}. None has been added.
  many_names: the file has more than {most} pupils.
  large_file: It is over {most} MB, and a class’s file is smaller than that.
  unreadable_file: The browser could not open it.
  # A file’s header is English in every language, so keep the words Fewest moves.
  not_results: It has no header with Fewest moves. Use the CSV file that a pupil’s table or a class saves.
  workbook: A workbook is only for reading. Use a CSV file.
  only_header: It has nothing under its header.
  not_unicode: Some of its letters are not in UTF-8. Save it again as CSV UTF-8.
  in_row: "Row {row}: {why}"
  loose_quote: a quotation mark is out of place, or not closed.
  column_twice: the column {text} is there twice.
  extra_cells: it has more cells than the header.
  changed_cell: "{heading}: {text} has been changed since it was saved. Put it back, or empty that column."
  size_twice: this size is there twice for one pupil.
  long_hand_in:
    "{part, select, name {The name has over {most} characters.} formula {The formula has over {most} characters.}
    extras {There are over {most} extras.} other {There are results for over {most} sizes.}}"
  no_codes: "Paste codes: there is no code in that. Each one starts with SC1."
  bad_code: It has been cut short, split or changed. Ask for it again.

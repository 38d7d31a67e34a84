tabs: With the class
tabNames: { hand-ins: Hand-ins, hands: Show of hands, chairs: Act it out }
reveal: Reveal the answer
conceal: Hide the answer
add: Add

tapMover: Tap each pupil’s {pieces, select, frogs {animal} checkers {checker} other {counter}} as they move.
stuck: Stuck! Nobody can move.
swapped: Swapped!
made: "{moves, plural, one {<b>#</b> move} other {<b>#</b> moves}}"

question: How many moves will {size} a side take?
answer: The fewest for {size} a side is {answer}.
howToTally: Add each prediction that you hear. Then tap its bar for each hand.
oneMore: One more hand for {value}.
oneFewer: One hand fewer for {value}
bar:
  "{count, plural, one {# pupil} other {# pupils}} {series, select, prediction {predicted {value}}
  helped {took {value} with help} other {took {value}}}"
isAnswer: the fewest

drop: Drop the pupils’ files here. They stay in this browser.
files: Pupils’ files
addFiles: Add files
codes: Paste codes
fileNumber: File {number}
codeNumber: Code {number}, ending {end},
skipped: "{source} was skipped. {why}"
added: "{count, plural, one {# hand-in} other {# hand-ins}} added."
count: "{count, plural, one {# hand-in} other {# hand-ins}}"
repeats: "{count, plural, one {# name has} other {# names have}} handed in more than once. Each counts until you remove it."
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
turn: hand-in {turn} of {turns}
withHelp: "{moves} with help"
note: Note
remove: Remove {name}
clear: Clear names and hand-ins
bringBack: "Undo: bring back {count, plural, one {# hand-in} other {# hand-ins}}"
troubles:
  blocked: This browser is blocking storage, so the hand-ins will be gone after a reload. Save them as CSV.
  full: This browser’s storage is full, so the latest hand-ins will be gone after a reload. Save them as CSV.
  setAside: Some saved hand-ins could not be read, and have been set aside in this browser. Add the files again.

problems:
  unknown_tab: "Tab: {text} is not one of the class’s screens. Use {choices}."
  bad_vote: "Tally: {text} is not a size, a prediction and a count. Write it as 5:30:2."
  many_votes: "Tally: it holds at most {most} different predictions."
  many_files: That is {count} at once, and the most is {most}. None has been added.
  many_hand_ins: That would make {count} hand-ins, and the most is {most}. None has been added.
  many_names: the file has more than {most} pupils.
  large_file: It is over 1 MB, and a pupil’s file is far smaller.
  unreadable_file: The browser could not open it. If it is a folder, add the files in it.
  # A file’s header is English in every language, so keep the words Fewest moves.
  not_results: It has no header with the two sides and Fewest moves. Use the CSV file that a pupil’s table saves.
  not_unicode: Some of its letters are not in UTF-8. Save it again as CSV UTF-8.
  in_row: "Row {row}: {why}"
  loose_quote: a quotation mark is out of place, or not closed.
  column_twice: the column {text} is there twice.
  extra_cells: it has more cells than the header.
  size_twice: this size is there twice for one pupil.
  long_hand_in:
    "{part, select, name {The name has over {most} characters.} formula {The formula has over {most} characters.}
    other {There are results for over {most} sizes.}}"
  no_codes: "Paste codes: there is no code in that. Each one starts with SC1."
  bad_code: It has been cut short, split or changed. Ask for it again.

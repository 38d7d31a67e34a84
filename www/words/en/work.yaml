# Whose work a browser holds. A pupil of eight reads the first seven.
carryOn: Carry on
afresh: Start afresh
newPupil: I am someone new
nextPupil: Next pupil
changePupil: Change pupil
forTeacher: For the teacher
childsTrouble:
  "{trouble, select, full {This device is too full to keep your work.} framed {This page may not keep your work.}
  other {This device will not let us keep your work.}} Hand it in before you close the page."
newClass: For another class
earlier: Earlier work

erase: Erase everything
eraseWarning:
  This erases every name and all work in this browser, for good. That is every table, every pupil’s turn and every class.
  It cannot be undone.
eraseForGood: Erase for good
erased: Every name and all work have been erased.

troubles:
  blocked: This browser is blocking storage, so work here will be gone after a reload. Save it as CSV before you leave.
  full: This browser’s storage is full, so new work may be gone after a reload. Save it as CSV before you leave.
  framed: This is a frame in another site’s page, where a browser may not keep work. Save it as CSV before you leave.
unreadable: Some saved work could not be read, and has been set aside.
saveUnreadable: Save a copy
dropUnreadable: Delete it

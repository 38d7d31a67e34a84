# What every element may have.
dismiss: Dismiss
# A pupil of eight reads this, above a problem that is worded for an adult.
tellTeacher: Something has gone wrong. Show this to your teacher.
retry: Try again
loading: Loading…
play: Play
pause: Pause
again: Start again
save: Save a picture
# This can stop the other problems’ words from loading.
problems:
  missing_part: Could not load {address}. {cause, select,
    merged {This page has merged or moved embed.js, which needs its other files.}
    untrusted {The page’s trusted-types policy must allow swapping-counters.}
    other {Check the connection. If the site has been updated, reload the page.}}

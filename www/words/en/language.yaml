# The language’s name for itself, as the switch shows it.
name: English
# Not a word: ltr for a language that is written from left to right, or rtl.
direction: ltr

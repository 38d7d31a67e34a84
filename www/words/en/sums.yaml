question: Question
count: Number of terms
submit: Sum
examples: Try
sumOfOne: The sum of the first term is
sumOf: The sum of the first <span>{count}</span> terms is
termIs: Term <span>{index}</span> itself is
endsOnly: These ends and that length are exact. Up to {most} digits, you can have them all.
earlier: "Still showing the last answer:"
remainders: Remainders
moreTerms: More terms, and CSV
modulus: Remainder modulo
modulusExample: such as 7, or 10^9 + 7
remainder: is <b><remainder>{remainder}</remainder></b>
spokenSum: The sum to term {count} is {sum}.
spokenLength: The sum to term {count} has {digits} digits.
spokenRemainder: The remainder is {remainder}.
sum:
  {
    fetch: Work out every digit,
    copy: Copy,
    save: Save,
    showAll: All digits,
    allDigits: Every digit of the sum,
  }
term:
  {
    fetch: Work out the whole term,
    copy: Copy term,
    save: Save term,
    showAll: Whole term,
    allDigits: Every digit of the term,
  }
table: The terms and their running sums
index: Term
counters: Counters a side, <f>n</f>
value: Value
runningSum: Sum so far
startAt: Start at term
listEnds: The table stops at term {last}.
saveTable: Save {range} as CSV
writing: Writing
savingTable:
  Saving {file}. {isPlain, select, true {It is for programs, as a spreadsheet would round numbers of over 15 digits.}
  other {Numbers of over 15 digits are text in it, so that none is rounded.}}
stack: "Each chain’s terms, laid end to end. {count, plural, one {The first is} other {The first # add up to}} {sum}."
problems:
  long_stack:
    "{most, plural, =0 {This question’s chains are too many, or its terms too large, to draw.}
    other {Only the first # of these terms can be drawn.}}"
  few_terms: "{count, plural, =0 {This question has no terms, so there is nothing to add up.}
    other {Number of terms: the terms of this question end, and there are only #.}}"
  rounding: A product lost too much to rounding to be trusted, so no answer is given.

# A pupil of eight reads these refusals. No example may be the formula that they are looking for.
number: "{label}: {value} is not a counting number. Use only digits, like 12."
tooLarge: "{label}: that number is too big. Try a smaller one."
formula:
  no_formula: The box is empty. Try something like 3n + 1.
  long_formula: That is too long. Try a shorter one.
  deep_formula: That has too many brackets. Try a simpler one.
  unexpected_sign: "{sign} does not fit there. Use numbers, n and + − × ÷."
  unknown_variable: What is {letter}? Use the letter n for how many are on each side.
  mixed_variables: Use only n, or only r and b. They do not mix.
  loose_number: A sign is missing before a number. Did you mean ×?
  raised_dot: Does that dot mean times? Then use ×.
  ambiguous_x: Is x a letter, or times? Use n for the letter, and * for times.
  ambiguous_comma: Try that number without the comma.
  two_formulas: Try it without the = sign. Write only one side.
  unclosed_bracket: A bracket is still open. Close it with ).
  unfinished_formula: It stops in the middle. What comes next?

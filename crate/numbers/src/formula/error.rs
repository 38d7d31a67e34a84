//! A formula's refusals. No example here may be the answer.

swap_input::messages! {
    no_formula() = "Formula: nothing was entered. Write one such as 3n + 1.";
    long_formula(most: i64) = "Formula: it is too long. Use at most {most} characters.";
    deep_formula() = "Formula: it has too many brackets or powers inside one another. Write it more simply.";
    unexpected_sign(sign: &str) = "Formula: {sign} is not understood there. Use numbers, letters, brackets and + − × ÷ ^.";
    unknown_variable(letter: char) = "Formula: {letter} does not stand for anything. Use n for equal sides, or r and b for any.";
    mixed_variables() = "Formula: it has n as well as r or b. Use n for equal sides, or r and b for any.";
    loose_number() = "Formula: a number comes straight after something else. Put ^ between for a power, or ×.";
    raised_dot() = "Formula: a raised dot between digits could be a point or a times sign. Use . or ×.";
    ambiguous_x() = "Formula: x could be the number a side or a times sign. Use n for the number, or * for times.";
    ambiguous_comma() = "Formula: a comma before three digits could be a decimal point or mark thousands. Use a dot, or leave it out.";
    two_formulas() = "Formula: both sides of = have arithmetic in them. Write only a name on one side, as in M = 3n + 1.";
    no_equals() = "Question: it has no = sign. Write one such as n(n + 4) = k(k + 1)/2.";
    many_equals() = "Question: it has more than one = sign. Use just one.";
    empty_side() = "Question: one side of the = sign is empty. Write a formula on each.";
    not_two_letters(count: i64) = "Question: it needs two letters, and has {count}. Write one such as n(n + 4) = k(k + 1)/2.";
    high_power(letter: char) = "Question: {letter} has a power above 2, so this is a cubic or worse. Use only squares.";
    letter_product() = "Question: it has a product of its two letters. Keep each letter in terms of its own.";
    never_squared(letter: char) = "Question: {letter} is never squared, or its squares cancel. Each letter needs a square.";
    no_polynomial() = "Question: it divides by a letter or by 0, or has a power that is not a whole number. Use only sums, products and squares.";
    unclosed_bracket() = "Formula: a bracket is opened and not closed. Add a closing bracket.";
    unfinished_formula() = "Formula: it stops in the middle. Finish it with a number or a letter.";
}

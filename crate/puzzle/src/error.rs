//! This crate's refusals.

use swap_input::Message;

swap_input::messages! {
    unknown_method(text: &str) = "Method: {text} is not a method. Use search or recipe.";
    bad_shape(text: &str) = "Shape: {text} is not whole numbers with x between them, as in 5x5.";
    short_side(text: &str) = "Shape: {text} has a side that is too small. Use odd sides of 3 or more, as in 5x5.";
    even_side(text: &str) =
        "Shape: {text} has an even side, so no middle square for the gap. Use odd sides, as in 5x5.";
    large_shape(text: &str, sides: i64, squares: i64) =
        "Shape: {text} is too large. Use at most {sides} sides and {squares} squares.";

    position_help() = "Use R, B and one dot for the gap, as in RRR.BBB.";
    no_position(help: Message) = "Position: nothing was entered. {help}";
    unknown_square(text: &str, stray: char, help: Message) =
        "Position: {text} has {stray}, which is not a counter or the gap. {help}";
    no_gap(text: &str, help: Message) = "Position: {text} has no gap. {help}";
    many_gaps(text: &str, gaps: i64, help: Message) = "Position: {text} has {gaps} gaps. {help}";
    missing_colour(text: &str, help: Message) =
        "Position: {text} needs at least one counter of each colour. {help}";
    long_position(text: &str, most: i64) =
        "Position: {text} is too long. Use at most {most} counters of each colour.";
    wrong_counts(text: &str, red: i64, blue: i64, reds: i64, blues: i64) =
        "Position: {text} has {red} red and {blue} blue. This puzzle needs {reds} red and {blues} blue.";

    // Only the page reads lists of moves, and its catalogue has the full words.
    letters_on_grid() = "Moves: a grid takes no letters.";
    unknown_letter(text: &str, stray: char) = "Moves: {text} has {stray}.";
    no_slide() = "Moves: no slide.";
    no_hop() = "Moves: no hop.";
    off_solution(word: &str) = "Moves: {word} is off the solution.";

    long_solution(moves: i64, most: i64) = "A solution of {moves} moves is too long to list; the limit is \
        {most}. Use fewer counters, or ask for the position at a move.";
    long_search(squares: i64, most: i64) =
        "A board of {squares} squares is too large to search; the limit is {most}. Use fewer counters.";
}

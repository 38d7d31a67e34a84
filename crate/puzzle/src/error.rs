//! This crate's refusals.

use swap_input::{Label, Message};

swap_input::messages! {
    unknown_method(text: &str) = "Method: {text} is not a method. Use search, best or recipe.";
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

    no_drawing(label: Label) =
        "{label}: nothing was entered. Use R, B, a dot for a gap and x for no square, as in RR./.BB.";
    unknown_in_row(label: Label, row: i64, stray: char) =
        "{label}: row {row} has {stray}, which is not a square. Use R, B, a dot for a gap and x for no square.";
    ragged(label: Label, row: i64, length: i64, columns: i64) =
        "{label}: row {row} has a length of {length}, and row 1 of {columns}. Make the rows equal, with x for no square.";
    large_drawing(label: Label, most: i64) = "{label}: the drawing is too large. Use at most {most} squares, holes included.";
    other_width(label: Label, length: i64, columns: i64) =
        "{label}: row 1 has a length of {length}, and the board’s rows of {columns}. Give it the board’s shape.";
    other_height(label: Label, rows: i64, wanted: i64) =
        "{label}: it ends at row {rows}, and the board at row {wanted}. Give it the board’s shape.";
    other_holes(label: Label, row: i64, column: i64) =
        "{label}: row {row} has other holes than the board, in column {column}. Put x just where the board has it.";
    other_counters(label: Label, row: i64, red: i64, blue: i64, reds: i64, blues: i64) =
        "{label}: by row {row} it has other counters than the board: {red} red and {blue} blue in all. \
        Use the board’s {reds} red and {blues} blue.";
    needs_goal(row: i64, column: i64) =
        "Board: a half turn does not keep the holes in row {row}, at column {column}. Give it a goal.";

    // Only the page reads lists of moves, and its catalogue has the full words.
    letters_on_grid() = "Moves: a grid takes no letters.";
    unknown_letter(text: &str, stray: char) = "Moves: {text} has {stray}.";
    letters_on_drawing() = "Moves: a drawn board takes no letters.";
    needs_destination(from: i64, to: i64) = "Moves: {from} has a choice, such as {to}.";
    no_way(from: i64, to: i64) = "Moves: {from} cannot go to {to}.";
    no_slide() = "Moves: no slide.";
    no_hop() = "Moves: no hop.";
    off_solution(word: &str) = "Moves: {word} is off the solution.";

    long_solution(moves: i64, most: i64) = "A solution of {moves} moves is too long to list; the limit is \
        {most}. Use fewer counters, or ask for the position at a move.";
    long_search(most: i64) = "This board is too large to search: its counters have over {most} arrangements. \
        Use fewer counters, or solve it by the method best.";
    no_recipe() = "Method: a drawn board has no recipe. Use search or best.";
    unsolvable() = "The goal cannot be reached from the start under these rules. That is proved.";
    none_found(least: i64) = "No solution was found, and this board is too large to search. \
        Any solution takes at least {least} moves. Use fewer counters.";
}

//! Each reader on text of every kind.

#[path = "../../properties.rs"]
mod properties;
mod support;

use properties::{any_text, assert_explains, jumble};
use proptest::{prelude::*, sample::select};
use swap_input::Code;
use swap_puzzle::{
    Board, Colour, Puzzle, Rules, Shape, Timeline,
    coach::{Coach, Method},
    read_position, search,
};

const SQUARES: &str = "R|B|r|b|RB|RRR|BBB|R.B|.|_|-|/| |\n|\u{FEFF}|\u{2003}";
const SIDES: &str = "3|5|3x|5×|x|X|*|,| |9999|1,001|4|0|-|^|e|(|)|²|５";
const NAMES: &str =
    "free|forward|STRICT|search|Recipe| |\t|\u{A0}|ſ|İ|3x3 4 |7 3 |-|9223372036854775808";
const LISTED: &str = "1.|2.|3.|4.|5.|6.|7,|8 |~1.|~2.|~7.|~0.|~|0|1|9|.|-|^|e|(|²|٤";
const LETTERS: &str = "S|S|J|J|s|h|SJ|SJJ|1|2|0|99999|.|, |~";

fn check_position(text: &str) {
    let marks = text.chars().filter(|mark| !mark.is_whitespace() && !"/\u{FEFF}".contains(*mark));
    let plain = marks.collect::<String>().to_ascii_uppercase().replace(['_', '-'], ".");
    let [red, blue, gaps] = ['R', 'B', '.'].map(|mark| plain.matches(mark).count());
    let is_position = red > 0 && blue > 0 && gaps == 1 && plain.len() == red + blue + 1;
    match read_position(text) {
        Ok(board) => {
            assert!(is_position && board.to_string() == plain);
            assert_eq!([Colour::Red, Colour::Blue].map(|c| board.count(c) as usize), [red, blue]);
        }
        Err(refusal) => {
            assert!(!is_position);
            assert_explains(&refusal.to_string(), "Position: ");
        }
    }
}

fn check_shape(text: &str) {
    match text.parse::<Shape>() {
        Ok(shape) => {
            assert!(shape.sides().iter().all(|side| side % 2 == 1 && *side >= 3));
            assert!((1..=6).contains(&shape.sides().len()) && shape.size() <= 10_000);
            assert_eq!(shape.to_string().parse(), Ok(shape));
            let puzzle = Puzzle::grid(shape, Rules::Strict);
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
        }
        Err(refusal) => assert_explains(&refusal.to_string(), "Shape: "),
    }
}

fn check_names(text: &str) {
    let plain = text.trim().to_ascii_lowercase();
    match text.parse::<Rules>() {
        Ok(rules) => assert_eq!(rules.name(), plain),
        Err(refusal) => assert_explains(&refusal.to_string(), "Rules: "),
    }
    match text.parse::<Method>() {
        Ok(method) => assert_eq!(format!("{method:?}").to_ascii_lowercase(), plain),
        Err(refusal) => assert_explains(&refusal.to_string(), "Method: "),
    }
    match text.parse::<Puzzle>() {
        Ok(puzzle) => assert_eq!(puzzle.to_string().parse(), Ok(puzzle)),
        Err(refusal) => assert_explains(&refusal.to_string(), ""),
    }
}

/// Whatever was played is legal, keeps its counters, survives a link, and can be judged.
fn check_moves(start: Board, rules: Rules, text: &str) {
    let mut game = Timeline::starting_at(start.clone(), rules);
    match game.replay(text) {
        Ok(illegal) => assert!(illegal.is_none_or(|from| game.board().judge(from, rules).is_err())),
        Err(refusal) => assert_explains(&refusal.to_string(), ""),
    }
    assert_eq!(Puzzle::of(game.board(), rules), Puzzle::of(&start, rules));
    assert_eq!(game.cursor(), game.length());

    let mut copy = Timeline::starting_at(start.clone(), rules);
    assert_eq!(copy.replay(&game.written(game.length())), Ok(None));
    assert_eq!((copy.board(), copy.slides()), (game.board(), game.slides()));
    if game.length() > 500 || start.size() > 200 {
        return;
    }
    let mut position = start.to_string();
    for (next, made) in game.moves().zip(0..) {
        assert_eq!(game.board_after(made).judge(next.from, rules), Ok(next));
        assert!(
            start.shape().sides().len() > 1
                || support::legal(&position, rules).contains(&next.from)
        );
        position = support::after(&position, next.from);
    }
    assert_eq!(game.board().to_string(), position);
    // Other boards take too long to search thousands of times.
    let is_long_line = game.puzzle().is_line() && search::check_searchable(&start).is_err();
    if start.size() < 12 || is_long_line && rules == Rules::Strict {
        let review = Coach::default().review(&game, &|_| {});
        assert!(review.fatal.is_none_or(|fatal| fatal.number <= game.length()));
    }
}

fn starts() -> impl Strategy<Value = Board> {
    let side = || prop_oneof![6 => 1..5u32, 1 => Just(50), 1 => Just(1_000_000)];
    let line =
        (side(), side()).prop_map(|(red, blue)| Puzzle::line(red, blue, Rules::Free).unwrap());
    let grid = select(&["3x3", "3x5", "3x3x3", "11x11"][..]);
    let grid = grid.prop_map(|shape| Puzzle::grid(shape.parse().unwrap(), Rules::Free));
    let part = || "(R|B|RB){0,9}";
    let drawn = (part(), part()).prop_map(|(left, right)| format!("{left}R.{right}B"));
    prop_oneof![
        3 => line.prop_map(Puzzle::start),
        1 => grid.prop_map(Puzzle::start),
        2 => drawn.prop_map(|text| read_position(&text).unwrap()),
    ]
}

proptest! {
    #![proptest_config(properties::seeded(2_000))]

    #[test]
    fn any_drawing_is_refused_in_words_or_survives_a_link(
        board in any_text(SQUARES, 2_000),
        goal in proptest::option::of("[RB.x/]{0,4}"),
        moves in any_text(LISTED, 200),
    ) {
        match Puzzle::drawn(&board, goal.as_deref(), 2, Rules::Free) {
            Ok(puzzle) => {
                let [mut game, mut copy] = [puzzle, puzzle.to_string().parse().unwrap()].map(Timeline::new);
                let _ = game.replay(&moves);
                assert_eq!(copy.replay(&game.written(game.length())), Ok(None));
                assert_eq!((copy.puzzle(), copy.board()), (puzzle, game.board()));
            }
            Err(refusal) => assert_explains(&refusal.to_string(), ""),
        }
    }

    #[test]
    fn any_text_is_a_position_just_when_it_should_be(text in any_text(SQUARES, 2_000)) {
        check_position(&text);
    }

    #[test]
    fn any_shape_that_is_read_is_within_the_limits(text in any_text(SIDES, 1_100)) {
        check_shape(&text);
    }

    #[test]
    fn any_name_that_is_read_is_written_the_same(text in jumble(NAMES, 3)) {
        check_names(&text);
    }

    #[test]
    fn any_squares_play_a_legal_game(
        start in starts(), rules in select(&Rules::ALL[..]), text in any_text(LISTED, 1_100),
    ) {
        check_moves(start, rules, &text);
    }

    #[test]
    fn any_letters_play_a_legal_game(
        start in starts(), rules in select(&Rules::ALL[..]), text in any_text(LETTERS, 300),
    ) {
        // Letters for the longest lists are slow, and have their own test.
        prop_assume!(start.size() < 1_000 || !text.contains(|mark: char| mark.is_ascii_digit()));
        check_moves(start, rules, &text);
    }
}

#[test]
fn each_limit_is_met_and_then_refused() {
    let position = |red: usize| read_position(&format!("{}.B", "R".repeat(red)));
    assert_eq!(position(1_000_001).unwrap_err().code, Code::TooLarge);
    let start = position(1_000_000).unwrap();
    for (most, last) in
        [("S".repeat(100_000), "S"), ("S99999".into(), "J"), ("~1.".repeat(100_000), "1")]
    {
        let mut game = Timeline::starting_at(start.clone(), Rules::Forward);
        assert_eq!(game.replay(&format!("{most}{last}")).unwrap_err().code, Code::TooLarge);
        assert_eq!((game.replay(&most), game.length()), (Ok(None), 100_000));
    }
    assert_eq!(
        "-9223372036854775808 1 free".parse::<Puzzle>().unwrap_err().code,
        Code::InvalidInput
    );
}

//! Shapes, the recipe, and search on grids.

mod support;

use serde_json::Value;
use support::origins;
use swap_input::Code;
use swap_puzzle::{
    MoveKind, Outcome, Puzzle, Rules, Shape, Timeline,
    coach::{Coach, Method},
    recipe_parts,
    search::Census,
};

fn cases(kind: &str) -> Vec<Value> {
    let data: Value = serde_json::from_str(include_str!("../../../tests/data/grid.json")).unwrap();
    data[kind].as_array().unwrap().clone()
}

fn puzzle_of(case: &Value) -> Puzzle {
    let shape = case["shape"].to_string().trim_matches(['[', ']']).parse().unwrap();
    Puzzle::grid(shape, case["rules"].as_str().unwrap_or("strict").parse().unwrap())
}

fn squares(list: &Value) -> Vec<u32> {
    serde_json::from_value(list.clone()).unwrap()
}

fn replayed(puzzle: Puzzle, moves: &[u32]) -> Timeline {
    let mut game = Timeline::new(puzzle);
    assert!(moves.iter().all(|from| game.play(*from).is_ok()));
    game
}

#[test]
fn every_recipe_replays_strictly_and_can_be_entered_at_any_move() {
    for case in cases("recipe") {
        let puzzle = puzzle_of(&case);
        let (known, mut game) = (puzzle.known_solution().unwrap(), Timeline::new(puzzle));
        let solution =
            Coach::default().solve(game.puzzle(), Some(Method::Recipe), &|_| {}).unwrap();
        let by_formula: u64 = recipe_parts(puzzle.shape().sides()).iter().map(|[a, b]| a * b).sum();
        assert_eq!(
            [solution.moves.len() as u64, by_formula],
            [case["length"].as_u64().unwrap(); 2]
        );
        for (from, letter) in solution.moves.iter().zip(solution.notation.chars()) {
            assert_eq!(game.play(*from).unwrap().kind() == MoveKind::Slide, letter == 'S');
            // A new known builds the position, and one in use walks to it.
            for known in [&puzzle.known_solution().unwrap(), &known] {
                assert_eq!(known.board_after(game.cursor()), *game.board());
            }
            assert_eq!(known.slides_within(game.cursor()), game.slides());
            assert_eq!(known.locate(game.board()).unwrap().1, game.cursor());
        }
        assert_eq!((game.outcome(), solution.is_shortest()), (Outcome::Solved, false));
    }
}

#[test]
fn the_longest_recipes_are_legal_wherever_they_are_entered() {
    for shape in ["3333x3", "3x3333", "99x101", "21x21x21", "3x3x3x5x7x9"] {
        let puzzle = Puzzle::grid(shape.parse().unwrap(), Rules::Strict);
        let known = puzzle.known_solution().unwrap();
        for made in (0..known.length()).step_by(known.length() as usize / 97) {
            let mut board = known.board_after(made);
            board.play(known.nth_move(made + 1).from, Rules::Strict).unwrap();
            assert_eq!(board, puzzle.known_solution().unwrap().board_after(made + 1));
            assert_eq!(known.locate(&board).unwrap().1, made + 1);
        }
        assert_eq!(known.board_after(known.length()), puzzle.goal());
    }
}

#[test]
fn a_link_may_leave_and_rejoin_the_longest_recipe_as_often_as_it_has_words() {
    let puzzle = Puzzle::grid("3333x3".parse().unwrap(), Rules::Free);
    let (known, mut game) = (puzzle.known_solution().unwrap(), Timeline::new(puzzle));
    let two_on_one_back = |made| format!("~2.{}.", known.nth_move(made).from + 1);
    assert_eq!(game.replay(&(1..=50_000).map(two_on_one_back).collect::<String>()), Ok(None));
    assert_eq!((game.cursor(), game.board()), (150_000, &known.board_after(50_000)));
}

/// The 5×5 is in the API's tests, which run optimised code.
#[test]
fn minima_and_analyses_match_the_reference() {
    let mut coach = Coach::default();
    let is_small = |case: &&Value| puzzle_of(case).shape().size() < 25;
    for case in cases("minima").iter().filter(is_small) {
        let puzzle = puzzle_of(case);
        let solution = coach.solve(puzzle, None, &|_| {}).unwrap();
        assert_eq!(
            (solution.moves.len().into(), solution.is_shortest()),
            (case["minimum"].clone(), true)
        );
        for moves in [solution.moves, squares(&case["moves"])] {
            assert_eq!(replayed(puzzle, &moves).outcome(), Outcome::Solved);
        }
        for case in cases("analysis").iter().filter(|case| puzzle_of(case) == puzzle) {
            let board = puzzle.read_position(case["position"].as_str().unwrap()).unwrap();
            let found = coach.analyse(puzzle, &board, &|_| {});
            assert_eq!(
                (found.distance, origins(found.best)),
                (case["distance"].as_u64(), squares(&case["best"]))
            );
            assert_eq!(origins(board.legal_moves(puzzle.rules())), squares(&case["legal"]));
        }
        if puzzle.shape().size() <= 15 {
            assert_eq!(
                Census::<u64>::of(puzzle, &|_| {}).unwrap().minimum.unwrap(),
                case["minimum"]
            );
        }
    }
}

#[test]
fn a_very_large_grid_is_coached_along_the_recipe_and_back_to_it() {
    let puzzle = Puzzle::grid("23x23".parse().unwrap(), Rules::Forward);
    let (mut game, mut coach) = (Timeline::standard(puzzle), Coach::default());
    game.seek(100);
    let on_solution = coach.review(&game, &|_| {}).now;
    assert_eq!((on_solution.distance, on_solution.exact), (Some(game.length() - 100), false));
    assert_eq!(on_solution.best, [game.nth_move(101)]);
    let others = origins(game.board().legal_moves(Rules::Forward)).into_iter();
    let astray =
        others.filter(|from| ![99, 101].map(|made| game.nth_move(made).from).contains(from));
    game.play(astray.min().unwrap()).unwrap();
    let review = coach.review(&game, &|_| {});
    assert_eq!((review.now.distance, review.rejoin), (None, Some(100)));

    let mut copy = Timeline::new(puzzle);
    assert!(game.written(101).starts_with("~100."));
    copy.replay(&game.written(101)).unwrap();
    assert_eq!(copy.board(), game.board());
    assert_eq!(Method::chosen(puzzle, Some(Method::Search)).unwrap_err().code, Code::TooLarge);
}

#[test]
fn shapes_are_read_as_people_type_them() {
    let read = |text: &str| text.parse::<Shape>().map(|shape| shape.to_string());
    for text in ["5x5", "5×5", "5 X 5", "5,5", " 5, 5 ", "5*5", "５x５"] {
        assert_eq!(read(text).unwrap(), "5x5");
    }
    assert_eq!(read("3 x 1,001").unwrap(), "3x1001");
    for text in ["", "x", "5x", "4x5", "5x1", "5x-5", "five", "5.5x3", "5 5"] {
        assert_eq!(read(text).unwrap_err().code, Code::InvalidInput, "{text}");
    }
    for text in ["101x101", "3x3x3x3x3x3x3", "9999x9999x9999", "1e30x3"] {
        assert_eq!(read(text).unwrap_err().code, Code::TooLarge, "{text}");
    }
}

#[test]
fn each_formula_gives_the_length_of_its_recipe() {
    use swap_puzzle::RecipeFormula::{self, Cube, Rectangle, Square};
    for shape in ["3x3", "7x7", "9x9", "3x7", "9x5", "3x3x3", "7x7x7", "3x3x3x3"] {
        let puzzle = Puzzle::grid(shape.parse().unwrap(), Rules::Free);
        let length = match RecipeFormula::of(puzzle.shape().sides()).unwrap() {
            Square([a, b, c]) => 2 * a * b * c,
            Rectangle([a, b, c, d, e]) => a * b * c + d * e,
            Cube([a, b, c]) => a * (b.pow(c) - 1) / 2,
        };
        assert_eq!(u64::from(length), puzzle.known_solution().unwrap().length(), "{shape}");
    }
}

#[test]
fn a_bad_shape_is_told_what_is_wrong_with_it() {
    for (shape, reason) in [
        ("1x7", "short_side"),
        ("0x0", "short_side"),
        ("4x4", "even_side"),
        ("5x", "bad_shape"),
        ("5 by 5", "bad_shape"),
        ("3x10001", "large_shape"),
        ("3x10^30", "large_shape"),
    ] {
        assert_eq!(
            shape.parse::<swap_puzzle::Shape>().unwrap_err().message.reason,
            reason,
            "{shape}"
        );
    }
}

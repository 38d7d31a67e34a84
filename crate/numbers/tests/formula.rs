//! Reading and judging pupils' formulas.

#[path = "../../properties.rs"]
mod properties;

use properties::{any_text, assert_explains};
use proptest::prelude::*;
use swap_input::Code;
use swap_numbers::formula::{Formula, Fraction, NoValue, Truth};

const WORDS: &str = "n|n|r|b|x|T|0|1|2|9|0.5|4000|(|)|[|+|-|*|/|÷|^|^-|²|ⁿ|=| |.|,|:|½|·|squared|İ|n^|(n+1)\
    |n(n+2)|rb+r+b|+0(";

fn truth(text: &str) -> Truth {
    Formula::read(text).unwrap_or_else(|refusal| panic!("{text}: {refusal}")).truth()
}

/// The first board that it fails on, and what it gives there.
fn failure(text: &str) -> (u32, u32, Result<String, NoValue>) {
    match truth(text) {
        Truth::Fails { red, blue, gives, .. } => (red, blue, gives.map(|value| value.to_string())),
        other => panic!("{text}: {other:?}"),
    }
}

#[test]
fn every_way_of_writing_the_answer_is_proved() {
    let equal = "n(n+2); n^2+2n; n² + 2n; (N+1)^2-1; 2n(n+1)-n*n; n x (n + 2); nxn+2xn; x(x+2); \
        M(n) = n × [n + 2]; =n**2+n+n; (n+2)n; 0.5n(2n+4); (n³ + 2n²) ÷ n; -1+(-n-1)^2; ｎ·(ｎ＋２); \
        n^3*n^-1 + 2n; (n+1)(n+1) − 1; n(n+2)=m; a(a+2).; n squared + 2n; c x c + 2c";
    for text in equal.split(';') {
        assert_eq!((truth(text), Formula::read(text).unwrap().unequal), (Truth::Always, false));
    }
    for text in [
        "rb+r+b",
        "(R+1)(B+1)-1",
        "r x b + r + b",
        "ft + f + t",
        "r(b+1)+b(r+1)-br",
        "xy+x+y",
        "(x+1)(y+1)-1",
        "X(Y+1)+Y",
    ] {
        assert_eq!((truth(text), Formula::read(text).unwrap().unequal), (Truth::Always, true));
    }
}

#[test]
fn other_countries_and_keyboards_are_understood() {
    let ways = "0,5n(2n+4); ,5n(2n+4); .5n(2n+4); ٠٫٥n(٢n+٤); 0,500n(2n+4); ½n(2n+4); n.(n+2); n.n+2.n; \
        n . n + n.2; n².1+2n; n∙(n+2); n•n+2•n; n✖\u{FE0F}(n+2); n・(n+2); n х (n+2); х(х+2); \
        n(2n+4):2; n(2n+4) ∶ 2; n（2n＋4）：2; n(2n+4)∕2; nˆ2+2n; n\u{302}2+2n; n↑2+2n; n^{2}+2n; \
        Züge = n(n+2); a_n = n(n+2); uₙ=n(n+2); T1 = n(n+2); y := n(n+2); 步数＝n(n+2); \
        M = f(n) = n(n+2); number of moves = n(n+2); n(n+2) = Züge; 0.5x(2x+4); xx+2x; x*x+2x; \
        n^²+2n; n^^2+2n; nˆ²+2n; n^ ²+2n; n……2+2n; n⁽1+1)+2n; n⁽¹⁺¹⁾+2n; n【n+2】。; n(2n+4)、2; 0。5n(2n+4); \
        n x -1 x -1 x (n+2)";
    for text in ways.split(';') {
        assert_eq!(truth(text), Truth::Always, "{text}");
    }
}

#[test]
fn what_cannot_be_worked_out_is_not_called_wrong() {
    // 16^999 has 3,997 bits, and 17^999 has 4,084.
    assert_eq!(truth("n(n+2)+n^999-n^999"), Truth::AsFarAs(16));
    assert_eq!(truth("n^0.5*n^0.5*(n+2)"), Truth::AsFarAs(1));
    assert_eq!(truth("(n^2)^0.5*(n+2)"), Truth::AsFarAs(100));
    assert_eq!(truth("n(n+2)+0*9^9^9^9"), Truth::AsFarAs(0));
}

#[test]
fn a_wrong_formula_fails_on_the_smallest_board_that_it_can() {
    let gives = |value: &str| Ok(value.to_string());
    assert_eq!(failure("3"), (2, 2, gives("3")));
    assert_eq!(failure("5n-2"), (3, 3, gives("13")));
    assert_eq!(failure("2^(n+1)-1"), (2, 2, gives("7")));
    assert_eq!(failure("2ⁿ⁺¹-1"), (2, 2, gives("7")));
    assert_eq!(failure("n(n+2)/2"), (1, 1, gives("3/2")));
    assert_eq!(failure("-n^2+4"), (2, 2, gives("0")));
    assert_eq!(failure("n(n+2)+(n-1)(n-2)(n-3)"), (4, 4, gives("30")));
    assert_eq!(failure("r(b+2)"), (1, 2, gives("4")));
    assert_eq!(failure("n(n+2)(n-7)/(n-7)"), (7, 7, Err(NoValue::DividesByZero)));
    assert_eq!(failure("(4n)^1.5"), (1, 1, gives("8")));
    let roots: String = (1..=130).map(|root| format!("(n-{root})")).collect();
    assert_eq!(failure(&format!("n(n+2)+{roots}")).0, 131);
}

#[test]
fn what_is_not_proved_is_not_called_always_right() {
    for text in ["n(n+2)(n-1000)/(n-1000)", "n(n+2)*1^n", "n(n+2)+0^((n-1000)^2)*0"] {
        assert!(!matches!(truth(text), Truth::Always), "{text}");
    }
    assert_eq!(truth("n(n+2)*1^n"), Truth::AsFarAs(100));
}

#[test]
fn a_formula_full_of_huge_numbers_is_tried_on_fewer_boards() {
    let padded = format!("rb+r+b+0({}1)", "3^2500/7^1400-3^2500/7^1400+".repeat(35));
    assert_eq!(truth(&padded), Truth::AsFarAs(4));
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, cause) in [
        (" ", "nothing was entered"),
        ("n2+2n", "a number comes straight after"),
        ("n(n+2", "not closed"),
        ("n+2)", "“)”"),
        ("n+", "stops in the middle"),
        ("alert(1)", "“a” does not stand"),
        ("n+r", "n as well as r"),
        ("0·5n", "a raised dot"),
        ("x x x + 2x", "or a times sign"),
        ("x x (x+2)", "or a times sign"),
        ("(x+1)x(x+1)-1", "or a times sign"),
        ("1,000n", "mark thousands"),
        ("2M = n(2n+4)", "both sides"),
        ("1.2.3n", "a number comes straight after"),
        ("n€", "“€”"),
        ("(x+1)x(y+1)-1", "or a times sign"),
        ("x x y + x + y", "or a times sign"),
        ("2n+x", "“x” does not stand"),
        ("nx+2n", "“x” does not stand"),
        ("n+×2", "“×”"),
        ("n+.n", "“.”"),
        ("÷n", "“÷”"),
        ("²n", "“²”"),
        ("times n", "“times”"),
        ("n+2]", "“]”"),
        (&"(".repeat(900), "too many brackets"),
    ] {
        let refusal = Formula::read(text).unwrap_err();
        assert!(
            refusal.to_string().contains(cause) && refusal.code == Code::InvalidInput,
            "{refusal}"
        );
    }
    assert_eq!(Formula::read(&"n".repeat(1_001)).unwrap_err().code, Code::TooLarge);
    assert_eq!(failure(&"n".repeat(1_000)).0, 1);
}

/// Whatever the verdict says of a board, the formula's value there bears it out.
fn check_formula(text: &str) {
    let formula = match Formula::read(text) {
        Ok(formula) => formula,
        Err(refusal) => {
            assert_eq!(refusal.code == Code::TooLarge, text.chars().count() > 1_000);
            return assert_explains(&refusal.to_string(), "Formula: ");
        }
    };
    let is_right = |red: u32, blue: u32| {
        let fewest = Fraction::from_integer(((red + 1) * (blue + 1) - 1).into());
        formula.value(red, blue).is_none_or(|value| value == Ok(fewest))
    };
    match formula.truth() {
        Truth::Always => {
            let is_huge = |red, blue| formula.value(red, blue) == Some(Err(NoValue::TooLarge));
            let far = [(777, 777), (1_234, 89)];
            assert!(far.into_iter().all(|(red, blue)| is_right(red, blue) || is_huge(red, blue)));
        }
        Truth::AsFarAs(last) => assert!(last == 0 || is_right(last, last) && is_right(1, last)),
        Truth::Fails { red, blue, gives, .. } => {
            assert!(!is_right(red, blue) && (red + blue == 2 || is_right(1, 1)));
            assert_eq!(formula.value(red, blue), Some(gives));
        }
    }
}

proptest! {
    #![proptest_config(properties::seeded(3_000))]

    #[test]
    fn any_text_is_refused_or_judged_by_its_values(text in any_text(WORDS, 1_100)) {
        check_formula(&text);
    }

    #[test]
    fn a_polynomial_has_the_value_that_arithmetic_gives(a in -9..9i64, b in 0..9i64, c in 0..9i64, n in 1..50u32) {
        let formula = Formula::read(&format!("{a}n² - {b}(n - {c})")).unwrap();
        let at = i64::from(n);
        prop_assert_eq!(formula.value(n, n).unwrap().unwrap().to_string(), (a * at * at - b * (at - c)).to_string());
    }
}

#[test]
fn formulas_are_grouped_by_their_values_and_not_by_their_looks() {
    let texts = [
        "n(n+2)",
        "5n - 2",
        "(N+1)^2 - 1",
        "rb + r + b",
        "n² + 2n + (n-1)(n-2)(n-3)(n-4)(n-5)(n-6)",
        "(r+1)(b+1) - 1",
        "n^(1/7)",
        "n^(1/9)",
        "add the next odd number",
        "Add the next odd number",
        "n times n plus 3n minus n",
        "3 + 5(n - 1)",
    ];
    let expected: [&[usize]; 7] = [&[0, 2, 10], &[1, 11], &[3, 5], &[8, 9], &[4], &[6], &[7]];
    assert_eq!(swap_numbers::formula::grouped(&texts), expected);
}

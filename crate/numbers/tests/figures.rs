//! The numbers behind the hyperbola and the stack, against trying and adding.

use swap_numbers::{Question, Sliding};

#[test]
fn a_lattice_has_every_solution_in_view_and_the_chains_of_the_solver() {
    let mut drawn = 0;
    for (d, rhs) in (2..30).flat_map(|d| (-45..45).map(move |rhs| (d, rhs))) {
        let Ok(Sliding { reach: [across, up], chains, points, .. }) = Sliding::of(d, rhs) else {
            continue;
        };
        let equation =
            swap_numbers::pell::Equation::read(&d.to_string(), &rhs.to_string()).unwrap();
        assert_eq!(chains, equation.solve(&|_| {}).unwrap().seeds.len(), "{d} {rhs}");
        let [across, up] = [across as i64, up as i64];
        let in_view = (-across..=across).flat_map(|x| (-up..=up).map(move |y| [x, y]));
        let on_branch = in_view
            .filter(|[x, y]| x * x - d * y * y == rhs && if rhs < 0 { *y > 0 } else { *x > 0 });
        let mut listed: Vec<_> = points
            .iter()
            .map(|point| [point.x, point.y])
            .filter(|[x, y]| x.abs() <= across && y.abs() <= up)
            .collect();
        listed.sort();
        assert_eq!(listed, Vec::from_iter(on_branch), "{d} {rhs}");
        drawn += 1;
    }
    assert!(drawn > 1000);
    for (d, rhs) in [(4, 1), (-3, 4), (61, 1), (2, 0), (i64::MAX / 10, 1)] {
        assert!(Sliding::of(d, rhs).is_err(), "{d} {rhs}");
    }
}

/// Of fractions with signs between them.
fn value_of(working: &str) -> f64 {
    let plain = working.replace("− ", "+ -").replace('−', "-");
    let fraction = |part: &str| {
        let (top, over) = part.split_once('/').unwrap_or((part, "1"));
        top.parse::<f64>().unwrap() / over.parse::<f64>().unwrap()
    };
    plain.split(" + ").map(fraction).sum()
}

#[test]
fn the_heights_give_the_sum_of_the_terms() {
    for text in
        ["n(n+2) = k(k+1)/2", "n(5n-3)/2 = k^2", "2b(b-1) = t(t-1)", "(n-20)^2+1 = 2(k-9)^2"]
    {
        let laid = Question::read(text).unwrap().solve(&|_| {}).unwrap().end_to_end();
        let mut sum = 0.0;
        for term in &laid.terms {
            sum += term.n.parse::<f64>().unwrap();
            let found = term.working.as_deref().map_or(sum, value_of);
            assert!((found / sum - 1.0).abs() < 1e-9, "{text}: {term:?}");
        }
        assert!(laid.terms.last().unwrap().working.is_some());
    }
}

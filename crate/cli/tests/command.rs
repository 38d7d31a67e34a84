//! The program, run as a person would run it.

use std::{
    io::Read,
    process::{Command, Stdio},
};

use serde_json::Value;
use sha2::{Digest, Sha256};

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_swapping-counters"));
    command.args(arguments.split_whitespace());
    command
}

/// What it prints, having succeeded with nothing on standard error.
fn printed(arguments: &str) -> String {
    let output = command(arguments).output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &[][..]), "{arguments}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn it_prints_the_sum_and_a_newline() {
    let data: Value = serde_json::from_str(include_str!("../../../tests/data/sums.json")).unwrap();
    assert_eq!(printed(""), format!("{}\n", data["terms"][39]["sum"].as_str().unwrap()));
    assert_eq!(printed("--terms=5"), "99\n");
    assert_eq!(printed("--skip-checkpoints --terms 1"), "1\n");
    let million = printed("--terms=10^6");
    assert_eq!(format!("{:x}", Sha256::digest(million.trim_end())), data["large"][4]["sha256"]);
}

#[test]
fn it_solves_in_words_or_as_the_api_does() {
    assert_eq!(
        printed("solve --red=1 --blue=1 --rules=strict"),
        "3 moves, the fewest possible\nSlides and hops: SJS\nSquares moved from: 1 3 2\n"
    );
    let data: Value = serde_json::from_str(include_str!("../../../tests/data/line.json")).unwrap();
    for case in data["solutions"].as_array().unwrap() {
        let arguments = format!("solve --red={} --blue={} --json", case["red"], case["blue"]);
        let found: Value = serde_json::from_str(&printed(&arguments)).unwrap();
        assert_eq!([&found["moves"], &found["notation"]], [&case["moves"], &case["notation"]]);
        assert_eq!(found["length"], case["moves"].as_array().unwrap().len());
        assert_eq!(found["shortest"], true);
    }
}

#[test]
fn it_solves_grids_and_says_how() {
    assert!(printed("solve --shape=3,3").starts_with("11 moves, the fewest possible\n"));
    assert!(printed("solve --shape=3x3 --method=recipe").starts_with("12 moves, by the recipe\n"));
    assert!(printed("solve --shape=7×7").starts_with("120 moves, by the recipe\n"));
}

#[test]
fn it_solves_drawn_boards_and_gives_a_bound() {
    assert_eq!(
        printed("solve --board=r_ --rules=strict"),
        "1 move, the fewest possible\nSlides and hops: S\nSquares moved from: 1\nSquares moved to: 2\n"
    );
    assert!(printed("solve --board=.RRRBBB --hop=2").starts_with("10 moves, the fewest"));
    let found: Value =
        serde_json::from_str(&printed("solve --board=RR.BB --goal=RB.RB --json")).unwrap();
    assert_eq!([&found["length"], &found["lowerBound"], &found["to"][0]], [3, 3, 2]);
    let best = |shape: &str| printed(&format!("solve --shape={shape} --method=best"));
    assert!(best("99x99").starts_with("249,900 moves, the best found; at least 245,000"));
    // This one is small enough to be weighed and searched, which takes seconds.
    if std::env::var_os("WIDER").is_some() {
        assert!(best("51x51").starts_with("35,100 moves, the best found; at least 33,800"));
    }
}

#[test]
fn it_solves_pell_equations_in_words_or_as_the_api_does() {
    assert_eq!(
        printed("pell --d=8 --rhs -7"),
        "x^2 - 8y^2 = -7\nUnit: (3, 1)\nSeeds, each starting an endless chain: 2\n(1, 1)\n(5, 2)\n"
    );
    assert_eq!(printed("pell --d=-1 --rhs=3"), "x^2 + 1y^2 = 3\nNo solutions\n");
    let data: Value = serde_json::from_str(include_str!("../../../tests/data/pell.json")).unwrap();
    for case in data["cases"].as_array().unwrap() {
        let [d, n] = ["d", "n"].map(|name| case[name].as_str().unwrap());
        let found: Value =
            serde_json::from_str(&printed(&format!("pell --d={d} --rhs={n} --json"))).unwrap();
        assert_eq!(found, serde_json::json!({ "unit": case["unit"], "seeds": case["seeds"] }));
    }
}

#[test]
fn it_prints_what_the_docs_show() {
    let lines = include_str!("../../../docs/api.md").lines();
    let shown = Vec::from_iter(lines.filter_map(|line| line.strip_prefix("swapping-counters ")));
    assert!(!shown.is_empty());
    for line in shown {
        let (arguments, result) = line.split_once(" # ").expect("an example gives its result");
        assert_eq!(printed(&arguments.replace('\'', "")).trim_end(), result);
    }
}

#[test]
fn it_gives_the_reach() {
    assert_eq!([printed("reach --n=123"), printed("reach --n=0 --json")], ["1173\n", "\"4\"\n"]);
}

#[test]
fn bad_arguments_end_with_status_1_and_the_cause() {
    for (arguments, cause) in [
        ("--terms=0", "0 is too small"),
        ("--terms -5", "-5 is too small"),
        ("--terms=", "nothing was entered"),
        ("--terms=1.5", "is not a whole number"),
        ("--terms=100000001", "from 1 to 100,000,000"),
        ("--terms", "--terms"),
        ("--trems=4", "--trems"),
        ("40", "40"),
        ("--terms=5 solve --red=1 --blue=1", "solve"),
        ("pell --d=0 --rhs=1", "D: “0” would make it no Pell equation"),
        ("pell --d=2 --rhs=-1e13", "N: “-1e13” is too large"),
        ("solve --shape=4x5", "even side"),
        ("solve --shape=3x3 --red=1 --blue=1", "cannot be used with"),
        ("solve --shape=7x7 --method=search", "too large to search"),
        ("solve --board=RRxBB", "cannot be reached"),
        ("solve --board=RR./B", "row 2"),
        ("solve --red=1 --blue=1 --hop=2", "cannot be used with"),
        ("solve --shape=3x3 --method=luck", "“luck” is not a method"),
        ("reach --n=-1", "from 0 to 10^100"),
        ("solve --red=1", "--blue"),
        ("solve --red=1 --blue=x", "“x” is not a number"),
        ("solve --red=1 --blue=1 --rules=loose", "“loose” is not a rule set"),
        ("solve --red=1e6 --blue=1e6", "1,000,002,000,000 moves"),
    ] {
        let output = command(arguments).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{arguments}");
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause), "{arguments}");
    }
}

#[test]
fn help_and_the_version_are_no_errors() {
    assert!(printed("--help").contains("--skip-checkpoints"));
    assert!(printed("--version").starts_with("swapping-counters "));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in
        ["--terms=1e6", "solve --red=500 --blue=500", "solve --red=500 --blue=500 --json"]
    {
        let piped = command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = piped.unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0), "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn it_says_when_memory_runs_out() {
    for arguments in ["solve --shape=3x3x3 --method=search", "--terms=1e8"] {
        let line = format!("ulimit -v 60000; exec \"$0\" {arguments}");
        let program = env!("CARGO_BIN_EXE_swapping-counters");
        let output = Command::new("sh").args(["-c", &line, program]).output().unwrap();
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &[][..]), "{arguments}");
        assert!(String::from_utf8(output.stderr).unwrap().contains("not enough memory"));
    }
}

#[test]
fn it_answers_other_questions() {
    assert_eq!(printed("--question=5n^2+14n+1=k^2 --terms=30"), "5673835352990\n");
    assert_eq!(
        printed("--question=n(n+1)/2=k(2k-1) --terms=1e30"),
        format!("1{}\n", "0".repeat(60))
    );
    let json =
        r#"{"kind":"chains","equation":{"d":"8","rhs":"-7"},"chains":2,"times":"6","plus":"4"}"#;
    assert_eq!(printed("chains --json").trim(), json);
    assert!(
        printed("chains --question=2b(b-1)=t(t-1)")
            .contains("b″ = 6b′ − b − 2\nb = 1, t = 1\nb = 3, t = 4")
    );
    for refused in
        ["--question=n^3=k^2", "--question=61n^2+1=k^2 --terms=5e6", "--question=n^2=625-k^2"]
    {
        assert_eq!(command(refused).output().unwrap().status.code(), Some(1), "{refused}");
    }
}

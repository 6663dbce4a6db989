//! `scramble` and `verify`.

use serde_json::json;

use crate::{command, finish, pintu};

const NEARLY: &str = "1 2 3/4 5 6/0 7 8";

#[test]
fn a_deal_one_step_deep_is_solved_by_exactly_one_slide() {
    let dealt =
        pintu(&["scramble", "--size=4x3", "--gap=random", "--scramble=1", "--count=5", "--json"]);
    assert_eq!(dealt.json().len(), 5);
    for deal in dealt.json() {
        let gap = deal["gap"].to_string();
        for form in ["board", "code"] {
            let solves = |step: &&str| {
                pintu(&["verify", deal[form].as_str().unwrap(), step, "--gap", &gap]).status == 0
            };
            assert_eq!(["U", "D", "L", "R"].into_iter().filter(solves).count(), 1, "{deal}");
        }
    }
}

#[test]
fn deals_repeat_only_with_a_seed() {
    let deal = |more: &[&str]| pintu(&[&["scramble", "--size", "6"], more].concat()).stdout;
    assert_eq!(deal(&["--seed", "4"]), deal(&["--seed", "４"]));
    assert_ne!(deal(&[]), deal(&[]));
}

#[test]
fn a_board_with_a_random_home_can_be_pasted_back() {
    let line = pintu(&["scramble", "--gap", "random", "--seed", "1"]).stdout;
    let gap = line.split_whitespace().last().unwrap();
    assert!(pintu(&["verify", &line, "", "--gap", gap]).stdout.starts_with("not solved"));
}

#[test]
fn verify_succeeds_only_for_a_solution() {
    let solved = pintu(&["verify", NEARLY, "D", "U", "L2", "--json"]);
    assert_eq!((solved.status, solved.json()), (0, vec![json!({"solved": true, "length": 4})]));
    let short = pintu(&["verify", NEARLY, "L", "--json"]);
    assert_eq!((short.status, short.json()), (1, vec![json!({"solved": false, "length": 1})]));
    assert_eq!(pintu(&["verify", "--rule", "swap", "3 2/1 4", "1-3"]).stdout, "solved in 1 move\n");
}

#[test]
fn verify_gives_each_refusal_as_json_too() {
    for (board, moves, cause) in [
        (NEARLY, "L L L", "move 3: L needs more tiles"),
        (NEARLY, "L X", "move 2: \"x\" is not a move"),
        ("2 1/3 0", "U", "no slides can solve"),
    ] {
        let outcome = pintu(&["verify", "--json", board, moves]);
        outcome.assert_fails(1, cause);
        let error = outcome.stderr.trim().strip_prefix("error: ").unwrap();
        assert_eq!(outcome.json(), [json!({"solved": false, "error": error})]);
    }
}

#[test]
fn moves_come_from_standard_input_as_windows_saves_them() {
    let utf16: Vec<u8> = "\u{feff}L\r\nL\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in ["\u{feff}l,\r\nl\r\n".as_bytes(), &utf16] {
        assert_eq!(finish(command(&["verify", NEARLY, "-"]), input).status, 0);
    }
    finish(command(&["verify", NEARLY, "-"]), b"L\xa3\xacL").assert_fails(1, "save it as UTF-8");
}

#[test]
fn refused_input_is_1_and_wrong_usage_is_2() {
    pintu(&["verify", NEARLY, "L L L"]).assert_fails(1, "move 3: L needs more tiles");
    pintu(&["verify", "2 1/3 0", "U"]).assert_fails(1, "no slides can solve");
    pintu(&["verify", "P1022G0938NM7AYN", "L"]).assert_fails(1, "mistyped or cut short");
    pintu(&["verify", NEARLY, "L2", "--size", "4x4"]).assert_fails(1, "4x4");
    pintu(&["scramble", "--gap", "10"]).assert_fails(1, "no cell 10");
    pintu(&["scramble", "--size", "33x2"]).assert_fails(2, "2 to 32");
    pintu(&["verify", NEARLY]).assert_fails(2, "MOVES");
}

#[test]
fn a_reader_that_leaves_early_is_no_error() {
    let mut child = command(&["scramble", "--count", "4000000000"]).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
}

#[test]
fn a_packed_board_beside_a_word_is_not_skipped_as_a_title() {
    let solve = |first: &str| {
        let file = format!("{first}\n123456708\n");
        crate::finish(crate::command(&["solve", "--file=-"]), file.as_bytes())
    };
    for line in ["l23405786", "start=123405786", "puzzle1 123405786"] {
        solve(line).assert_fails(1, "neither a board nor a code");
    }
    assert_eq!(solve("Homework 20261231").status, 0);
}

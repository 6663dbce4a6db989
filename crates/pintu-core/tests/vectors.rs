//! The frozen forms against `vectors.json`, which a separate implementation of `docs/formats.md`
//! wrote. A failure here means that users' stored text would change meaning.

use pintu_core::{Board, Cell, Dealer, Error, GapHome, Moves, Rng};
use serde_json::Value;

fn cases(name: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("vectors.json")).unwrap();
    let cases = all[name].as_array().unwrap().clone();
    assert!(!cases.is_empty());
    cases
}

fn field<T: std::str::FromStr<Err: std::fmt::Debug>>(case: &Value, name: &str) -> T {
    case[name].as_str().unwrap().parse().unwrap()
}

fn board(case: &Value) -> Result<Board, Error> {
    let gap = if case["gap"].is_null() { GapHome::Last } else { field(case, "gap") };
    Board::parse(case["board"].as_str().unwrap(), field(case, "rule"), gap)
}

fn assert_refused<T: std::fmt::Debug>(result: Result<T, Error>, case: &Value) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(case["error"].as_str().unwrap()), "{case} gave: {message}");
}

#[test]
fn seeds_deal_the_same_boards_with_the_same_codes() {
    for case in cases("deals") {
        let (grid, rule) = (field(&case, "size"), field(&case, "rule"));
        let dealer =
            Dealer::new(grid, rule, field(&case, "gap"), field(&case, "scramble")).unwrap();
        for (index, expected) in (0..).zip(case["series"].as_array().unwrap()) {
            let board = dealer.deal(&mut Rng::new(field(&case, "seed"), index));
            assert_eq!(board.to_string(), expected["board"], "{case}");
            assert_eq!(Value::from(board.puzzle().gap_home().map(Cell::number)), expected["gap"]);
            assert_eq!(board.code(), expected["code"]);
            assert_eq!(Board::from_code(expected["code"].as_str().unwrap()), Ok(board));
        }
    }
}

#[test]
fn moves_lead_to_the_same_boards() {
    for case in cases("replays") {
        let (mut board, moves) = (board(&case).unwrap(), field::<Moves>(&case, "moves"));
        board.replay(&moves).unwrap();
        assert_eq!(board.to_string(), case["after"]);
        assert_eq!(moves.to_string(), case["written"]);
        assert_eq!(moves.length(), case["length"]);
    }
}

#[test]
fn bad_text_is_refused_with_its_cause() {
    for case in cases("badBoards") {
        assert_refused(board(&case), &case);
    }
    for case in cases("badCodes") {
        assert_refused(Board::from_code(case["code"].as_str().unwrap()), &case);
    }
    for case in cases("badMoves") {
        let mut after = board(&case).unwrap();
        let moves = case["moves"].as_str().unwrap().parse::<Moves>();
        assert_refused(moves.and_then(|moves| after.replay(&moves)), &case);
        assert_eq!(Ok(after), board(&case));
    }
}

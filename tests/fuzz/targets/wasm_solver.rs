//! `CODE|BOARD|RULE|GAP` to the solver's module: it refuses, or its moves solve the board.

#![no_main]

use pintu_core::{Board, Moves};
use pintu_fuzz::{
    ask, check_message, fields,
    host::{Address, address, record},
};

thread_local! {
    /// A host makes one and keeps it. A light one builds no tables, so inputs stay quick.
    static GUIDE: Address = address(&ask!(guide_new(true => bool))).unwrap();
}

libfuzzer_sys::fuzz_target!(|line: &str| {
    let line = &line.replace('\0', "");
    let [code, board, rule, gap] = fields(line);
    // A reply frees all that has been lent, so the guide is made before the question.
    let guide = GUIDE.with(|guide| *guide);
    let question = record(&[
        ("code", code),
        ("board", board),
        ("rule", rule),
        ("gap", gap),
        ("effort", "1"),
        ("wanted", "every move"),
    ]);
    let reply = ask!(guide_solve(guide => Address, question => Address));
    let Some(moves) = reply["moves"].as_str() else {
        return check_message(reply["message"].as_str().unwrap());
    };
    let [code, board, rule, gap] = [code, board, rule, gap].map(|field| field.replace('~', "\n"));
    let (rule, gap) = (rule.parse().unwrap_or_default(), gap.parse().unwrap_or_default());
    let board =
        if code.is_empty() { Board::parse(&board, rule, gap) } else { Board::from_code(&code) };
    let (mut board, moves) = (board.unwrap(), moves.parse::<Moves>().unwrap());
    board.replay(&moves).unwrap();
    assert!(board.is_solved());
    assert_eq!(reply["steps"].as_array().unwrap().len(), moves.length());
});

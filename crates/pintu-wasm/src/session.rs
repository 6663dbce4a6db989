//! Exports that drive one board. Those that can make a move reply with it, or with null.

use alloc::{boxed::Box, string::String, vec::Vec};

use pintu_core::{Cell, Direction, Move, plain::Plain};
use pintu_play::{
    Error, Game, Instant, Key, Leash, Placement, Point, Session, Settings, Size, Status,
};

use crate::{
    json::{Json, Object, Quoted, Reply},
    text::Text,
};

/// Replies with the new session's address.
#[unsafe(no_mangle)]
extern "C" fn session_new(
    size: Box<Text>,
    rule: Box<Text>,
    gap: Box<Text>,
    scramble: Box<Text>,
    seed: Box<Text>,
    code: Box<Text>,
    board: Box<Text>,
    preview: bool,
    entropy_high: u32,
    entropy_low: u32,
) -> Reply {
    let texts = [size, rule, gap, scramble, seed, code, board].map(Text::read);
    let [size, rule, gap, scramble, seed, code, board] = &texts;
    let settings = Settings { size, rule, gap, scramble, seed, code, board, preview };
    let session = Session::new(&settings, [entropy_high, entropy_low]);
    session.map(|session| Box::into_raw(Box::new(session)).expose_provenance()).reply()
}

#[unsafe(no_mangle)]
extern "C" fn session_free(_: Box<Session>) {}

#[unsafe(no_mangle)]
extern "C" fn session_state(session: &Session, now: Instant) -> Reply {
    let game = session.game();
    let (board, puzzle) = (game.board(), game.board().puzzle());
    let code = game.deal().code();
    let code = (game.status() != Status::Preview).then_some(Quoted(Plain(code.as_str())));
    Object(&[
        ("board", &Quoted(board)),
        ("size", &Quoted(puzzle.grid())),
        ("code", &code),
        ("rule", &Quoted(puzzle.rule())),
        ("gap", &puzzle.gap_home().map(Cell::number)),
        ("length", &game.length()),
        ("correct", &board.correct()),
        ("elapsedMs", &i64::from(game.elapsed_ms(now))),
        ("helped", &game.helped),
        ("status", &Quoted(game.status())),
    ])
    .reply()
}

/// Apart from the state, because it grows with the game and events leave it out.
#[unsafe(no_mangle)]
extern "C" fn session_moves(session: &Session) -> Reply {
    Quoted(session.game().moves()).reply()
}

/// What a host draws besides the tiles.
#[unsafe(no_mangle)]
extern "C" fn session_scene(session: &Session, now: Instant) -> Reply {
    let game = session.game();
    let puzzle = game.board().puzzle();
    Object(&[
        ("grid", &[puzzle.grid().cols(), puzzle.grid().rows()]),
        ("rule", &Quoted(puzzle.rule())),
        ("gap", &puzzle.gap_home().map(Cell::number)),
        ("tiles", &puzzle.tile_count()),
        ("status", &Quoted(game.status())),
        ("length", &game.length()),
        ("correct", &game.board().correct()),
        ("elapsedMs", &i64::from(game.elapsed_ms(now))),
        ("started", &game.has_started()),
        ("canUndo", &game.can_undo()),
        ("canRedo", &game.can_redo()),
        ("holding", &session.is_holding()),
        ("picked", &session.picked()),
        ("cursor", &session.cursor()),
    ])
    .reply()
}

/// Replies with `[tile, number, from, to]` for each tile to draw anew.
#[unsafe(no_mangle)]
extern "C" fn session_placements(session: &mut Session) -> Reply {
    let puzzle = session.game().board().puzzle();
    let row = |&Placement { tile, from, to }: &Placement| {
        [tile.index(), puzzle.tile_number(tile), from.index(), to.index()]
    };
    session.take_placements().iter().map(row).collect::<Vec<_>>().reply()
}

#[unsafe(no_mangle)]
extern "C" fn session_shuffle(session: &mut Session, index: u32) {
    session.shuffle(index);
}

#[unsafe(no_mangle)]
extern "C" fn session_restart(session: &mut Session) {
    session.restart();
}

#[unsafe(no_mangle)]
extern "C" fn session_pause(session: &mut Session, paused: bool, now: Instant) {
    session.game_mut().set_paused(paused, now);
}

#[unsafe(no_mangle)]
extern "C" fn session_note_help(session: &mut Session) {
    session.note_help();
}

#[unsafe(no_mangle)]
extern "C" fn session_save(session: &Session, now: Instant) -> Reply {
    Quoted(Plain(session.game().save(now).as_str())).reply()
}

#[unsafe(no_mangle)]
extern "C" fn session_restore(session: &mut Session, saved: Box<Text>, now: Instant) -> Reply {
    Game::restore(&saved.read(), now).map(|game| session.replace(game)).err().reply()
}

#[unsafe(no_mangle)]
extern "C" fn session_plan(session: &Session, moves: Box<Text>) -> Reply {
    session.game().plan(&moves.read()).map(|moves| moves.0).reply()
}

/// Makes one of the moves that `session_plan` listed.
#[unsafe(no_mangle)]
extern "C" fn session_play(session: &mut Session, step: Box<Text>, now: Instant) -> Reply {
    let mut play = |text: &str| -> Result<Option<Move>, Error> {
        let Some(&step) = session.game().plan(text)?.first() else { return Ok(None) };
        session.game_mut().play(step, now).map(|()| Some(step))
    };
    play(&step.read()).reply()
}

#[unsafe(no_mangle)]
extern "C" fn session_undo(session: &mut Session) -> Reply {
    session.game_mut().undo().reply()
}

#[unsafe(no_mangle)]
extern "C" fn session_redo(session: &mut Session, now: Instant) -> Reply {
    session.game_mut().redo(now).reply()
}

#[unsafe(no_mangle)]
extern "C" fn session_press(
    session: &mut Session,
    x: i32,
    y: i32,
    width: u32,
    height: u32,
    now: Instant,
) -> Reply {
    session.press(Point { x, y }, Size::new(width.into(), height.into()), now).reply()
}

#[unsafe(no_mangle)]
extern "C" fn session_drag(session: &mut Session, x: i32, y: i32, now: Instant) -> Reply {
    session.drag(Point { x, y }, now).reply()
}

#[unsafe(no_mangle)]
extern "C" fn session_release(session: &mut Session, x: i32, y: i32, now: Instant) -> Reply {
    session.release(Point { x, y }, now).reply()
}

#[unsafe(no_mangle)]
extern "C" fn session_cancel(session: &mut Session) {
    session.cancel();
}

#[unsafe(no_mangle)]
extern "C" fn session_tap(session: &mut Session, cell: usize, now: Instant) -> Reply {
    let cell = session.game().board().grid().cell(cell);
    cell.and_then(|cell| session.tap(cell, now)).reply()
}

/// `key` is a position in the wrapper's `KEYS`.
#[unsafe(no_mangle)]
extern "C" fn session_key(session: &mut Session, key: usize, shift: bool, now: Instant) -> Reply {
    let key = match Direction::ALL.get(key) {
        Some(&direction) if shift => Some(Key::ShiftArrow(direction)),
        Some(&direction) => Some(Key::Arrow(direction)),
        None => [Key::Activate, Key::Escape, Key::Home, Key::End].get(key - 4).copied(),
    };
    key.and_then(|key| session.key(key, now)).reply()
}

impl Json for Move {
    fn write(&self, out: &mut String) {
        Quoted(self).write(out);
    }
}

impl Json for Leash {
    fn write(&self, out: &mut String) {
        Object(&[
            ("cells", &self.cells),
            ("reach", &self.reach),
            ("oneAxis", &self.one_axis),
            ("slop", &self.slop),
        ])
        .write(out);
    }
}

//! One deal being played: its moves, its clock and its status.

use alloc::vec::Vec;
use core::fmt;

use pintu_core::{Board, Cell, Move, Moves, Seed};

use crate::{
    Error, Instant, LEAN, Limit, Limits, Result, Status, Turn, clock::Clock, join, turn::Written,
};

/// A deal and what has been done with it.
#[derive(Clone, Debug)]
pub struct Game {
    deal: Board,
    board: Board,
    done: Vec<Turn>,
    length: usize,
    /// The next to redo is last.
    pub(crate) undone: Vec<Turn>,
    pub(crate) clock: Clock,
    status: Status,
    pub(crate) limits: Limits,
    /// Single tiles moved in this attempt, those taken back included.
    pub(crate) spent: u32,
    /// Whether tiles that meet their true neighbours join.
    pub(crate) joins: bool,
    /// Whether the solver was asked about this deal before it was won.
    pub helped: bool,
}

impl Game {
    /// A game that is ready for its first move.
    pub fn new(deal: Board) -> Self {
        Self {
            board: deal.clone(),
            status: if deal.is_solved() { Status::Solved } else { Status::Playing },
            deal,
            done: Vec::new(),
            length: 0,
            undone: Vec::new(),
            clock: Clock::stopped_at(0),
            limits: Limits::default(),
            spent: 0,
            joins: false,
            helped: false,
        }
    }

    /// A game that shows its goal, and keeps its deal for later.
    pub fn preview(deal: Board) -> Self {
        let mut game = Self::new(deal);
        (game.board, game.status) = (Board::solved(game.deal.puzzle()), Status::Preview);
        game
    }

    /// The board as dealt.
    pub fn deal(&self) -> &Board {
        &self.deal
    }

    /// A number that the deal fixes, for whatever should differ from one deal to the next.
    pub fn deal_seed(&self) -> Seed {
        const MULTIPLIER: u32 = 1021;
        let add = |sum: u32, home: &Cell| sum.wrapping_mul(MULTIPLIER) ^ home.index() as u32;
        Seed(self.deal.homes().iter().fold(0, add))
    }

    /// The board as it lies now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Where the game stands.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The moves that lead from the deal to the board.
    pub fn moves(&self) -> Moves {
        self.done.iter().flat_map(Turn::moves).copied().collect()
    }

    /// The same as turns, to print with spaces between them.
    pub fn turns(&self) -> impl fmt::Display {
        Written { turns: &self.done, is_reversed: false }
    }

    /// Whether tiles that meet their true neighbours join.
    pub fn joins(&self) -> bool {
        self.joins && !LEAN
    }

    /// The sum of those turns' lengths.
    pub fn length(&self) -> usize {
        self.length
    }

    /// Whether a first move was made, even one since taken back.
    pub fn has_started(&self) -> bool {
        !(self.done.is_empty() && self.undone.is_empty())
    }

    /// The time played, from the first move, without pauses.
    pub fn elapsed_ms(&self, now: Instant) -> u32 {
        self.clock.elapsed_ms(now)
    }

    /// The time that the attempt has left, if it has a limit.
    pub fn ms_left(&self, now: Instant) -> Option<u32> {
        Some(self.limits.time.ms()?.saturating_sub(self.elapsed_ms(now)))
    }

    /// The single moves that the attempt has left, if it has a limit.
    pub fn moves_left(&self) -> Option<u32> {
        Some(self.limits.moves.count()?.saturating_sub(self.spent))
    }

    /// What a lost game ran out of.
    pub fn lost_to(&self) -> Option<Limit> {
        let limit = if self.moves_left() == Some(0) { Limit::Moves } else { Limit::Time };
        (self.status == Status::Lost).then_some(limit)
    }

    /// Loses the game if its time has run out. A host calls this before anything else that it does,
    /// and again after the time that is returned, which is while a limited clock runs.
    pub fn check_time(&mut self, now: Instant) -> Option<u32> {
        let limit = self.limits.time.ms().filter(|_| self.is_clock_running())?;
        if self.elapsed_ms(now) < limit {
            return Some(limit - self.elapsed_ms(now));
        }
        self.status = Status::Lost;
        self.clock = Clock::stopped_at(limit);
        None
    }

    /// Puts a game that is not over under these limits, in place of its own.
    pub fn impose(&mut self, limits: Limits, now: Instant) {
        if matches!(self.status, Status::Solved | Status::Lost) {
            return;
        }
        self.limits = limits;
        if self.moves_left() == Some(0) {
            self.set_status(Status::Lost, now);
        }
    }

    /// Whether [`undo`](Self::undo) would do anything.
    pub fn can_undo(&self) -> bool {
        self.status == Status::Playing && !self.done.is_empty()
    }

    /// Whether [`redo`](Self::redo) would do anything.
    pub fn can_redo(&self) -> bool {
        self.status == Status::Playing && !self.undone.is_empty()
    }

    /// Reads moves and checks that all are legal from here, without making them. Where tiles join,
    /// the swaps that carry a group are one turn. Turns after a win are left out.
    pub fn plan(&self, text: &str) -> Result<Vec<Turn>> {
        self.require_playing()?;
        let moves: Moves = text.parse().map_err(Error::Move)?;
        let (mut board, mut turns) = (self.board.clone(), Vec::new());
        let (mut made, mut is_won) = (0, false);
        while let Some(rest @ &[first, ..]) = moves.get(made..) {
            let gesture = if self.joins() { join::gesture_at_start(&board, rest) } else { None };
            let turn = gesture.unwrap_or_else(|| first.into());
            for &step in turn.moves() {
                made += 1;
                board.apply(step).map_err(|cause| Error::Move(cause.at_move(made)))?;
            }
            if !is_won {
                turns.push(turn);
                is_won = board.is_solved();
            }
        }
        Ok(turns)
    }

    /// What a player asks for with a move: where tiles join, a swap carries the first tile's group.
    pub fn turn_for(&self, step: Move) -> Option<Turn> {
        match step {
            Move::Swap(from, to) if self.joins() => join::gesture(&self.board, from, to),
            _ => Some(step.into()),
        }
    }

    /// Takes a turn, and forgets what could have been redone. A push of more tiles than the move
    /// limit has left is cut short, so the turn that was taken is returned.
    pub fn play(&mut self, turn: Turn, now: Instant) -> Result<Turn> {
        let made = self.advance(turn, now)?;
        self.undone.clear();
        Ok(made)
    }

    /// Plays the text of exactly one turn.
    pub fn play_written(&mut self, text: &str, now: Instant) -> Option<Turn> {
        let mut turns = self.plan(text).ok()?;
        let turn = turns.pop().filter(|_| turns.is_empty())?;
        self.play(turn, now).ok()
    }

    /// Takes back the last turn, and returns the turn that did so.
    pub fn undo(&mut self) -> Option<Turn> {
        self.require_playing().ok()?;
        let turn = self.done.pop()?;
        let back = turn.inverse();
        self.apply(&back).ok()?;
        self.length -= turn.length();
        self.undone.push(turn);
        Some(back)
    }

    /// Takes again the turn last taken back, and returns it.
    pub fn redo(&mut self, now: Instant) -> Option<Turn> {
        self.require_playing().ok()?;
        let turn = self.undone.pop()?;
        let length = turn.length();
        let made = self.advance(turn, now).ok()?;
        if made.length() < length {
            self.undone.clear();
        }
        Some(made)
    }

    /// Pauses a game that is being played, or resumes a paused one.
    pub fn set_paused(&mut self, paused: bool, now: Instant) {
        if matches!(self.status, Status::Playing | Status::Paused) {
            self.set_status(if paused { Status::Paused } else { Status::Playing }, now);
        }
    }

    fn advance(&mut self, mut made: Turn, now: Instant) -> Result<Turn> {
        self.require_playing()?;
        if let ([Move::Slide(_, tiles)], Some(left)) = (made.0.as_mut_slice(), self.moves_left()) {
            *tiles = left.min((*tiles).into()) as u8;
        }
        self.apply(&made)?;
        self.done.push(made.clone());
        self.length += made.length();
        self.spent = self.spent.saturating_add(made.length() as u32);
        let status = match self.moves_left() {
            _ if self.board.is_solved() => Status::Solved,
            Some(0) => Status::Lost,
            _ => Status::Playing,
        };
        self.set_status(status, now);
        Ok(made)
    }

    /// Only a turn of one move can be illegal, so a refusal changes nothing.
    fn apply(&mut self, turn: &Turn) -> Result<()> {
        for &step in turn.moves() {
            self.board.apply(step).map_err(Error::Move)?;
        }
        Ok(())
    }

    pub(crate) fn set_status(&mut self, status: Status, now: Instant) {
        self.status = status;
        self.clock.set_running(self.is_clock_running(), now);
    }

    fn is_clock_running(&self) -> bool {
        self.status == Status::Playing && self.has_started()
    }

    fn require_playing(&self) -> Result<()> {
        match self.status {
            Status::Playing => Ok(()),
            other => Err(Error::NotPlaying(other).into()),
        }
    }
}

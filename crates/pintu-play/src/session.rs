//! All that one board on a screen needs: its deals, its game and the player's hands.

use alloc::{vec, vec::Vec};

use pintu_core::{Board, Cell, Move};

use crate::{
    Error, Game, Instant, Key, Leash, Point, Settings, Size, Status,
    controls::Controls,
    grip::{Gesture, Grip},
    settings::Deck,
};

/// A tile that has to be drawn in a new place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The tile, or the gap, by its home.
    pub tile: Cell,
    /// Where it was last drawn.
    pub from: Cell,
    /// Where it is now.
    pub to: Cell,
}

/// A board in a host. Input is always judged against the board as it is, never as it is drawn, so
/// an animation cannot lose or misplace a move. Methods that make a move return it.
#[derive(Clone, Debug)]
pub struct Session {
    deck: Deck,
    game: Game,
    controls: Controls,
    grip: Option<Grip>,
    drawn: Option<Board>,
}

impl Session {
    /// Makes the first deal. `entropy` is used where the settings have no seed.
    pub fn new(settings: &Settings, entropy: [u32; 2]) -> Result<Self, Error> {
        let (deck, deal) = settings.read(entropy)?;
        let game = if settings.preview { Game::preview(deal) } else { Game::new(deal) };
        Ok(Self { deck, game, controls: Controls::default(), grip: None, drawn: None })
    }

    /// The game being played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game, to change it. The player's hands let go, since what they held may move.
    pub fn game_mut(&mut self) -> &mut Game {
        self.grip = None;
        self.controls.picked = None;
        &mut self.game
    }

    /// Puts another game on the board.
    pub fn replace(&mut self, game: Game) {
        self.controls = Controls::default();
        *self.game_mut() = game;
    }

    /// Starts deal number `index` of the series whose first deal is number 0.
    pub fn shuffle(&mut self, index: u32) {
        self.replace(Game::new(self.deck.deal(index, self.game.deal().puzzle())));
    }

    /// Starts this deal from the beginning, which also ends a preview. Help once seen still counts.
    pub fn restart(&mut self) {
        let helped = self.game.helped;
        self.replace(Game::new(self.game.deal().clone()));
        self.game.helped = helped;
    }

    /// Records that the solver has answered for this deal.
    pub fn note_help(&mut self) {
        self.game.helped |= self.game.status() != Status::Solved;
    }

    /// Takes hold of the tile under a pointer, if it can move.
    pub fn press(&mut self, point: Point, board_size: Size, now: Instant) -> Option<Leash> {
        self.grip = None;
        let board = self.game.board();
        let grip = Grip::new(board.grid(), board_size, point, now).filter(|_| self.is_playing())?;
        let leash = grip.leash(board)?;
        self.grip = Some(grip);
        Some(leash)
    }

    /// Follows the pointer, and returns the cell that the held tile would be swapped into. A host
    /// that cannot call this while dragging may leave it out.
    pub fn drag(&mut self, point: Point, now: Instant) -> Option<Cell> {
        match self.grip.as_mut()?.track(self.game.board(), point, now)? {
            Gesture::Stroke(Move::Swap(_, target)) => Some(target),
            _ => None,
        }
    }

    /// Lets go, and judges the gesture.
    pub fn release(&mut self, point: Point, now: Instant) -> Option<Move> {
        match self.grip.take()?.track(self.game.board(), point, now)? {
            Gesture::Tap(cell) => self.tap(cell, now),
            Gesture::Stroke(step) => self.attempt(step, now),
        }
    }

    /// Lets go without a move.
    pub fn cancel(&mut self) {
        self.grip = None;
    }

    /// Taps a cell without a pointer, as assistive technology does.
    pub fn tap(&mut self, cell: Cell, now: Instant) -> Option<Move> {
        let cell = self.game.board().grid().cell(cell.index()).filter(|_| self.is_playing())?;
        let step = self.controls.tap(self.game.board(), cell)?;
        self.attempt(step, now)
    }

    /// Acts on a key.
    pub fn key(&mut self, key: Key, now: Instant) -> Option<Move> {
        if !self.is_playing() {
            return None;
        }
        if key == Key::Escape {
            self.cancel();
        }
        let step = self.controls.key(self.game.board(), key)?;
        self.attempt(step, now)
    }

    /// Whether a pointer holds a tile.
    pub fn is_holding(&self) -> bool {
        self.grip.is_some()
    }

    /// The cell whose tile waits for a partner to swap with.
    pub fn picked(&self) -> Option<Cell> {
        self.controls.picked
    }

    /// The cell that the keyboard is on.
    pub fn cursor(&self) -> Option<Cell> {
        self.controls.cursor(self.game.board())
    }

    /// The tiles that have moved since the last call; all of them if the puzzle is another.
    pub fn take_placements(&mut self) -> Vec<Placement> {
        let board = self.game.board();
        let drawn = self.drawn.replace(board.clone()).filter(|old| old.grid() == board.grid());
        let same_puzzle = drawn.as_ref().is_some_and(|old| old.puzzle() == board.puzzle());
        let mut drawn_in = vec![None; board.grid().area()];
        for (cell, tile) in board.grid().cells().zip(drawn.as_ref().unwrap_or(board).homes()) {
            drawn_in[tile.index()] = Some(cell);
        }
        let placements = board.grid().cells().zip(board.homes()).filter_map(|(to, &tile)| {
            let from = drawn_in[tile.index()]?;
            (from != to || !same_puzzle).then_some(Placement { tile, from, to })
        });
        placements.collect()
    }

    fn attempt(&mut self, step: Move, now: Instant) -> Option<Move> {
        self.game_mut().play(step, now).ok().map(|()| step)
    }

    fn is_playing(&self) -> bool {
        self.game.status() == Status::Playing
    }
}

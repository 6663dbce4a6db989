//! One piece: where it lies, and who holds it.

use crate::Point;

/// Whose a move is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Player(pub u16);

impl Player {
    /// Holds every piece that no player does.
    pub const NOBODY: Self = Self(0);
    /// The player of a game that has only one.
    pub const SOLE: Self = Self(1);
}

/// The part of the table that a piece is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// Wherever a player has put it.
    Table,
    /// Where it was dealt or tidied to. A small screen shows these in a strip.
    Pile,
    /// Off the table, in one of [`Spot::TRAYS`] trays, counted from 0.
    Tray(u8),
}

impl Spot {
    /// How many trays there are.
    pub const TRAYS: u8 = 4;

    /// 0 for the table, 1 for the pile, and then the trays.
    pub fn number(self) -> i32 {
        match self {
            Self::Table => 0,
            Self::Pile => 1,
            Self::Tray(tray) => 2 + i32::from(tray),
        }
    }

    /// The inverse of [`number`](Self::number).
    pub fn from_number(number: i32) -> Option<Self> {
        match u8::try_from(number).ok()? {
            0 => Some(Self::Table),
            1 => Some(Self::Pile),
            other => (other - 2 < Self::TRAYS).then_some(Self::Tray(other - 2)),
        }
    }

    /// Whether it is off the table.
    pub fn is_tray(self) -> bool {
        matches!(self, Self::Tray(_))
    }
}

/// One piece. All but `at` and `joined` are the same throughout its group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The centre of its cell.
    pub at: Point,
    /// Quarter turns clockwise from upright.
    pub turns: u8,
    /// The part of the table that it is in.
    pub spot: Spot,
    /// The first piece of its group.
    pub group: u16,
    /// Who has it in hand.
    pub holder: Player,
    /// It is greater for a group that was put down later.
    pub laid: u32,
    /// How many joins had been made once it was no longer single; 0 while it is.
    pub joined: u16,
}

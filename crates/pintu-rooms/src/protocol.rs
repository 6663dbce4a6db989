//! What a browser and the server say to each other, as JSON. See `docs/formats.md`.

use serde::{Deserialize, Serialize};

use crate::puzzle::Puzzle;

/// Raise it whenever a message changes.
pub const VERSION: u32 = 1;

/// A player's place in a room, counted from 1. It is theirs for as long as the room lasts.
pub type Seat = u16;

/// What a new link is for.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Plan {
    Gift,
    /// `saved` is a jigsaw that is not yet whole.
    Together {
        saved: String,
    },
    /// `seconds` is the most that a round may take.
    Race {
        puzzle: Puzzle,
        seconds: Option<u32>,
    },
}

impl Plan {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Gift => "gift",
            Self::Together { .. } => "together",
            Self::Race { .. } => "race",
        }
    }
}

/// The answer to a new link. Whoever has the token can delete the link, and hosts its room.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Made {
    pub id: String,
    pub token: String,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LinkStatus {
    pub is_solved: bool,
    /// In milliseconds since 1970, unless it is visited again.
    pub ends_at: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct About {
    /// The address that links begin with, if the host has given one.
    pub public_url: Option<String>,
    /// The server's address on its own network, if it listens there.
    pub network_url: Option<String>,
    pub build: String,
    /// How long a link lasts after a visit.
    pub days: u32,
}

/// The first message on a socket.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hello {
    pub version: u32,
    pub build: String,
    /// A random word that the browser keeps, by which it gets its seat back.
    pub ticket: String,
    /// For a new seat.
    pub name: String,
    pub token: Option<String>,
}

impl Hello {
    /// Only the first two fields are the same in every version, so they are judged first.
    pub fn read(text: &str, our_build: &str) -> Result<Self, Parting> {
        #[derive(Deserialize)]
        struct Stamp {
            version: u32,
            build: String,
        }
        let Stamp { version, build } = serde_json::from_str(text).or(Err(Parting::BadMessage))?;
        if version != VERSION || build != our_build {
            return Err(Parting::Outdated);
        }
        serde_json::from_str(text).or(Err(Parting::BadMessage))
    }
}

/// Any later message from a browser.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    Ping,
    /// A move at a shared jigsaw. Each gets `accepted` or `refused`, in order.
    Move {
        numbers: Vec<i32>,
    },
    /// Where the player's hand is on the table.
    Point {
        x: i32,
        y: i32,
    },
    /// A racer's next moves, `after` so many in this round. Sending one twice does no harm.
    Play {
        round: u32,
        after: u32,
        moves: Vec<String>,
    },
    /// Anyone may rename themselves, until the host has.
    Rename {
        seat: Seat,
        name: String,
    },
    // The rest are for the host.
    Lock {
        is_locked: bool,
    },
    Remove {
        seat: Seat,
    },
    /// Puts back what a player has moved and not joined.
    Undo {
        seat: Seat,
    },
    Start {
        puzzle: Puzzle,
    },
    End,
}

impl Request {
    pub fn read(text: &str) -> Result<Self, Parting> {
        serde_json::from_str(text).or(Err(Parting::BadMessage))
    }
}

/// A message from the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Notice {
    Pong,
    /// A race's host has no seat.
    Welcome {
        seat: Option<Seat>,
        is_host: bool,
    },
    /// A shared jigsaw as it lies, and the moves that put its pieces in the hands that hold them.
    Table {
        saved: String,
        holds: Vec<(Seat, Vec<i32>)>,
    },
    Moved {
        seat: Seat,
        numbers: Vec<i32>,
    },
    Accepted {
        numbers: Vec<i32>,
    },
    Refused,
    /// Those that have moved, each with its `x` and `y`.
    Hands {
        hands: Vec<(Seat, i32, i32)>,
    },
    Company(Company),
    /// A racer's own board or jigsaw, after `played` moves. With `is_correction`, the next was illegal.
    Deal {
        round: u32,
        puzzle: Puzzle,
        position: String,
        played: u32,
        is_correction: bool,
    },
    /// `ms` is what is left of the countdown, or how long the round has run.
    Race {
        ms: u32,
        summary: Summary,
        rows: Vec<Row>,
        own: Option<Row>,
    },
    /// The last message on a socket.
    Goodbye {
        reason: Parting,
    },
}

/// Who is at a shared jigsaw, or has left a mark on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Company {
    pub members: Vec<Member>,
    pub is_locked: bool,
    /// Those that the host had made alone, before there was a room.
    pub earlier_joins: u32,
    /// The time spent at it, once it is whole.
    pub solved_ms: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact for the page")]
pub struct Member {
    pub seat: Seat,
    pub name: String,
    pub is_name_final: bool,
    pub is_here: bool,
    pub is_removed: bool,
    pub joins: u32,
    pub can_undo: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Lobby,
    Countdown,
    Racing,
    Podium,
}

/// What everyone in a race is told alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub phase: Phase,
    /// From 1; 0 in the lobby.
    pub round: u32,
    pub puzzle: Puzzle,
    pub seconds: u32,
    pub is_locked: bool,
    pub players: u32,
    /// Those of the players who were given this round's deal.
    pub racers: u32,
    pub finished: u32,
}

/// One player of a race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Row {
    pub seat: Seat,
    pub name: String,
    pub is_name_final: bool,
    pub is_here: bool,
    /// Whether the player was given this round's deal.
    pub is_racer: bool,
    /// In this round, from 1, once the player has got anywhere. Equals share a place.
    pub place: Option<u32>,
    pub percent: u8,
    /// How long the player took, by the server's clock.
    pub ms: Option<u32>,
    /// The points of the round that has just ended.
    pub gained: u32,
    pub points: u32,
    /// By those points, once the player has any.
    pub overall_place: Option<u32>,
}

/// Why the server closes a socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Parting {
    /// The room has moved, or its database is away. Connect again.
    Retry,
    TooFast,
    /// The page is from another build, and must be loaded again.
    Outdated,
    /// The link is no more, and its status says why.
    Ended,
    Full,
    Locked,
    Removed,
    /// The same seat was taken in another tab.
    Replaced,
    BadMessage,
}

//! Where a game stands, and the words for that.

use core::fmt;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The goal is shown, and the deal is still hidden.
    Preview,
    /// Moves are taken.
    Playing,
    /// The clock is stopped, and moves are refused.
    Paused,
    /// Won. A win is final: it cannot be undone.
    Solved,
    /// A limit ran out. That is final too, until a restart.
    Lost,
}

impl Status {
    pub(crate) const ALL: [Self; 5] =
        [Self::Preview, Self::Playing, Self::Paused, Self::Solved, Self::Lost];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Preview => "preview",
            Self::Playing => "playing",
            Self::Paused => "paused",
            Self::Solved => "solved",
            Self::Lost => "lost",
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

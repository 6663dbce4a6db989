//! Points, sizes and rectangles, in whole numbers.

/// A full width or height, where lengths are fractions of something.
pub const WHOLE: i64 = 1_000_000;

/// A place on a board, in CSS pixels from its top left corner. It may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// Rightwards.
    pub x: i32,
    /// Downwards.
    pub y: i32,
}

/// A width and a height in any one unit. Neither is ever 0, so both can divide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub(crate) width: i64,
    pub(crate) height: i64,
}

impl Size {
    /// Keeps every product in this crate within 64 bits.
    const LONGEST: i64 = 1 << 24;

    /// A size, with each side brought within 1 to 2²⁴.
    pub fn new(width: i64, height: i64) -> Self {
        Self { width: width.clamp(1, Self::LONGEST), height: height.clamp(1, Self::LONGEST) }
    }

    /// The same shape, as nearly as it fits in a `Size`.
    pub(crate) fn shaped_like(width: i64, height: i64) -> Self {
        let divisor = width.max(height) / Self::LONGEST + 1;
        Self::new(width / divisor, height / divisor)
    }

    /// The width, then the height.
    pub fn sides(self) -> [i64; 2] {
        [self.width, self.height]
    }
}

/// A part of something, measured so that [`WHOLE`] is that thing's width or height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Rect {
    pub x: i64,
    pub y: i64,
    pub width: i64,
    pub height: i64,
}

impl Rect {
    /// All of it.
    pub const ALL: Self = Self { x: 0, y: 0, width: WHOLE, height: WHOLE };

    /// The largest centred part of this rectangle that has the shape `inner`, given that the
    /// rectangle itself has the shape `outer`.
    pub(crate) fn centred(self, outer: Size, inner: Size) -> Self {
        let (inner_span, outer_span) = (inner.width * outer.height, outer.width * inner.height);
        let shrink = |length: i64, part: i64, whole: i64| {
            let share = Size::shaped_like(part.min(whole), whole);
            ((length * share.width + share.height / 2) / share.height).max(1)
        };
        let width = shrink(self.width, inner_span, outer_span);
        let height = shrink(self.height, outer_span, inner_span);
        let (x, y) = (self.x + (self.width - width) / 2, self.y + (self.height - height) / 2);
        Self { x, y, width, height }
    }
}

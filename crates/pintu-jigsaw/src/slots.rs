//! The size of the table, and the places around its middle that loose pieces are dealt and tidied to.

use alloc::vec::Vec;

use crate::{Cut, Deal, Point, REACH, order};

/// A dealt piece lies up to this far from its slot, as if it had been laid by hand.
pub(crate) const JITTER: i32 = 25;
/// The pile takes the shape of a laptop's window.
const SHAPE: Point = Point::new(16, 9);

/// The distance between slots.
fn pitch(cut: Cut, deal: Deal) -> Point {
    let Point { x, y } = cut.cell();
    let cell = if deal.has_rotation { Point::new(x.max(y), x.max(y)) } else { cut.cell() };
    cell + Point::new(2 * (REACH + JITTER), 2 * (REACH + JITTER))
}

/// It has room for the pile and half as much again, and for the whole picture in any turn.
pub(crate) fn reach(cut: Cut, deal: Deal) -> Point {
    let (pitch, frame) = (pitch(cut, deal), cut.frame());
    let area = |size: Point| size.x as u64 * size.y as u64;
    let quarter = area(frame + pitch) + area(pitch) * cut.count() as u64 / 4;
    let unit = (quarter / area(SHAPE)).isqrt() as i32;
    let picture = if deal.has_rotation {
        Point::new(frame.x.max(frame.y), frame.x.max(frame.y))
    } else {
        frame
    };
    Point::new((unit * SHAPE.x).max(picture.x) * 3 / 2, (unit * SHAPE.y).max(picture.y) * 3 / 2)
        + pitch
}

/// A grid of slots over the whole table.
pub(crate) struct Slots {
    pitch: Point,
    /// How many lie on each side of the middle.
    half: Point,
}

impl Slots {
    pub(crate) fn new(cut: Cut, deal: Deal) -> Self {
        let (pitch, reach) = (pitch(cut, deal), reach(cut, deal));
        Self { pitch, half: Point::new(reach.x / pitch.x, reach.y / pitch.y) }
    }

    pub(crate) fn count(&self) -> usize {
        (4 * self.half.x * self.half.y) as usize
    }

    /// They are numbered down each column, from the left.
    pub(crate) fn centre(&self, slot: usize) -> Point {
        let (col, row) = (slot as i32 / (2 * self.half.y), slot as i32 % (2 * self.half.y));
        let Self { pitch, half } = *self;
        Point::new((col - half.x) * pitch.x + pitch.x / 2, (row - half.y) * pitch.y + pitch.y / 2)
    }

    pub(crate) fn at(&self, point: Point) -> usize {
        let index =
            |at: i32, pitch: i32, half: i32| (at.div_euclid(pitch) + half).max(0).min(2 * half - 1);
        (index(point.x, self.pitch.x, self.half.x) * 2 * self.half.y
            + index(point.y, self.pitch.y, self.half.y)) as usize
    }

    /// Those outside the frame. Any that `is_taken` come last.
    pub(crate) fn nearest_first(
        &self,
        frame: Point,
        is_taken: &dyn Fn(usize) -> bool,
    ) -> Vec<usize> {
        order::by_key(self.count(), &|slot| {
            let centre = self.centre(slot);
            let (x, y) = (centre.x.abs(), centre.y.abs());
            let is_outside = x >= frame.x + self.pitch.x / 2 || y >= frame.y + self.pitch.y / 2;
            let ring = (x * SHAPE.y).max(y * SHAPE.x) as u64;
            is_outside
                .then_some(u64::from(is_taken(slot)) << 40 | ring << 12 | ((x + y) >> 10) as u64)
        })
    }
}

/// There are more than the cut has pieces.
pub(crate) fn nearest_first(cut: Cut, deal: Deal) -> Vec<Point> {
    let slots = Slots::new(cut, deal);
    slots
        .nearest_first(cut.frame(), &|_| false)
        .into_iter()
        .map(|slot| slots.centre(slot))
        .collect()
}

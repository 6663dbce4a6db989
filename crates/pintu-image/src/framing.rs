//! Which part of a picture is wanted, and at what size.

use image::metadata::Orientation;
use pintu_core::Grid;
use pintu_play::{Crop, Fit, Layout, Size, WHOLE};

/// Sharp on a phone, and light enough to send.
const USUAL_LONGEST: f64 = 1200.0;
/// A panorama may be longer than usual, to keep this much the other way.
const USUAL_SHORTEST: f64 = 480.0;
/// Small pictures are enlarged until their tiles are this big.
const SMALLEST_TILE: f64 = 32.0;

/// How to frame a picture for a board. A `fit` that needs a box gets a square one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Framing {
    /// The result divides into this grid's cells exactly.
    pub grid: Grid,
    /// Taken before `fit`.
    pub crop: Crop,
    /// As the attribute.
    pub fit: Fit,
    /// The result's longer side, in place of the usual.
    pub longest: Option<u32>,
}

/// A framing worked out for one file, in the orientation in which that is stored.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    /// Where the part starts and how long it is, as fractions, across and down.
    pub spans: [(f64, f64); 2],
    pub size: [u32; 2],
    pub orientation: Orientation,
}

impl Framing {
    /// The most that `longest` may be.
    pub const LONGEST: u32 = 8192;

    pub(crate) fn plan(&self, mut stored: [u32; 2], orientation: Orientation) -> Plan {
        // What takes the upright picture back to the stored one: flips, then an exchange of axes.
        let (flips, is_turned) = match orientation {
            Orientation::NoTransforms => ([false, false], false),
            Orientation::FlipHorizontal => ([true, false], false),
            Orientation::Rotate180 => ([true, true], false),
            Orientation::FlipVertical => ([false, true], false),
            Orientation::Rotate90FlipH => ([false, false], true),
            Orientation::Rotate90 => ([true, false], true),
            Orientation::Rotate270FlipH => ([true, true], true),
            Orientation::Rotate270 => ([false, true], true),
        };
        stored.rotate_left(is_turned.into());
        let upright = Size::new(stored[0].into(), stored[1].into());
        let source = Layout::new(upright, self.crop, self.fit, Size::new(1, 1)).source;
        let fraction = |length: i64| f64::from(length as i32) / f64::from(WHOLE as i32);
        let mut spans = [(source.x, source.width), (source.y, source.height)]
            .map(|(start, length)| (fraction(start), fraction(length)));
        let mut size = self.size_for([0, 1].map(|axis| spans[axis].1 * f64::from(stored[axis])));
        for (span, _) in spans.iter_mut().zip(flips).filter(|(_, flipped)| *flipped) {
            span.0 = (1.0 - span.0 - span.1).max(0.0);
        }
        spans.rotate_left(is_turned.into());
        size.rotate_left(is_turned.into());
        Plan { spans, size, orientation }
    }

    /// The result's size for a part with this many pixels.
    fn size_for(&self, mut part: [f64; 2]) -> [u32; 2] {
        let long = part[0].max(part[1]);
        if self.fit == Fit::Stretch {
            part = [long; 2];
        }
        let cells = [self.grid.cols(), self.grid.rows()].map(|count| f64::from(count as u32));
        let usual = (USUAL_LONGEST / long).max(USUAL_SHORTEST / part[0].min(part[1])).min(1.0);
        let least = SMALLEST_TILE * (cells[0] / part[0]).max(cells[1] / part[1]);
        let scale = self.longest.map_or(usual.max(least), |longest| f64::from(longest) / long);
        let scale = scale.min(f64::from(Self::LONGEST) / long);
        [0, 1]
            .map(|axis| ((part[axis] * scale / cells[axis]).round().max(1.0) * cells[axis]) as u32)
    }
}

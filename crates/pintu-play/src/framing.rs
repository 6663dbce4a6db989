//! The attributes that decide how a picture is shown, without touching the deal.

use core::{fmt, str::FromStr};

use pintu_core::{Error, typed};

use crate::{Rect, WHOLE};

/// How a picture meets the box that the host gives it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fit {
    /// The box takes the picture's shape.
    #[default]
    Picture,
    /// The board fills the box, and shows the middle of the picture.
    Cover,
    /// The board shows all of the picture, in the middle of the box.
    Contain,
    /// The board fills the box with all of the picture, distorted.
    Stretch,
}

impl FromStr for Fit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match typed::fold(text).as_str() {
            "picture" => Ok(Self::Picture),
            "cover" => Ok(Self::Cover),
            "contain" => Ok(Self::Contain),
            "stretch" => Ok(Self::Stretch),
            _ => Err(Error::unreadable(text, "picture, cover, contain or stretch")),
        }
    }
}

/// Which tiles show their number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numbers {
    /// Only those that need it.
    #[default]
    Auto,
    /// All.
    On,
    /// None.
    Off,
}

impl Numbers {
    /// Whether all tiles show numbers, or none; `None` if only those that look alike do. Without a
    /// picture, numbers are all that tells tiles apart.
    pub fn are_shown(self, has_picture: bool) -> Option<bool> {
        (self != Self::Auto || !has_picture).then_some(self == Self::On || !has_picture)
    }
}

impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["auto", "on", "off"][*self as usize])
    }
}

impl FromStr for Numbers {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match typed::fold(text).as_str() {
            "auto" => Ok(Self::Auto),
            "on" => Ok(Self::On),
            "off" => Ok(Self::Off),
            _ => Err(Error::unreadable(text, "auto, on or off")),
        }
    }
}

/// A part of a picture that lies inside it and is not empty, written `X,Y,W,H` in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crop(pub(crate) Rect);

impl Default for Crop {
    fn default() -> Self {
        Self(Rect::ALL)
    }
}

const PERCENT: i64 = WHOLE / 100;

impl FromStr for Crop {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let folded = typed::fold(text);
        let mut values = typed::words(&folded, &[',', ' ', '%']).map(percentage);
        let [Some(Some(x)), Some(Some(y)), Some(Some(width)), Some(Some(height)), None] =
            core::array::from_fn(|_| values.next())
        else {
            return Err(Error::unreadable(text, "X,Y,W,H in percent, such as 10,0,80,100"));
        };
        // Rounded figures such as 33.34 + 66.67 overshoot a little, and are trimmed.
        let fitted = |start: i64, length: i64| {
            let inside = length.min(WHOLE - start);
            (inside > 0 && length - inside <= PERCENT / 10).then_some(inside)
        };
        match (fitted(x, width), fitted(y, height)) {
            (Some(width), Some(height)) => Ok(Self(Rect { x, y, width, height })),
            _ => Err(Error::unreadable(text, "an area inside the picture: X+W and Y+H end at 100")),
        }
    }
}

/// Reads a decimal by hand, since parsing floats would double the browser's download.
fn percentage(text: &str) -> Option<i64> {
    let (whole, fraction) = text.split_once(['.']).unwrap_or((text, ""));
    let whole = if whole.is_empty() && !fraction.is_empty() { 0 } else { typed::number(whole)? };
    let (mut value, mut place) = (i64::from(whole) * PERCENT, PERCENT);
    for digit in fraction.bytes() {
        place /= 10;
        value += i64::from(char::from(digit).to_digit(10)?) * place;
    }
    Some(value)
}

//! Replies, written by hand: `serde_json` would be larger than the whole engine.

use alloc::{boxed::Box, string::String, string::ToString, vec::Vec};
use core::fmt::{Display, Write};

use pintu_core::{Cell, plain::Plain};
use pintu_play::{Error, Rect};

use crate::text::Text;

/// JSON text that the host parses and frees.
pub(crate) type Reply = Box<Text>;

pub(crate) trait Json {
    fn write(&self, out: &mut String);

    fn reply(&self) -> Reply {
        let mut out = String::new();
        self.write(&mut out);
        Text::write(&out)
    }
}

/// Anything that prints, as a string.
pub(crate) struct Quoted<T>(pub T);

/// Keys and values.
pub(crate) struct Object<'a>(pub &'a [(&'a str, &'a dyn Json)]);

fn write_quoted(text: &dyn Display, out: &mut String) {
    out.push('"');
    // No engine text has control characters: errors replace those that they quote.
    for character in text.to_string().chars() {
        if matches!(character, '"' | '\\') {
            out.push('\\');
        }
        out.push(character);
    }
    out.push('"');
}

impl<T: Display> Json for Quoted<T> {
    fn write(&self, out: &mut String) {
        write_quoted(&self.0, out);
    }
}

impl Json for Object<'_> {
    fn write(&self, out: &mut String) {
        out.push('{');
        for (index, (key, value)) in self.0.iter().enumerate() {
            out.push_str(if index > 0 { ",\"" } else { "\"" });
            out.push_str(key);
            out.push_str("\":");
            value.write(out);
        }
        out.push('}');
    }
}

impl<T: Json> Json for [T] {
    fn write(&self, out: &mut String) {
        out.push('[');
        for (index, item) in self.iter().enumerate() {
            if index > 0 {
                out.push(',');
            }
            item.write(out);
        }
        out.push(']');
    }
}

impl<T: Json, const N: usize> Json for [T; N] {
    fn write(&self, out: &mut String) {
        self.as_slice().write(out);
    }
}

impl<T: Json> Json for Vec<T> {
    fn write(&self, out: &mut String) {
        self.as_slice().write(out);
    }
}

impl<T: Json> Json for Option<T> {
    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => out.push_str("null"),
        }
    }
}

impl Json for bool {
    fn write(&self, out: &mut String) {
        out.push_str(if *self { "true" } else { "false" });
    }
}

impl Json for i64 {
    fn write(&self, out: &mut String) {
        out.push_str(if *self < 0 { "-" } else { "" });
        // Writing to a string cannot fail.
        let _ = write!(out, "{}", Plain(self.unsigned_abs()));
    }
}

impl Json for usize {
    fn write(&self, out: &mut String) {
        (*self as i64).write(out);
    }
}

/// Its index, from 0.
impl Json for Cell {
    fn write(&self, out: &mut String) {
        self.index().write(out);
    }
}

impl Json for Rect {
    fn write(&self, out: &mut String) {
        [self.x, self.y, self.width, self.height].write(out);
    }
}

/// The value, or an object with `reason` and `message`, which the host throws.
impl<T: Json> Json for Result<T, Error> {
    fn write(&self, out: &mut String) {
        match self {
            Ok(value) => value.write(out),
            Err(error) => error.write(out),
        }
    }
}

impl Json for Error {
    fn write(&self, out: &mut String) {
        let reason = match self {
            Self::Attribute(..) | Self::AlreadySolved(_) => "bad-attribute",
            Self::Move(_) => "bad-move",
            Self::NotPlaying(_) => "not-playing",
            Self::DamagedSave | Self::NewerSave => "bad-save",
        };
        Object(&[("reason", &Quoted(Plain(reason))), ("message", &Quoted(self))]).write(out);
    }
}

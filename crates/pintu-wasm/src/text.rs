//! Strings across the boundary, as UTF-16, because a mini-program has no `TextEncoder`.

use alloc::{boxed::Box, string::String, vec, vec::Vec};

/// A buffer that the host fills or reads.
pub struct Text(pub(crate) Vec<u16>);

impl Text {
    pub(crate) fn write(text: &str) -> Box<Self> {
        Box::new(Self(text.encode_utf16().collect()))
    }

    pub(crate) fn read(self: Box<Self>) -> String {
        String::from_utf16_lossy(&self.0)
    }
}

#[unsafe(no_mangle)]
extern "C" fn text_new(length: usize) -> Box<Text> {
    Box::new(Text(vec![0; length]))
}

#[unsafe(no_mangle)]
extern "C" fn text_units(text: &mut Text) -> *mut u16 {
    text.0.as_mut_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn text_length(text: &Text) -> usize {
    text.0.len()
}

#[unsafe(no_mangle)]
extern "C" fn text_free(_: Box<Text>) {}

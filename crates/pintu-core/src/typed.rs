//! Text as people type it. Shared with Pintu's other crates; not part of the public API.

use alloc::string::String;

/// The most characters of bad input that an error repeats.
const EXCERPT_LENGTH: usize = 24;

/// Folds what keyboards, input methods and word processors produce into lower-case ASCII, and
/// trims it. Line breaks become `\n` and all other white space becomes a space.
pub fn fold(text: &str) -> String {
    let mut folded = String::new();
    for character in text.chars() {
        let plain = match character {
            '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => continue,
            '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
            '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
            '×' | '✕' => 'x',
            '、' => ',',
            '。' => '.',
            '\r' | '\n' => '\n',
            '\t' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
            other => other,
        };
        folded.push(plain.to_ascii_lowercase());
    }
    folded.trim_ascii().into()
}

/// The pieces of `text` between any of the `separators`, trimmed, without the empty ones.
pub fn words<'a>(text: &'a str, separators: &'a [char]) -> impl Iterator<Item = &'a str> {
    text.split(separators).map(str::trim_ascii).filter(|word| !word.is_empty())
}

/// Reads a whole number made of digits alone.
pub fn number(text: &str) -> Option<u32> {
    if text.is_empty() {
        return None;
    }
    text.bytes().try_fold(0_u32, |value, byte| {
        value.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?)
    })
}

/// The start of `text`, short and printable enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let mut start = String::new();
    for (count, character) in text.chars().enumerate() {
        if count == EXCERPT_LENGTH {
            start.push('…');
            break;
        }
        start.push(if character.is_control() { ' ' } else { character });
    }
    start
}

//! How a picture that was read may differ from what its owner expects.

use std::fmt;

use serde::{Deserialize, Serialize};

/// What was left out, worded to follow a file's name. Text from the file is short and printable,
/// but a web page must still escape it. It is serialised as a `kind` beside its value.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[allow(missing_docs, reason = "the values are named for what they are")]
pub enum Warning {
    /// An SVG takes values from CSS variables.
    CssVariables,
    /// An SVG takes values from this CSS function.
    CssFunction { name: String },
    /// An SVG has rules that apply only under a condition, such as `@media`.
    CssCondition { name: String },
    /// An SVG has a rule with this selector, which the renderer cannot match.
    CssSelector { text: String },
    /// An SVG has HTML inside it.
    HtmlLabels,
    /// An SVG is animated, and may start from a blank.
    Animation,
    /// An SVG holds a picture that is damaged, or in a format that cannot be drawn there.
    EmbeddedPicture,
    /// An SVG has these characters, which no installed font has.
    MissingCharacters { text: String },
    /// An SVG has text in this font, which is not installed.
    MissingFont { name: String },
    /// An SVG links to this picture or style sheet.
    LinkedFile { name: String },
    /// The first picture in a TIFF is marked as a small copy of another.
    Thumbnail,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const EXPORT: &str = "export it as PNG from the program that made it";
        match self {
            Self::CssVariables => {
                write!(f, "its CSS variables are left out, so colours may be wrong; {EXPORT}")
            }
            Self::CssFunction { name } => {
                write!(f, "its CSS {name}() values are left out, so it may look wrong; {EXPORT}")
            }
            Self::CssCondition { name } => {
                write!(f, "its CSS @{name} rules are left out, so it may look wrong; {EXPORT}")
            }
            Self::CssSelector { text } => write!(
                f,
                "its CSS rule for \"{text}\" is left out, so it may look wrong; {EXPORT}"
            ),
            Self::HtmlLabels => write!(f, "its HTML labels (foreignObject) are left out; {EXPORT}"),
            Self::Animation => write!(f, "its animation is left out; if parts are gone, {EXPORT}"),
            Self::LinkedFile { name } => {
                write!(f, "the linked file \"{name}\" is left out; embed it, or {EXPORT}")
            }
            Self::EmbeddedPicture => {
                write!(f, "a picture inside it cannot be drawn, and is left out; {EXPORT}")
            }
            Self::MissingFont { name } => write!(
                f,
                "the font \"{name}\" is not installed, so its text may look different or be left out; install it, or {EXPORT}"
            ),
            Self::MissingCharacters { text } => write!(
                f,
                "no installed font has the characters \"{text}\"; install one that does, or {EXPORT}"
            ),
            Self::Thumbnail => f.write_str(
                "only its first picture is used, and that is marked as a thumbnail, as in camera RAW; export the full picture as JPEG",
            ),
        }
    }
}

//! Putting users' text into pages, as text.

/// The attributes of a `<pintu-game>`, by name.
pub type Attributes = Vec<(&'static str, String)>;

pub(crate) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub(crate) fn write_attributes(attributes: &Attributes) -> String {
    let each: Vec<_> =
        attributes.iter().map(|(name, value)| format!("{name}=\"{}\"", escape(value))).collect();
    each.join(" ")
}

/// Replaces each `{{name}}`, in one pass, so that a value is never taken for a placeholder.
pub(crate) fn fill(template: &str, value_of: impl Fn(&str) -> String) -> String {
    let filled = template.split("{{").map(|piece| match piece.split_once("}}") {
        Some((name, rest)) => value_of(name) + rest,
        None => piece.to_owned(),
    });
    filled.collect()
}

//! Finds the selectors in a style sheet that browsers apply and the renderer does not.

use pintu_core::typed;
use simplecss::Selector;

use crate::Warning;

/// The renderer reads these, but never matches them.
const NEVER_MATCHED: [&str; 2] = [":lang(", ":link"];

pub(super) fn warnings(sheet: &str) -> Vec<Warning> {
    let mut found = Vec::new();
    let (mut depth, mut is_in_at_rule) = (0_usize, false);
    for part in without_comments(sheet).split_inclusive(['{', '}', ';']) {
        let Some(list) = part.strip_suffix('{') else {
            depth = depth.saturating_sub(part.ends_with('}').into());
            continue;
        };
        let is_nested = depth > 0;
        depth += 1;
        if !is_nested {
            is_in_at_rule = list.trim_start().starts_with('@');
        }
        // A rule such as `@media` has a warning of its own.
        if !is_in_at_rule {
            let skipped = selectors(list).filter(|it| is_nested || !is_understood(it));
            found.extend(skipped.map(|it| Warning::CssSelector { text: typed::excerpt(it) }));
        }
    }
    found
}

fn without_comments(sheet: &str) -> String {
    let mut parts = sheet.split("/*");
    let start = parts.next();
    start.into_iter().chain(parts.filter_map(|it| Some(it.split_once("*/")?.1))).collect()
}

/// A comma between brackets belongs to its selector.
fn selectors(list: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0_usize;
    let is_separator = move |character| {
        match character {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        character == ',' && depth == 0
    };
    list.split(is_separator).map(str::trim)
}

fn is_understood(selector: &str) -> bool {
    Selector::parse(selector).is_some() && !NEVER_MATCHED.iter().any(|it| selector.contains(it))
}

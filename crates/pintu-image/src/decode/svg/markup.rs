//! Finds what an SVG's markup asks for that the renderer would skip in silence.

use pintu_core::typed;
use resvg::usvg::roxmltree::{Document, Node};

use super::selectors;
use crate::Warning;

/// The functions that browsers compute and the renderer does not.
const CSS_FUNCTIONS: [&str; 8] =
    ["calc", "light-dark", "color-mix", "color", "oklab", "oklch", "lab", "lch"];

/// The rules whose contents browsers apply and the renderer does not.
const CSS_CONDITIONS: [&str; 5] = ["media", "supports", "container", "layer", "scope"];

pub(super) fn warnings(document: &Document) -> Vec<Warning> {
    document.descendants().filter(Node::is_element).flat_map(of_element).collect()
}

fn of_element(element: Node) -> Vec<Warning> {
    let mut found = Vec::new();
    match element.tag_name().name() {
        // Illustrator writes one with no words, to point to its own data.
        "foreignObject" if element.descendants().any(is_shown_html) => {
            found.push(Warning::HtmlLabels);
        }
        "animate" | "animateMotion" | "animateTransform" | "set" => found.push(Warning::Animation),
        "image" | "feImage" | "use" => {
            let href = element.attributes().find(|attribute| attribute.name() == "href");
            found.extend(href.and_then(|href| linked(href.value())));
        }
        "style" => {
            for sheet in element.children().filter_map(|node| node.text()) {
                found.extend(of_css(sheet));
                found.extend(selectors::warnings(sheet));
            }
        }
        _ => {}
    }
    // Editors keep source code in attributes of their own, and a link may hold a whole picture.
    let is_style = |name: &str| !name.starts_with("data-") && !["href", "content"].contains(&name);
    let styles = element.attributes().filter(|it| it.namespace().is_none() && is_style(it.name()));
    found.extend(styles.flat_map(|attribute| of_css(attribute.value())));
    found
}

fn is_shown_html(node: Node) -> bool {
    let has_words = node.is_text() && node.text().is_some_and(|text| !text.trim().is_empty());
    has_words || node.tag_name().namespace() == Some("http://www.w3.org/1999/xhtml")
}

fn of_css(css: &str) -> Vec<Warning> {
    let mut found = Vec::new();
    for (bracket, _) in css.match_indices('(') {
        let mut words = css[..bracket].rsplit(|c: char| !c.is_ascii_alphabetic() && c != '-');
        let called = words.next().unwrap_or_default();
        if called.eq_ignore_ascii_case("var") {
            found.push(Warning::CssVariables);
        }
        let function = CSS_FUNCTIONS.into_iter().find(|name| called.eq_ignore_ascii_case(name));
        found.extend(function.map(|name| Warning::CssFunction { name: name.into() }));
    }
    for rule in css.split('@').skip(1) {
        let word = rule.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        let condition = CSS_CONDITIONS.into_iter().find(|name| word.eq_ignore_ascii_case(name));
        let applied = condition.filter(|_| rule.contains('{'));
        found.extend(applied.map(|name| Warning::CssCondition { name: name.into() }));
    }
    if css.contains("@keyframes") {
        found.push(Warning::Animation);
    }
    for import in css.split("@import").skip(1) {
        let target = import.trim_start().trim_start_matches("url(");
        found.extend(typed::words(target, &['"', '\'', ')', ';']).next().and_then(linked));
    }
    found
}

/// A warning, unless the address is of something in the file itself.
fn linked(address: &str) -> Option<Warning> {
    let address = address.trim();
    let is_inside = address.is_empty() || address.starts_with('#') || address.starts_with("data:");
    let name = address.rsplit(['/', '\\']).find(|part| !part.is_empty()).unwrap_or(address);
    (!is_inside).then(|| Warning::LinkedFile { name: typed::excerpt(name) })
}

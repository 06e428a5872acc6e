//! The page as a tree of bounded size, and the text that a visitor would see in it.

use html5ever::tendril::TendrilSink;
use scraper::node::Element;
use scraper::{ElementRef, Html, HtmlTreeSink, Node, Selector};

use crate::{MAX_DEPTH, MAX_NODES, MAX_TAG_WORDS, Unreadable};

/// The parser is fed this much at a time, so that it can be stopped soon after a limit.
const STEP_BYTES: usize = 1024;

pub fn parse(mut html: &str) -> Result<Html, Unreadable> {
    let sink = HtmlTreeSink::new(Html::new_document());
    let mut parser = html5ever::parse_document(sink, Default::default());
    let (mut checked, mut text_so_far, mut tag_words) = (0, 0, 0);
    while !html.is_empty() {
        let (step, rest) = html.split_at(html.floor_char_boundary(STEP_BYTES));
        parser.process(step.into());
        html = rest;

        let document = parser.tokenizer.sink.sink.0.borrow();
        let count = document.tree.nodes().len();
        let mut new = document.tree.nodes().rev().take(count - checked);
        if count > MAX_NODES || new.any(|node| node.ancestors().nth(MAX_DEPTH).is_some()) {
            return Err(Unreadable::TooComplex);
        }

        // While the tree does not grow, the parser is still inside one tag or comment.
        let text =
            document.tree.values().next_back().and_then(Node::as_text).map_or(0, |it| it.len());
        let words =
            step.split([' ', '\t', '\n', '\r', '\x0c', '/', '"', '\'']).filter(|it| !it.is_empty());
        tag_words =
            if (count, text) == (checked, text_so_far) { tag_words + words.count() } else { 0 };
        if tag_words > MAX_TAG_WORDS {
            return Err(Unreadable::TooComplex);
        }
        (checked, text_so_far) = (count, text);
    }
    Ok(parser.finish())
}

/// Matches within `scope`, leaving out the page's other areas, which have flags of their own.
pub fn find<'a>(scope: ElementRef<'a>, selector: &'static str) -> Vec<ElementRef<'a>> {
    let selector = Selector::parse(selector).expect("the selectors in this crate are valid");
    let is_other_area = |element: &Element| element.classes().any(|class| class == "second-left");
    let in_other_area = |found: &ElementRef<'_>| {
        found.ancestors().filter_map(|node| node.value().as_element()).any(is_other_area)
    };
    scope.select(&selector).filter(|found| !in_other_area(found)).collect()
}

/// Whether the element, or one between it and `scope`, is hidden.
pub fn is_hidden_within(element: ElementRef<'_>, scope: ElementRef<'_>) -> bool {
    let between = element.ancestors().take_while(|node| node.id() != scope.id());
    is_hidden(element.value())
        || between.filter_map(|node| node.value().as_element()).any(is_hidden)
}

fn is_hidden(element: &Element) -> bool {
    let style = element.attr("style").unwrap_or_default().to_ascii_lowercase();
    let style = style.replace(char::is_whitespace, "");
    matches!(element.name(), "script" | "style" | "template")
        || element.attr("hidden").is_some()
        || element.classes().any(|class| matches!(class, "hidden" | "hide" | "d-none"))
        || style.contains("display:none")
        || style.contains("visibility:hidden")
}

/// On one line, without hidden parts, control characters or changes of writing direction.
pub fn text(element: ElementRef<'_>) -> String {
    let mut text = String::new();
    let mut pending: Vec<_> = element.children().rev().collect();
    while let Some(node) = pending.pop() {
        match node.value() {
            Node::Text(piece) => text.push_str(piece),
            Node::Element(inner) if inner.name() == "br" => text.push(' '),
            Node::Element(inner) if !is_hidden(inner) => pending.extend(node.children().rev()),
            _ => {}
        }
    }
    let is_gap = |c: char| {
        c.is_whitespace()
            || c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

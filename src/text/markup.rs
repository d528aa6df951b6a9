//! Discord's markup: writing it, keeping players' text out of it, and taking it away again.

use jiff::Timestamp;

use crate::model::PlayerId;

/// How much of a name, or of something typed, is repeated.
const QUOTE_LIMIT: usize = 48;

/// Cards in a code span. Anywhere else, Discord would draw ♠ and ♣ as dark emoji.
pub(super) fn coded(cards: impl std::fmt::Display) -> String {
    format!("`{cards}`")
}

/// Lines in a code block.
pub(super) fn fenced(lines: &str) -> String {
    format!("```\n{}\n```", lines.trim_end())
}

/// A player's text, made so that Discord shows it as it is: no markup, link or mention.
pub(super) fn plain(text: &str) -> String {
    let mut shown = String::new();
    for (index, c) in text.chars().enumerate() {
        match c {
            _ if index == QUOTE_LIMIT => return isolated(&(shown + "…")),
            '\\' | '*' | '_' | '~' | '`' | '|' | '>' | '<' | '#' | '-' | '[' | ']' | '(' | ')'
            | ':' | '/' => shown.extend(['\\', c]),
            '@' => shown.push_str("@\u{200b}"),
            _ if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') => shown.push(' '),
            _ => shown.push(c),
        }
    }
    isolated(&shown)
}

/// Keeps the direction of a player's text from reordering what stands beside it.
pub(super) fn isolated(text: &str) -> String {
    // These could end the isolate early.
    let text = text.replace(|c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "");
    // Unicode keeps these blocks for scripts that run from right to left.
    let may_turn = |c| {
        matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefe}'
            | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    if text.contains(may_turn) { format!("\u{2068}{text}\u{2069}") } else { text }
}

/// A page's text as a terminal should show it.
pub fn without_markup(text: &str) -> String {
    let text = text.replace("```\n", "").replace("\n```", "").replace("\n-# ", "\n");
    let (mut bare, mut chars) = (String::new(), text.chars());
    while let Some(c) = chars.next() {
        match c {
            '\\' => bare.extend(chars.next()),
            '*' | '`' | '\u{200b}' | '\u{2068}' | '\u{2069}' => {}
            _ => bare.push(c),
        }
    }
    bare
}

/// Only for those whom the page pings: Discord may show any other mention as "@unknown-user".
pub(super) fn mentions(players: &[PlayerId]) -> String {
    Vec::from_iter(players.iter().map(|player| format!("<@{player}>"))).join(", ")
}

/// A moment as Discord shows it to each reader: "in 3 hours".
pub(super) fn relative(moment: Timestamp) -> String {
    format!("<t:{}:R>", moment.as_second())
}

/// The first `most` items, and an ellipsis if there are more.
pub(super) fn listed(
    items: impl IntoIterator<Item: ToString>,
    most: usize,
    between: &str,
) -> String {
    let mut shown: Vec<_> =
        items.into_iter().take(most.saturating_add(1)).map(|item| item.to_string()).collect();
    if let Some(extra) = shown.get_mut(most) {
        "…".clone_into(extra);
    }
    shown.join(between)
}

/// The parts that are not empty, with dots between.
pub(super) fn dotted(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

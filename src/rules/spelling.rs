//! Undoes what phone keyboards, editors and web pages do to plain text.

use unicode_normalization::UnicodeNormalization;

/// What decoding leaves in place of a byte that is not UTF-8.
pub(super) const BAD_BYTE: char = char::REPLACEMENT_CHARACTER;

const ENTITIES: [(&str, &str); 9] = [
    ("&nbsp;", " "),
    ("&#160;", " "),
    ("&gt;", ">"),
    ("&rarr;", "→"),
    ("&ndash;", "-"),
    ("&clubs;", "♣"),
    ("&diams;", "♦"),
    ("&hearts;", "♥"),
    ("&spades;", "♠"),
];

fn is_invisible(c: char) -> bool {
    matches!(c, '\0' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

/// The text as it looks, in plain characters with `\n` for every line end. Case is kept, so that
/// a faulty word can be quoted back.
pub(super) fn tidy(text: &str) -> String {
    let mut text = text.replace("\r\n", "\n");
    if text.contains('&') {
        for (entity, meaning) in ENTITIES {
            text = text.replace(entity, meaning);
        }
    }
    let plain = |c| match c {
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '⇒' | '➔' | '➜' | '➝' | '➞' | '➡' | '⟶' | '⮕' => '→',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        '。' | '、' => ',',
        other => other,
    };
    text.nfkc().filter(|&c| !is_invisible(c)).map(plain).collect()
}

/// Like [`tidy`], in lower case.
pub(super) fn fold(text: &str) -> String {
    tidy(text).to_lowercase()
}

/// A line without the quoting or emphasis that chat and mail put around it.
pub(super) fn unquoted(line: &str) -> &str {
    let wraps = |c: char| c.is_whitespace() || "`*\"".contains(c);
    line.trim_start_matches(|c| wraps(c) || c == '>').trim_end_matches(wraps)
}

/// Whether the line only opens or closes a code block. The word after a fence names a language.
pub(super) fn is_fence(line: &str) -> bool {
    matches!(line.trim(), "```" | "```text" | "```txt")
}

pub(super) fn divides_words(c: char) -> bool {
    c.is_whitespace() || ",;`.|\"'".contains(c)
}

/// The words of tidied text. Punctuation between them does not matter.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .filter(|line| !is_fence(line))
        .flat_map(|line| unquoted(line).split(divides_words))
        .filter(|word| !word.is_empty())
}

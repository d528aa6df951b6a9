use std::collections::{BTreeMap, BTreeSet};

use strum::IntoEnumIterator;

use super::voice::{plain, source};
use super::without_markup;
use crate::model::Language;

/// Each message's id, with the blanks that it fills.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split(' ').next().unwrap();
        }
        let blanks = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
        messages.entry(id).or_default().extend(blanks);
    }
    messages
}

#[test]
fn all_languages_have_the_same_messages_with_the_same_blanks() {
    let english = messages(source(Language::En));
    assert!(english.len() > 200);
    for language in Language::iter() {
        assert_eq!(messages(source(language)), english);
    }
}

#[test]
fn a_players_text_stays_text() {
    assert_eq!(
        plain("**A** [x](y) <@1>\n# `z`"),
        "\\*\\*A\\*\\* \\[x\\]\\(y\\) \\<@\u{200b}1\\> \\# \\`z\\`"
    );
    assert_eq!(without_markup(&plain("a_b*c\\ @everyone")), "a_b*c\\ @everyone");
    assert_eq!(plain(&"x".repeat(500)).chars().count(), 49);
}

//! Helps with names that were typed wrong.

/// The name that a misspelt one most likely meant.
pub fn nearest<T: AsRef<str>>(typed: &str, names: impl IntoIterator<Item = T>) -> Option<T> {
    let typed = typed.to_lowercase();
    let likeness = |name: &T| {
        let name = name.as_ref().to_lowercase();
        // `Rome` should find `Europe/Rome`, and `keep` should find `backup.keep`.
        let tail = name.rsplit(['/', '.']).next().unwrap_or_default();
        let [whole, tail] =
            [&*name, tail].map(|n| strsim::normalized_damerau_levenshtein(&typed, n));
        whole.max(tail)
    };
    let scored = names.into_iter().map(|name| (likeness(&name), name));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}

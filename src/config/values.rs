//! Reads each kind of value, or says what it should have been.

use std::fs::File;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use jiff::tz::TimeZone;
use reqwest::Url;
use strum::VariantNames;

use crate::discord::Shards;
use crate::encoding;
use crate::model::{daily, nearest};

const MOST_SHARDS: u32 = 65_536;

/// A word for a message, unless it is long enough to be a secret in the wrong place.
pub fn quoted(word: &str) -> String {
    if word.len() <= 36 { format!("{word:?}") } else { "written there".to_owned() }
}

/// A value without the spaces and quotes that pasting leaves around it.
pub fn bare(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "\"'`“”‘’\u{200b}\u{feff}".contains(c))
}

pub fn token(text: &str) -> Result<String, String> {
    let token = match bare(text).split_once(char::is_whitespace) {
        Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => bare(rest),
        _ => bare(text),
    };
    if encoding::is_spoilt(token) {
        return Err(encoding::ADVICE.into());
    }
    if token.is_empty() || !token.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err("that is not a token: a token is one long word. Copy it again from the developer portal".into());
    }
    Ok(token.to_owned())
}

pub fn token_in(file: &Path) -> Result<String, String> {
    // The name is left out, in case it is the token itself.
    let folder = std::path::absolute(file.with_file_name(".")).unwrap_or_default();
    match File::open(file).and_then(encoding::read_limited) {
        Ok(text) => token(&text),
        Err(error) => Err(format!("that file cannot be read in {}: {error}", folder.display())),
    }
}

pub fn choice<T: FromStr + VariantNames>(text: &str) -> Result<T, String> {
    text.trim().parse().map_err(|_| {
        let (meant, all) = (
            nearest(text, T::VARIANTS.iter().copied()).unwrap_or_default(),
            T::VARIANTS.join(", "),
        );
        format!("{} is not one of {all}. Did you mean {meant}?", quoted(text))
    })
}

pub fn zone(text: &str) -> Result<TimeZone, String> {
    daily::read_zone(text)
        .map_err(|meant| format!("there is no time zone {}. Did you mean {meant}?", quoted(text)))
}

pub fn number(text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let (least, most) = (range.start(), range.end());
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("{} is not a whole number from {least} to {most}", quoted(text)))
}

pub fn api_url(text: &str) -> Result<Url, String> {
    let is_origin = |url: &Url| {
        matches!(url.scheme(), "http" | "https") && url.path() == "/" && url.query().is_none()
    };
    let url = Url::parse(text).ok().filter(is_origin);
    url.ok_or_else(|| {
        "it must look like http://127.0.0.1:PORT, with no path. Leave it out to use Discord".into()
    })
}

pub fn address(text: &str) -> Result<String, String> {
    match text.rsplit_once(':') {
        Some((host, port)) if !host.is_empty() && port.parse::<u16>().is_ok() => {
            Ok(text.to_owned())
        }
        _ => Err(format!("{} is not HOST:PORT, such as 127.0.0.1:9100", quoted(text))),
    }
}

/// `0-3/8`, `2/8`, or `auto`.
pub fn shards(text: &str) -> Result<Option<Shards>, String> {
    if ["auto", "automatic"].iter().any(|word| word.eq_ignore_ascii_case(text)) {
        return Ok(None);
    }
    let read = || {
        let (ours, total) = text.split_once('/')?;
        let (first, last) = ours.split_once(['-', '–']).unwrap_or((ours, ours));
        let [first, last, total] =
            [first, last, total].map(|number| number.trim().parse::<u32>().ok());
        let (first, last, total) = (first?, last?, total?);
        (first <= last && last < total && total <= MOST_SHARDS)
            .then_some(Shards { ours: first..=last, total })
    };
    read().map(Some).ok_or_else(|| {
        format!(
            "{} is not a range of shards. They count from 0: 0-3/8 runs the first four of eight",
            quoted(text)
        )
    })
}

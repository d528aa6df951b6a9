//! The settings file as names and values, each with its line.
//!
//! The file holds secrets, so no message here quotes a line of it.

use std::fs::File;
use std::ops::Range;
use std::path::Path;

use strum::VariantNames;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::given::{Given, Key};
use super::values::quoted;
use crate::encoding;
use crate::model::nearest;

/// The settings in a file, and what is wrong with it.
#[derive(Default)]
pub struct Contents {
    pub settings: Vec<Given>,
    pub faults: Vec<String>,
}

struct Reader<'a> {
    path: &'a Path,
    text: &'a str,
    contents: Contents,
}

pub fn read(path: &Path) -> Contents {
    match File::open(path).and_then(encoding::read_limited) {
        Ok(text) => parse(path, &text),
        Err(error) => Contents {
            faults: vec![format!("{} cannot be read: {error}", path.display())],
            ..Contents::default()
        },
    }
}

fn parse(path: &Path, text: &str) -> Contents {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // What word processors and web pages do to a file is undone only if it is broken as it stands.
    let text = if DeTable::parse(&text).is_ok() { text } else { straightened(&text) };
    let mut reader = Reader { path, text: &text, contents: Contents::default() };
    match DeTable::parse(&text) {
        Ok(table) => reader.table("", table.get_ref()),
        Err(error) => {
            let before = text.get(..error.span().unwrap_or_default().start).unwrap_or_default();
            let line = text.split('\n').nth(before.matches('\n').count()).unwrap_or_default();
            let advice = if encoding::is_spoilt(line) {
                "Save the file as UTF-8"
            } else if error.message().contains("duplicate") {
                "Write each [section], and each setting in it, only once"
            } else {
                "A setting looks like name = \"value\"; put a Windows path in single quotes"
            };
            reader.fault(
                error.span().unwrap_or_default(),
                &format!("{}. {advice}", error.message().trim()),
            );
        }
    }
    reader.contents
}

fn straightened(text: &str) -> String {
    let straight = |c| match c {
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' => Some('\''),
        '\u{a0}' | '\u{202f}' => Some(' '),
        '\u{200b}' | '\u{feff}' | '\u{1a}' | '\0' => None,
        other => Some(other),
    };
    // A code fence leaves an empty line, so that the others keep their numbers.
    let unfenced =
        text.split_inclusive('\n').map(|line| if line.starts_with("```") { "\n" } else { line });
    unfenced.flat_map(str::chars).filter_map(straight).collect()
}

impl Reader<'_> {
    fn place(&self, span: &Range<usize>) -> String {
        let line = self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1;
        format!("{}, line {line}", self.path.display())
    }

    fn fault(&mut self, span: Range<usize>, what: &str) {
        self.contents.faults.push(format!("{}: {what}", self.place(&span)));
    }

    fn table(&mut self, prefix: &str, table: &DeTable<'_>) {
        let names = || Key::VARIANTS.iter().copied();
        let sections = || names().filter_map(|name| name.split('.').next());
        for (word, value) in table {
            let name = format!("{prefix}{}", word.get_ref());
            let read = match (name.parse(), value.get_ref()) {
                (Ok(key), _) => self.setting(key, &word.span(), value),
                (Err(_), DeValue::Table(inner)) if sections().any(|known| known == name) => {
                    self.table(&format!("{name}."), inner);
                    continue;
                }
                (Err(_), DeValue::Table(_)) => Err(unknown("section", &name, sections())),
                (Err(_), _) => Err(unknown("setting", &name, names())),
            };
            match read {
                Ok(given) => self.contents.settings.push(given),
                Err(what) => self.fault(word.span(), &what),
            }
        }
    }

    fn setting(
        &self,
        key: Key,
        at: &Range<usize>,
        value: &Spanned<DeValue<'_>>,
    ) -> Result<Given, String> {
        let text = match value.get_ref() {
            DeValue::String(text) if encoding::is_spoilt(text) => {
                return Err(format!("{key}: {}", encoding::ADVICE));
            }
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(_) | DeValue::Float(_) => self.text[value.span()].replace('_', ""),
            _ => return Err(format!("{key} takes one value: text in quotes, or a whole number")),
        };
        let base = self.path.parent().map(Path::to_owned).unwrap_or_default();
        Ok(Given { key, text, origin: format!("{}: {key}", self.place(at)), base })
    }
}

fn unknown(kind: &str, name: &str, known: impl IntoIterator<Item = &'static str>) -> String {
    let (known, key) = (Vec::from_iter(known), name.rsplit('.').next());
    let elsewhere = known.iter().copied().find(|known| known.rsplit('.').next() == key);
    let meant = elsewhere.or(nearest(name, known)).unwrap_or_default();
    let meant = match meant.split_once('.') {
        Some((section, key)) => format!("{key} under [{section}]"),
        None => format!("[{meant}]"),
    };
    format!("there is no {kind} {}. Did you mean {meant}?", quoted(name))
}

//! What a typed line means: moves, a button's label, or a slash command.

use std::fs::File;

use crate::app::{Action, AfterGame, Command, Press};
use crate::commands::{self, Arguments, CATALOGUE, Kind, Parameter, Usage, Value, message};
use crate::encoding;
use crate::text::Voice;

pub enum Meaning {
    Nothing,
    Quit,
    /// With what to type instead.
    Mistake(String),
    Action(Action),
}

pub fn works_here(press: Press) -> bool {
    !matches!(
        press,
        Press::Finished(_, _, AfterGame::Challenge | AfterGame::TryDeal) | Press::SharePuzzle(..)
    )
}

pub fn read(line: &str, buttons: &[(String, Press)], voice: Voice) -> Meaning {
    let line = line.trim();
    if let Some((_, press)) =
        buttons.iter().find(|(label, _)| label.to_lowercase() == line.to_lowercase())
    {
        return Meaning::Action(Action::Press(*press));
    }
    let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let name = name.to_lowercase();
    match (name.strip_prefix('/'), name.trim_start_matches('/')) {
        (None, "") => Meaning::Nothing,
        (_, word) if Voice::is_one_of("keyword-quit", word) => Meaning::Quit,
        (None, _) => Meaning::Action(message::addressed(line)),
        (Some(name), _) => match commands::named(name).filter(|usage| usage.works_in_terminal) {
            Some(usage) => command(usage, rest.trim(), voice)
                .map_or_else(Meaning::Mistake, |c| Meaning::Action(Action::Command(c))),
            None => {
                let here = CATALOGUE.iter().filter(|usage| usage.works_in_terminal);
                let names = String::from_iter(here.map(|usage| format!("/{} ", usage.name)));
                Meaning::Mistake(format!("{} {names}/quit", voice.word("terminal-unknown")))
            }
        },
    }
}

fn parameters(usage: &Usage) -> impl Iterator<Item = &Parameter> {
    usage
        .parameters
        .iter()
        .filter(|parameter| !["private", "thread", "player"].contains(&parameter.name))
}

/// Options are written `name:value`. The first may go without its name: `/new 617 cells:3`.
fn command(usage: &Usage, rest: &str, voice: Voice) -> Result<Command, String> {
    let misuse = || {
        format!(
            "{} /{}{}",
            voice.word("terminal-usage"),
            usage.name,
            parameters(usage).map(synopsis).collect::<String>()
        )
    };
    let (mut current, mut written) = (parameters(usage).next(), Vec::<(&Parameter, String)>::new());
    for word in rest.split_whitespace() {
        let named = word
            .split_once([':', '='])
            .and_then(|(name, value)| Some((parameters(usage).find(|p| p.name == name)?, value)));
        current = named.map(|(parameter, _)| parameter).or(current);
        match (written.last_mut(), named) {
            (Some((_, text)), None) => text.extend([" ", word]),
            _ => written.push((
                current.ok_or_else(misuse)?,
                named.map_or(word, |(_, value)| value).to_owned(),
            )),
        }
    }

    let mut given = Arguments::default();
    for (parameter, text) in written {
        let text = text.trim();
        let value = match (&parameter.kind, &*text.to_lowercase()) {
            (Kind::Number(_), _) => Value::Number(text.parse().map_err(|_| misuse())?),
            (Kind::Flag, word) if Voice::is_one_of("keyword-yes", word) => Value::Flag(true),
            (Kind::Flag, word) if Voice::is_one_of("keyword-no", word) => Value::Flag(false),
            (Kind::File, _) => {
                let file =
                    File::open(text.trim_matches(['"', '\''])).and_then(encoding::read_limited);
                Value::Text(file.map_err(|error| format!("{text}: {error}"))?)
            }
            _ => Value::Text(text.to_owned()),
        };
        given.0.insert(parameter.name.to_owned(), value);
    }
    // There are no forms here.
    usage
        .read(&given)
        .filter(|command| !matches!(command, Command::Import(None)))
        .ok_or_else(misuse)
}

fn synopsis(parameter: &Parameter) -> String {
    let values = match &parameter.kind {
        Kind::Choice(names) => names().join("|"),
        Kind::Number(range) => format!("{}-{}", range.start(), range.end()),
        Kind::Flag => "on|off".to_owned(),
        _ => "…".to_owned(),
    };
    format!(" {}:{values}", parameter.name)
}

#[cfg(test)]
mod tests {
    use freecell_bot::rules::Variant;

    use super::*;
    use crate::model::Language;

    fn meaning(line: &str) -> Meaning {
        read(line, &[("Play it".to_owned(), Press::Continue)], Voice::speaking(Language::En))
    }

    #[test]
    fn options_are_named_except_the_first() {
        let Meaning::Action(Action::Command(Command::New { cards, .. })) =
            meaning("/New 1 000 cells: 3 variant=Bakers")
        else {
            panic!("expected a new game");
        };
        assert_eq!(
            (cards.deal.as_deref(), cards.cells, cards.variant),
            (Some("1 000"), Some(3), Some(Variant::Bakers))
        );
        assert!(
            matches!(meaning("/move 3a 35"), Meaning::Action(Action::Command(Command::Move(moves))) if moves == "3a 35")
        );
        assert!(matches!(meaning(" play IT\r"), Meaning::Action(Action::Press(Press::Continue))));
    }

    #[test]
    fn a_misused_command_shows_how_to_write_it() {
        for (line, advice) in [
            ("/undo many", "/undo count:1-2000"),
            ("/preferences theme:plaid", "theme:classic|dark|contrast"),
            ("/import", "/import file:…"),
            ("/board now", "/board"),
            ("/challenge", "/hint"),
        ] {
            assert!(
                matches!(meaning(line), Meaning::Mistake(said) if said.contains(advice)),
                "{line}"
            );
        }
    }
}

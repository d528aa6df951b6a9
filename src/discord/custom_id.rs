//! Buttons and forms as the text that Discord hands back: `tap:OWNER:GAME:VERSION:3`.
//!
//! Old messages keep their buttons for ever, so a released form must always stay readable.

use std::str::FromStr;

use freecell_bot::rules::{Place, Rules};

use crate::app::{AfterGame, ContestPress, Form, GamePress, Press};
use crate::model::Stamp;

fn stamped(verb: &str, Stamp { owner, game, version }: Stamp) -> String {
    format!("{verb}:{owner}:{game}:{version}")
}

fn stamp(owner: &str, game: &str, version: &str) -> Option<Stamp> {
    Some(Stamp { owner: read(owner)?, game: read(game)?, version: read(version)? })
}

fn read<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

pub fn of_press(press: Press) -> String {
    match press {
        Press::Game(stamp, press) => match press {
            GamePress::Tap(place) => format!("{}:{place}", stamped("tap", stamp)),
            GamePress::Instead(mv) => format!("{}:{mv}", stamped("instead", stamp)),
            GamePress::PlayHint(mv) => format!("{}:{mv}", stamped("hinted", stamp)),
            GamePress::Undo => stamped("undo", stamp),
            GamePress::Redo => stamped("redo", stamp),
            GamePress::Hint => stamped("hint", stamp),
            GamePress::Type => stamped("type", stamp),
            GamePress::Rewind => stamped("rewind", stamp),
            GamePress::ShowMe => stamped("show", stamp),
            GamePress::ConfirmHint => stamped("yes-hint", stamp),
            GamePress::ConfirmResign => stamped("yes-resign", stamp),
        },
        Press::Finished(owner, game, press) => {
            let verb = match press {
                AfterGame::NewGame => "again",
                AfterGame::Review => "review",
                AfterGame::Replay => "replay",
                AfterGame::Challenge => "dare",
                AfterGame::Share => "share",
                AfterGame::ReviewPage(page) => &format!("page:{page}"),
                AfterGame::TryFrom(moves) => &format!("try:{moves}"),
                AfterGame::WatchPar => "par",
                AfterGame::TryDeal => "deal",
            };
            format!("finished:{owner}:{game}:{verb}")
        }
        Press::Contest(id, ContestPress::Play) => format!("contest:{id}:play"),
        Press::Contest(id, ContestPress::Standings) => format!("contest:{id}:standings"),
        Press::Contest(id, ContestPress::Replay(round)) => format!("contest:{id}:replay:{round}"),
        Press::Contest(id, ContestPress::Rematch) => format!("contest:{id}:rematch"),
        Press::NextPuzzle(wish) => format!("puzzle:{}", <&str>::from(wish)),
        Press::SharePuzzle(owner, id) => format!("puzzle:{owner}:{id}:share"),
        Press::PlayPuzzle(owner, id) => format!("puzzle:{owner}:{id}:play"),
        Press::TryDeal(rules, deal) => {
            format!("deal:{}:{}:{}:{deal}", rules.variant(), rules.cells(), rules.columns())
        }
        Press::Continue => "continue".into(),
        Press::Daily => "daily".into(),
        Press::Help => "help".into(),
        Press::Learn => "learn".into(),
        Press::AfterLesson(lesson) => format!("after-lesson:{}", <&str>::from(lesson)),
        Press::NewGame => "new".into(),
        Press::Older(than) => format!("older:{than}"),
        Press::Cancel => "cancel".into(),
        Press::Placeholder => "placeholder".into(),
        Press::ConfirmNew(game) => format!("yes-new:{game}"),
        Press::ConfirmErase => "yes-erase".into(),
        Press::ConfirmReset(None) => "yes-reset".into(),
        Press::ConfirmReset(Some(player)) => format!("yes-reset:{player}"),
    }
}

pub fn press(id: &str) -> Option<Press> {
    Some(match *id.split(':').collect::<Vec<_>>() {
        ["finished", owner, game, ref rest @ ..] => {
            let press = match *rest {
                ["again"] => AfterGame::NewGame,
                ["review"] => AfterGame::Review,
                ["replay"] => AfterGame::Replay,
                ["dare"] => AfterGame::Challenge,
                ["share"] => AfterGame::Share,
                ["page", page] => AfterGame::ReviewPage(read(page)?),
                ["try", moves] => AfterGame::TryFrom(read(moves)?),
                ["par"] => AfterGame::WatchPar,
                ["deal"] => AfterGame::TryDeal,
                _ => return None,
            };
            Press::Finished(read(owner)?, read(game)?, press)
        }
        ["contest", id, ref rest @ ..] => {
            let press = match *rest {
                ["play"] => ContestPress::Play,
                ["standings"] => ContestPress::Standings,
                ["replay", round] => ContestPress::Replay(read(round)?),
                ["rematch"] => ContestPress::Rematch,
                _ => return None,
            };
            Press::Contest(read(id)?, press)
        }
        ["puzzle", wish] => Press::NextPuzzle(read(wish)?),
        ["puzzle", owner, id, "share"] => Press::SharePuzzle(read(owner)?, read(id)?),
        ["puzzle", owner, id, "play"] => Press::PlayPuzzle(read(owner)?, read(id)?),
        ["deal", variant, cells, columns, deal] => {
            let rules = Rules::new(read(variant)?, Some(read(cells)?), Some(read(columns)?));
            Press::TryDeal(rules.ok()?, read(deal)?)
        }
        ["continue"] => Press::Continue,
        ["daily"] => Press::Daily,
        ["help"] => Press::Help,
        ["learn"] => Press::Learn,
        ["after-lesson", lesson] => Press::AfterLesson(read(lesson)?),
        ["new"] => Press::NewGame,
        ["older", than] => Press::Older(read(than)?),
        ["cancel"] => Press::Cancel,
        ["placeholder"] => Press::Placeholder,
        ["yes-new", game] => Press::ConfirmNew(read(game)?),
        ["yes-erase"] => Press::ConfirmErase,
        ["yes-reset"] => Press::ConfirmReset(None),
        ["yes-reset", player] => Press::ConfirmReset(Some(read(player)?)),
        [verb, owner, game, version, ref rest @ ..] => {
            Press::Game(stamp(owner, game, version)?, game_press(verb, rest)?)
        }
        _ => return None,
    })
}

fn game_press(verb: &str, rest: &[&str]) -> Option<GamePress> {
    Some(match (verb, rest) {
        ("tap", [place]) => GamePress::Tap(Place::from_label(read(place)?)?),
        ("instead", [mv]) => GamePress::Instead(read(mv)?),
        ("hinted", [mv]) => GamePress::PlayHint(read(mv)?),
        ("undo", []) => GamePress::Undo,
        ("redo", []) => GamePress::Redo,
        ("hint", []) => GamePress::Hint,
        ("type", []) => GamePress::Type,
        ("rewind", []) => GamePress::Rewind,
        ("show", []) => GamePress::ShowMe,
        ("yes-hint", []) => GamePress::ConfirmHint,
        ("yes-resign", []) => GamePress::ConfirmResign,
        _ => return None,
    })
}

pub fn of_form(form: Form) -> String {
    match form {
        Form::Moves(stamp) => stamped("moves", stamp),
        Form::Import => "import".into(),
    }
}

pub fn form(id: &str) -> Option<Form> {
    match *id.split(':').collect::<Vec<_>>() {
        ["moves", owner, game, version] => stamp(owner, game, version).map(Form::Moves),
        ["import"] => Some(Form::Import),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Lines may be added here, and never changed or removed.
    const RELEASED: &str = "
        tap:7:9:0:3 tap:7:9:12:a instead:7:9:1:38v2 hinted:7:9:1:a3 undo:7:9:1 redo:7:9:1 hint:7:9:1
        type:7:9:1 rewind:7:9:1 yes-hint:7:9:1 yes-resign:7:9:1 finished:7:9:again
        finished:7:9:review finished:7:9:replay finished:7:9:dare finished:7:9:share
        contest:c18446744073709551615:play contest:2026-12-25:standings contest:c5:replay:9
        contest:c5:rematch continue daily help older:9 cancel yes-new:9 yes-erase yes-reset
        yes-reset:7
        placeholder new
        finished:7:9:page:2 finished:7:9:try:30 finished:7:9:par learn after-lesson:run
        show:7:9:1 puzzle:rated puzzle:mine puzzle:7:9:share puzzle:7:9:play
        finished:7:9:deal deal:eight-off:8:8:617";

    #[test]
    fn every_released_id_is_read_and_written_alike() {
        for id in RELEASED.split_whitespace() {
            assert_eq!(press(id).map(of_press).as_deref(), Some(id));
        }
        for id in ["moves:7:9:1", "import"] {
            assert_eq!(form(id).map(of_form).as_deref(), Some(id));
        }
    }

    proptest! {
        #![proptest_config(crate::chance::seeded(2000))]

        #[test]
        fn a_mangled_id_is_refused_or_means_one_thing(
            id in proptest::sample::select(Vec::from_iter(RELEASED.split_whitespace())),
            edits in crate::chance::edits(),
        ) {
            let mangled = crate::chance::mangle(id, &edits);
            if let Some(read) = press(&mangled) {
                prop_assert!(of_press(read).len() <= 100);
                prop_assert_eq!(press(&of_press(read)), Some(read));
            }
            if let Some(read) = form(&mangled) {
                prop_assert_eq!(form(&of_form(read)), Some(read));
            }
        }
    }
}

//! Buttons and forms as the text that Discord hands back: `tap:OWNER:GAME:VERSION:3`.
//!
//! Old messages keep their buttons for ever, so a released form must always stay readable.

use crate::app::Press::*;
use crate::app::{AfterGame, ContestPress, Form, GamePress as G, Press};
use crate::model::Stamp;

/// Makes a writer and a reader of one table, whose rows are `[the id's parts] (what it means)`.
/// The writer's match is exhaustive, so nothing can be written that is not also read.
macro_rules! ids {
    ($meaning:ty, $write:ident, $read:ident; $([$($part:tt),*] ($($value:tt)*))*) => {
        pub fn $write(meaning: $meaning) -> String {
            match meaning {
                $($($value)* => [$($part.to_string()),*].join(":"),)*
            }
        }

        pub fn $read(id: &str) -> Option<$meaning> {
            match *Vec::from_iter(id.split(':')) {
                $([$($part),*] => {
                    $(ids!(parse $part);)*
                    Some($($value)*)
                })*
                _ => None,
            }
        }
    };
    (parse $word:literal) => {};
    (parse $name:ident) => {
        let $name = $name.parse().ok()?;
    };
}

ids! {
    Press, of_press, press;

    ["tap", owner, game, version, place] (Game(Stamp { owner, game, version }, G::Tap(place)))
    ["instead", owner, game, version, mv] (Game(Stamp { owner, game, version }, G::Instead(mv)))
    ["hinted", owner, game, version, mv] (Game(Stamp { owner, game, version }, G::PlayHint(mv)))
    ["undo", owner, game, version] (Game(Stamp { owner, game, version }, G::Undo))
    ["redo", owner, game, version] (Game(Stamp { owner, game, version }, G::Redo))
    ["hint", owner, game, version] (Game(Stamp { owner, game, version }, G::Hint))
    ["type", owner, game, version] (Game(Stamp { owner, game, version }, G::Type))
    ["rewind", owner, game, version] (Game(Stamp { owner, game, version }, G::Rewind))
    ["show", owner, game, version] (Game(Stamp { owner, game, version }, G::ShowMe))
    ["restart", owner, game, version] (Game(Stamp { owner, game, version }, G::Restart))
    ["resign", owner, game, version] (Game(Stamp { owner, game, version }, G::Resign))
    ["yes-hint", owner, game, version] (Game(Stamp { owner, game, version }, G::ConfirmHint))
    ["yes-resign", owner, game, version] (Game(Stamp { owner, game, version }, G::ConfirmResign))

    ["finished", owner, game, "again"] (Finished(owner, game, AfterGame::NewGame))
    ["finished", owner, game, "review"] (Finished(owner, game, AfterGame::Review))
    ["finished", owner, game, "replay"] (Finished(owner, game, AfterGame::Replay))
    ["finished", owner, game, "dare"] (Finished(owner, game, AfterGame::Challenge))
    ["finished", owner, game, "share"] (Finished(owner, game, AfterGame::Share))
    ["finished", owner, game, "page", page] (Finished(owner, game, AfterGame::ReviewPage(page)))
    ["finished", owner, game, "try", moves] (Finished(owner, game, AfterGame::TryFrom(moves)))
    ["finished", owner, game, "par"] (Finished(owner, game, AfterGame::WatchPar))
    ["finished", owner, game, "deal"] (Finished(owner, game, AfterGame::TryDeal))

    ["contest", id, "play"] (Contest(id, ContestPress::Play))
    ["contest", id, "standings"] (Contest(id, ContestPress::Standings))
    ["contest", id, "replay", round] (Contest(id, ContestPress::Replay(round)))
    ["contest", id, "rematch"] (Contest(id, ContestPress::Rematch))

    ["puzzle", wish] (Puzzle(wish))
    ["daily-puzzle", date] (DailyPuzzle(date))
    ["next-puzzle", wish, owner] (NextPuzzle(wish, owner))
    ["puzzle", owner, id, "share"] (SharePuzzle(owner, id))
    ["puzzle", owner, id, "play"] (PlayPuzzle(owner, id))

    ["deal", variant, cells, columns, deal] (TryDeal { variant, cells, columns, deal })
    ["continue"] (Continue)
    ["daily"] (Daily)
    ["help"] (Help)
    ["learn"] (Learn)
    ["after-lesson", lesson] (AfterLesson(lesson))
    ["new"] (NewGame)
    ["leaders", board] (Leaderboard(board, None))
    ["leaders", board, period] (Leaderboard(board, Some(period)))
    ["older", than] (Older(than))
    ["cancel"] (Cancel)
    ["placeholder"] (Placeholder)
    ["yes-new", game] (ConfirmNew(game))
    ["yes-erase"] (ConfirmErase)
    ["yes-reset"] (ConfirmReset(None))
    ["yes-reset", player] (ConfirmReset(Some(player)))
}

ids! {
    Form, of_form, form;

    ["moves", owner, game, version] (Form::Moves(Stamp { owner, game, version }))
    ["import"] (Form::Import)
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
        finished:7:9:deal deal:eight-off:8:8:617
        puzzle:daily next-puzzle:mine:7 leaders:daily leaders:wins:week restart:7:9:1 resign:7:9:1
        daily-puzzle:2026-12-25 contest:2026-12-25:play";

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

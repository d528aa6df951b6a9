//! Every request, with what it is allowed and the use case that it goes to.

use super::access::Access::{self, *};
use super::typed;
use crate::app::Action::{self, *};
use crate::app::Said::*;
use crate::app::admin::{reset, settings};
use crate::app::coach::{hint, lessons, review, rewind};
use crate::app::friends::{challenge, daily, entering, spectators, standings};
use crate::app::ledger::finding::WhichGame::{Named, Of};
use crate::app::outcome::{Handled, Outcome};
use crate::app::play::{board, game_over, import, moves, start};
use crate::app::puzzles::{posing, sharing};
use crate::app::records::{
    erasure, export, history, leaderboard, profile, replay, statistics, suggestions,
};
use crate::app::turn::Turn;
use crate::app::{
    AfterGame, Command as C, ContestPress, Event, Form as F, GamePress as G, Keyword as K, Notice,
    Press as P, View,
};
use crate::model::ContestId;

/// Makes two exhaustive matches of one list, so that no request can be in one and not the other.
/// Access is needed on its own, before the player is loaded.
macro_rules! routes {
    (with $turn:ident; $($request:pat => $access:expr, $use_case:expr;)*) => {
        #[expect(unused_variables, reason = "the use cases use the rest")]
        pub fn access(action: &Action) -> Access {
            match action {
                $($request => $access,)*
            }
        }

        #[expect(unused_variables, reason = "access uses the rest")]
        pub async fn use_case($turn: &mut Turn<'_>, action: &Action) -> Handled {
            match action {
                $($request => $use_case,)*
            }
        }
    };
}

routes! {
    with turn;

    Command(C::New { cards, private, thread })
        => Play, start::new_game(turn, cards, *private, *thread).await;
    Command(C::Move(text)) => CurrentGame, moves::play_text(turn, text).await;
    Command(C::Board) => Play, board::show(turn, Event::Shown);
    Command(C::Undo(count)) => CurrentGame, moves::undo(turn, *count).await;
    Command(C::Redo(count)) => CurrentGame, moves::redo(turn, *count);
    Command(C::Restart) => CurrentGame, moves::restart(turn).await;
    Command(C::Resign) => CurrentGame, game_over::ask_to_resign(turn).await;
    Command(C::Resume(game)) => Play, entering::resume(turn, game.as_deref()).await;
    Command(C::Export(game)) => Play, history::record(turn, game.as_deref()).await;
    Command(C::Import(Some(text))) => Play, import::import(turn, text).await;
    Command(C::Import(None)) => Form(None), show(View::Form(F::Import));
    Command(C::Hint) => CurrentGame, hint::ask_for_hint(turn).await;
    Command(C::Learn) => Play, lessons::learn(turn).await;
    Command(C::Puzzle { source, private }) => Play, posing::pose(turn, *source, *private).await;
    Command(C::Review(game)) => Play, review::review(turn, Named(game.as_deref()), None).await;
    Command(C::Replay(game)) => Play, replay::of_game(turn, Named(game.as_deref())).await;
    Command(C::Challenge(wish)) => Play, challenge::challenge(turn, wish).await;
    Command(C::Daily) => Play, daily::play(turn).await;
    Command(C::Stats(player)) => Housekeeping, statistics::show(turn, player.as_ref()).await;
    Command(C::History) => Housekeeping, history::list(turn, None).await;
    Command(C::Leaderboard(board, period))
        => Housekeeping, leaderboard::show(turn, *board, *period).await;
    Command(C::Preferences(chosen)) => Preferences, profile::choose(&mut turn.player, *chosen);
    Command(C::Help) => Housekeeping, board::help(turn);
    Command(C::PrivacyExport) => Housekeeping, export::everything(turn).await;
    Command(C::PrivacyDelete) => Housekeeping, erasure::ask();
    Command(C::AdminShow) => Manager, settings::show(turn);
    Command(C::AdminChannel(channel, mode))
        => Manager, settings::set_channel(turn, *channel, *mode).await;
    Command(C::AdminDaily(wish)) => Manager, settings::set_daily_post(turn, wish).await;
    Command(C::AdminDefaults(wish)) => Manager, settings::set_defaults(turn, *wish).await;
    Command(C::AdminReset(player)) => Manager, reset::ask(player.as_ref());

    Press(P::Game(stamp, G::Tap(pile))) => Board(*stamp), moves::tap(turn, *pile).await;
    Press(P::Game(stamp, G::Instead(mv))) => Board(*stamp), moves::play_instead(turn, *mv).await;
    Press(P::Game(stamp, G::Undo)) => Board(*stamp), moves::undo(turn, 1).await;
    Press(P::Game(stamp, G::Redo)) => Board(*stamp), moves::redo(turn, 1);
    Press(P::Game(stamp, G::Hint)) => Board(*stamp), hint::ask_for_hint(turn).await;
    Press(P::Game(stamp, G::Type)) => Form(Some(*stamp)), show(View::Form(F::Moves(*stamp)));
    Press(P::Game(stamp, G::PlayHint(mv))) => Board(*stamp), moves::play_hinted(turn, *mv).await;
    Press(P::Game(stamp, G::Rewind)) => Game(*stamp), rewind::rewind(turn).await;
    Press(P::Game(stamp, G::ShowMe)) => Game(*stamp), posing::show_me(turn).await;
    Press(P::Game(stamp, G::Restart)) => Board(*stamp), moves::restart(turn).await;
    Press(P::Game(stamp, G::Resign)) => Board(*stamp), game_over::ask_to_resign(turn).await;
    Press(P::Game(stamp, G::ConfirmHint)) => Game(*stamp), hint::hint(turn).await;
    Press(P::Game(stamp, G::ConfirmResign)) => Game(*stamp), game_over::resign(turn).await;

    Press(P::Finished(owner, game, AfterGame::NewGame))
        => Play, start::another_like(turn, Of(*owner, *game)).await;
    Press(P::Finished(owner, game, AfterGame::Review))
        => Play, review::review(turn, Of(*owner, *game), None).await;
    Press(P::Finished(owner, game, AfterGame::ReviewPage(page)))
        => Play, review::review(turn, Of(*owner, *game), Some(*page)).await;
    Press(P::Finished(owner, game, AfterGame::TryFrom(moves)))
        => Play, review::practise(turn, Of(*owner, *game), *moves).await;
    Press(P::Finished(owner, game, AfterGame::WatchPar))
        => Play, review::watch_par(turn, Of(*owner, *game)).await;
    Press(P::Finished(owner, game, AfterGame::Replay))
        => Play, replay::of_game(turn, Of(*owner, *game)).await;
    Press(P::Finished(owner, game, AfterGame::Challenge))
        => Owner(*owner, *game), challenge::dare(turn, *game).await;
    Press(P::Finished(owner, game, AfterGame::TryDeal))
        => Play, spectators::try_deal_of(turn, Of(*owner, *game)).await;
    Press(P::Finished(owner, game, AfterGame::Share))
        => Owner(*owner, *game), daily::share(turn, *game).await;

    Press(P::Contest(ContestId::Daily(date), ContestPress::Play))
        => Play, daily::play_of(turn, *date).await;
    Press(P::Contest(id, ContestPress::Play)) => Play, entering::play(turn, *id).await;
    Press(P::Contest(ContestId::Daily(date), ContestPress::Standings))
        => Play, daily::standings(turn, *date).await;
    Press(P::Contest(ContestId::Daily(date), ContestPress::Replay(_)))
        => Play, daily::best_game(turn, *date).await;
    Press(P::Contest(id, ContestPress::Standings)) => Play, standings::show(turn, *id).await;
    Press(P::Contest(id, ContestPress::Replay(round)))
        => Play, standings::replay(turn, *id, *round).await;
    Press(P::Contest(id, ContestPress::Rematch)) => Play, challenge::rematch(turn, *id).await;

    Press(P::Puzzle(wish)) => Play, posing::pose(turn, *wish, None).await;
    Press(P::DailyPuzzle(date)) => Play, posing::daily_of(turn, *date).await;
    Press(P::NextPuzzle(wish, owner)) => Play, posing::next(turn, *wish, *owner).await;
    Press(P::SharePuzzle(owner, id)) => Owner(*owner, *id), sharing::share(turn, *id).await;
    Press(P::PlayPuzzle(owner, id)) => Play, sharing::play(turn, *owner, *id).await;

    Press(P::Continue) => Play, board::show(turn, Event::Shown);
    Press(P::Daily) => Play, daily::play(turn).await;
    Press(P::Help) => Housekeeping, board::help(turn);
    Press(P::TryDeal { variant, cells, columns, deal })
        => Play, spectators::try_deal(turn, *variant, *cells, *columns, *deal).await;
    Press(P::Learn) => Play, lessons::learn(turn).await;
    Press(P::AfterLesson(lesson)) => Play, lessons::after(turn, *lesson).await;
    Press(P::NewGame) => Play, start::another_like_current(turn).await;
    Press(P::Leaderboard(board, period))
        => Housekeeping, leaderboard::show(turn, *board, *period).await;
    Press(P::Older(than)) => Housekeeping, history::list(turn, Some(*than)).await;
    Press(P::Cancel) => Housekeeping, start::cancel(&mut turn.player);
    Press(P::Placeholder) => Housekeeping, Err(Notice::Outdated.into());
    Press(P::ConfirmNew(proposal)) => Play, start::confirm(turn, *proposal).await;
    Press(P::ConfirmErase) => Housekeeping, erasure::erase(turn).await;
    Press(P::ConfirmReset(player)) => Manager, reset::reset(turn, *player).await;

    Submit(F::Moves(stamp), text) => Board(*stamp), moves::play_text(turn, text).await;
    SubmitKeyword(stamp, word, number) => Board(*stamp), typed::keyword(turn, *word, *number).await;
    Submit(F::Import, text) => Play, import::import(turn, text).await;

    Message { said: Moves(text), addressed }
        => CurrentGame, typed::play(turn, text, *addressed).await;
    Message { said: Keyword(word @ (K::New | K::Puzzle | K::Help), number), .. }
        => Play, typed::keyword_in_channel(turn, *word, *number).await;
    Message { said: Keyword(word, number), .. }
        => CurrentGameInChannel, typed::keyword_in_channel(turn, *word, *number).await;
    Message { said: Withheld, .. } => Play, Err(Notice::Unheard.into());

    Suggest(topic, typed) => Lookup, suggestions::suggest(turn, *topic, typed).await;
    Unusable(notice) => Housekeeping, Err(notice.clone().into());
}

fn show(view: View) -> Handled {
    Ok(Outcome::private(view))
}

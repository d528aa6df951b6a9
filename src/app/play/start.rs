//! Starting a casual game, and switching between games.

use freecell_bot::rules::{Reading, Start};

use super::{board, dealing, game_over};
use crate::app::ledger::finding::WhichGame;
use crate::app::ledger::{ending, finding, help, marking, secrecy};
use crate::app::outcome::{Handled, Outcome};
use crate::app::turn::Turn;
use crate::app::{DealWish, Event, Notice, Press, Question, View};
use crate::model::{Game, GameId, GameKind, Origin, Player, Proposal};

/// Casual deals keep to numbers that are easy to pass on and that other programs know.
const LAST_CASUAL_DEAL: u64 = 1_000_000;

pub async fn new_game(
    turn: &mut Turn<'_>,
    wish: &DealWish,
    private: Option<bool>,
    in_thread: bool,
) -> Handled {
    if in_thread && private == Some(true) {
        return Err(Notice::PrivateThread.into());
    }
    let (rules, chosen) = dealing::read_wish(&turn.server, wish)?;
    let (number, origin) = match chosen {
        Some(number) => (number, Origin::Chosen),
        None => {
            let drawn = dealing::draw(turn.app, rules, wish.difficulty, LAST_CASUAL_DEAL).await?;
            (drawn, Origin::Random)
        }
    };
    let mut game = fresh_game(turn, Start::Deal(rules, number), GameKind::Casual(origin));
    game.difficulty = wish.difficulty;
    game.private =
        private.unwrap_or(game.private && !in_thread) || turn.request.site.is_private_message;
    propose(turn, game, in_thread).await
}

/// A new game in the shape and difficulty of a finished one.
pub async fn another_like(turn: &mut Turn<'_>, which: WhichGame<'_>) -> Handled {
    let game = finding::finished(turn, which).await?;
    let is_own = which.owner(turn) == turn.player.id;
    let wish = DealWish::like(game.start.rules(), game.difficulty);
    new_game(turn, &wish, chosen_privacy(game.kind, game.private).filter(|_| is_own), false).await
}

pub async fn another_like_current(turn: &mut Turn<'_>) -> Handled {
    let (wish, private) = match turn.player.current() {
        Some(game) => (
            DealWish::like(game.start.rules(), game.difficulty),
            chosen_privacy(game.kind, game.private),
        ),
        None => (DealWish::default(), None),
    };
    new_game(turn, &wish, private, false).await
}

/// Whether the player wanted the game private. Other kinds than casual are private by rule.
fn chosen_privacy(kind: GameKind, private: bool) -> Option<bool> {
    kind.is_casual().then_some(private)
}

/// A game that belongs where the request was made, and is not yet the player's.
pub fn fresh_game(turn: &mut Turn<'_>, start: Start, kind: GameKind) -> Game {
    let mut game = Game::new(turn.player.next_game_id(turn.now), start, kind, turn.now);
    game.server = turn.request.site.server;
    game.private = turn.server.defaults.private || turn.request.site.is_private_message;
    game
}

/// Starts the game, or asks first if that would end one with moves in it.
pub async fn propose(turn: &mut Turn<'_>, game: Game, in_thread: bool) -> Handled {
    // A record of a win is over at once, and takes no other game's place.
    if game.situation()?.position.is_won() {
        return begin(turn, Proposal { game, in_thread, ends: Vec::new() }).await;
    }
    let confirm = Press::ConfirmNew(game.id);
    let (casual, exercises): (Vec<_>, Vec<_>) =
        turn.player.giving_way_to(game.kind).partition(|it| it.kind.is_casual());
    let ends = casual.iter().chain(&exercises).map(|ended| ended.id).collect();
    let proposal = Proposal { game, in_thread, ends };

    let casual_moves = casual.iter().find(|it| it.has_progress()).map(|it| it.played().len());
    let ends_exercise = exercises.iter().any(|exercise| exercise.has_progress());
    if casual_moves.is_none() && !ends_exercise {
        return begin(turn, proposal).await;
    }
    turn.player.proposal = Some(proposal);
    let question = Question::Replace { casual_moves, ends_exercise };
    Ok(Outcome::private(View::Question(question, confirm)))
}

pub async fn confirm(turn: &mut Turn<'_>, id: GameId) -> Handled {
    let proposal = turn.player.proposal.take().filter(|proposal| proposal.game.id == id);
    let proposal = proposal.ok_or(Notice::Outdated)?;
    // The question was about some games, and must not end others.
    if !turn.player.giving_way_to(proposal.game.kind).all(|game| proposal.ends.contains(&game.id)) {
        return Err(Notice::Outdated.into());
    }
    begin(turn, proposal).await
}

/// Answers any question with no.
pub fn cancel(player: &mut Player) -> Handled {
    player.proposal = None;
    Ok(Outcome::notice(Notice::Cancelled))
}

async fn begin(turn: &mut Turn<'_>, Proposal { mut game, in_thread, ends }: Proposal) -> Handled {
    let replaced = turn.player.giving_way_to(game.kind).map(|game| game.id);
    for replaced in Vec::from_iter(replaced.filter(|id| ends.contains(id))) {
        marking::note_replaced(turn, replaced).await?;
        ending::give_up(turn, replaced).await?;
    }
    game.started = turn.now;
    // A deal that was drawn just now is in no contest.
    let is_drawn = game.kind == GameKind::Casual(Origin::Random);
    game.private |=
        turn.player.is_contested(&game) || !is_drawn && secrecy::would_spoil(turn, &game).await?;
    let in_thread = in_thread && game.disclosure().is_public();
    let situation = game.situation()?;
    turn.player.begin(game);
    turn.player.proposal = None;
    help::count_earlier(turn).await?;
    if situation.position.is_won() {
        return game_over::win(turn, situation, Reading::AsTyped).await;
    }
    board::present(turn, board::view(turn, situation, Event::Dealt { in_thread })?)
}

pub fn resume(turn: &mut Turn<'_>, name: Option<&str>) -> Handled {
    let id = match name {
        Some(name) => finding::in_play(&turn.player, name).ok_or(Notice::NoSuchGame)?.id,
        None => turn.player.games.iter().nth_back(1).ok_or(Notice::NothingAside)?.id,
    };
    turn.player.resume(id);
    board::show(turn, Event::Resumed)
}

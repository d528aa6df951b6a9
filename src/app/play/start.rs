//! Starting a casual game, and switching between games.

use freecell_bot::rules::{Reading, Start};

use super::{board, dealing, ending, game_over};
use crate::app::outcome::{Handled, Outcome};
use crate::app::records::finding::{self, WhichGame};
use crate::app::turn::Turn;
use crate::app::{DealWish, Event, Notice, Press, Question, View};
use crate::model::{Displacement, Game, GameId, GameKind, Origin, Player, Proposal};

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
    game.private = private.unwrap_or(game.private && !in_thread);
    propose(turn, game, in_thread).await
}

/// A new game in the shape and difficulty of a finished one.
pub async fn another_like(turn: &mut Turn<'_>, id: GameId) -> Handled {
    let game = finding::finished(turn, WhichGame::Id(id)).await?;
    let wish = DealWish::like(game.start.rules(), game.difficulty);
    new_game(turn, &wish, chosen_privacy(game.kind, game.private), false).await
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

/// A game that is put aside rather than replaced says nothing of how its player likes to play.
fn chosen_privacy(kind: GameKind, private: bool) -> Option<bool> {
    (kind.displacement() == Displacement::Replaced).then_some(private)
}

/// A game that belongs where the request was made, and is not yet the player's.
pub fn fresh_game(turn: &mut Turn<'_>, start: Start, kind: GameKind) -> Game {
    let mut game = Game::new(turn.player.next_game_id(turn.now), start, kind, turn.now);
    game.server = turn.request.site.server;
    game.private = turn.server.defaults.private;
    game
}

/// Starts the game, or asks first if that would end one with moves in it.
pub async fn propose(turn: &mut Turn<'_>, game: Game, in_thread: bool) -> Handled {
    let confirm = Press::ConfirmNew(game.id);
    let casual = turn.player.casual();
    let proposal = Proposal { game, in_thread, replaces: casual.map(|casual| casual.id) };
    let Some(begun) = casual.filter(|casual| casual.is_begun()) else {
        return begin(turn, proposal).await;
    };
    let question = Question::Replace { moves: begun.played().len(), doubts: Vec::new() };
    turn.player.proposal = Some(proposal);
    Ok(Outcome::private(View::Question(question, confirm)))
}

pub async fn confirm(turn: &mut Turn<'_>, id: GameId) -> Handled {
    let casual = turn.player.casual().map(|game| game.id);
    let proposal = turn.player.proposal.take().filter(|proposal| proposal.game.id == id);
    // The question was about one game, and must not end another.
    match proposal {
        Some(proposal) if casual.is_none() || casual == proposal.replaces => {
            begin(turn, proposal).await
        }
        _ => Err(Notice::Outdated.into()),
    }
}

/// Answers any question with no.
pub fn cancel(player: &mut Player) -> Handled {
    player.proposal = None;
    Ok(Outcome::notice(Notice::Cancelled))
}

async fn begin(turn: &mut Turn<'_>, Proposal { mut game, in_thread, .. }: Proposal) -> Handled {
    if let Some(replaced) = turn.player.casual().map(|game| game.id) {
        ending::give_up(turn, replaced).await?;
    }
    game.started = turn.now;
    game.private |= turn.player.is_contested(&game);
    let in_thread = in_thread && game.disclosure().is_public();
    let situation = game.situation()?;
    turn.player.begin(game);
    turn.player.proposal = None;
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

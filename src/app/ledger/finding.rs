//! Finding the game that a button or a `game` option means.

use freecell_bot::rules::{DealNumber, Start};

use super::secrecy;
use crate::app::outcome::Handled;
use crate::app::turn::Turn;
use crate::app::{App, Notice, Title};
use crate::model::{FinishedGame, Game, GameId, Player, PlayerId};
use crate::store::{Order, Result, keys};

/// How far back a deal number is looked for.
pub const RECENT_GAMES: usize = 100;
/// How far back a puzzle is known to be a repeat.
const RECENT_PUZZLES: usize = 200;

#[derive(Clone, Copy)]
pub enum WhichGame<'a> {
    /// By a button, which may be under someone else's game.
    Of(PlayerId, GameId),
    /// By an id from a suggestion, or a deal number; with neither, the last.
    Named(Option<&'a str>),
}

impl WhichGame<'_> {
    pub fn owner(self, turn: &Turn<'_>) -> PlayerId {
        match self {
            Self::Of(owner, _) => owner,
            Self::Named(_) => turn.player.id,
        }
    }
}

/// The latest finished games, newest first.
pub async fn recent(
    app: &App,
    player: PlayerId,
    before: Option<GameId>,
    limit: usize,
) -> Result<Vec<(Title, FinishedGame)>> {
    let range = match before {
        Some(id) => keys::games(player).before(keys::game(player, id)),
        None => keys::games(player),
    };
    let mut games = Vec::new();
    for (_, game) in app.store.scan(&range, Order::Descending, limit).await? {
        games.push((secrecy::title(app, &game).await?, game));
    }
    Ok(games)
}

/// The boards of the latest puzzles that the player has solved or missed.
pub async fn recent_puzzles(app: &App, player: PlayerId) -> Result<Vec<Start>> {
    let had = app.store.scan(&keys::puzzles(player), Order::Descending, RECENT_PUZZLES).await?;
    Ok(had.into_iter().map(|(_, past)| past.start).collect())
}

pub fn in_play<'a>(player: &'a Player, name: &str) -> Option<&'a Game> {
    player.games.iter().rfind(|game| is_named(name, game.id, &Title::of(game)))
}

/// One of the player's own, or a public one of someone else.
pub async fn finished(turn: &mut Turn<'_>, which: WhichGame<'_>) -> Handled<FinishedGame> {
    let player = turn.player.id;
    let found = match which {
        WhichGame::Of(owner, id) if owner == player => {
            turn.records.get(&keys::game(owner, id)).await?
        }
        WhichGame::Of(owner, id) => {
            let game = turn.app.store.get(&keys::game(owner, id)).await?.ok_or(Notice::GameGone)?;
            let is_public = secrecy::disclosure(turn.app, &game).await?.is_public();
            Some(is_public.then_some(game).ok_or(Notice::NotYours)?)
        }
        WhichGame::Named(Some(name)) => by_name(turn.app, player, name).await?,
        WhichGame::Named(None) => {
            let last = recent(turn.app, player, None, 1).await?.pop();
            Some(last.ok_or(Notice::NoFinishedGame)?.1)
        }
    };
    Ok(found.ok_or(Notice::NoSuchGame)?)
}

/// The same, if seeing its moves or its cards gives the player no head start in a challenge.
pub async fn watchable(turn: &mut Turn<'_>, which: WhichGame<'_>) -> Handled<FinishedGame> {
    let game = finished(turn, which).await?;
    if which.owner(turn) == turn.player.id {
        return Ok(game);
    }
    if let Some(dare) = game.dare
        && secrecy::is_there_to_beat(turn.app, &game).await?
        && secrecy::can_still_play(turn, dare).await?
    {
        return Err(Notice::PlayTheDareFirst.into());
    }
    if turn.player.is_contested(&game.reopened()?) {
        return Err(Notice::InPlayElsewhere.into());
    }
    Ok(game)
}

async fn by_name(app: &App, player: PlayerId, name: &str) -> Result<Option<FinishedGame>> {
    if let Ok(id) = name.trim().parse()
        && let Some(game) = app.store.get(&keys::game(player, id)).await?
    {
        return Ok(Some(game));
    }
    let mut recent = recent(app, player, None, RECENT_GAMES).await?.into_iter();
    Ok(recent.find(|(title, game)| is_named(name, game.id(), title)).map(|(_, game)| game))
}

/// Whether a `game` option means this game. A title leaves out a secret deal's number, so
/// guessing that number finds nothing.
fn is_named(name: &str, id: GameId, title: &Title) -> bool {
    name.trim().parse() == Ok(id)
        || name.parse::<DealNumber>().is_ok_and(|deal| title.deal == Some(deal))
}

//! Marks a puzzle as solved or missed. That happens once, in the same commit as the change to the
//! player's rating and to the leaderboards.

use jiff::Timestamp;
use jiff::civil::Date;

use super::{cards, finding, reranking};
use crate::app::App;
use crate::app::turn::Turn;
use crate::model::{
    CardId, Exercise, GameId, GameKind, Mark, Part, Participant, PastPuzzle, Player, Puzzle,
    PuzzleSource, ServerId, Standing,
};
use crate::store::{Result, Transaction, keys};

/// Marks every puzzle that has just been missed. Help with another game on its cards misses it too.
pub async fn note_misses(
    app: &App,
    records: &mut Transaction<'_>,
    player: &mut Player,
) -> Result<()> {
    let missed = player.games.iter().filter(|game| game.has_just_missed());
    for id in Vec::from_iter(missed.map(|game| game.id)) {
        mark(app, records, player, id, false).await?;
    }
    Ok(())
}

pub async fn note_misses_in(turn: &mut Turn<'_>) -> Result<()> {
    note_misses(turn.app, &mut turn.records, &mut turn.player).await
}

/// Marks the current game as it ends, if it is a puzzle that is still open.
pub async fn note_end(turn: &mut Turn<'_>, is_won: bool) -> Result<()> {
    let Some(game) = turn.player.current() else { return Ok(()) };
    let (id, is_solved) = (game.id, is_won && !game.has_just_missed());
    mark(turn.app, &mut turn.records, &mut turn.player, id, is_solved).await
}

/// Marks a puzzle that gives way to another, if it was begun. Otherwise it could be tried afresh.
pub async fn note_replaced(turn: &mut Turn<'_>, id: GameId) -> Result<()> {
    if turn.player.games.iter().any(|game| game.id == id && game.has_progress()) {
        mark(turn.app, &mut turn.records, &mut turn.player, id, false).await?;
    }
    Ok(())
}

async fn mark(
    app: &App,
    records: &mut Transaction<'_>,
    player: &mut Player,
    id: GameId,
    is_solved: bool,
) -> Result<()> {
    let Some(index) = player.games.iter().position(|game| game.id == id) else { return Ok(()) };
    let Some(puzzle) = player.games[index].kind.puzzle().filter(|it| it.is_open()) else {
        return Ok(());
    };
    let now = app.now();
    let participant = puzzle.card.map(|share| keys::participant(share, player.id));
    // Two cards may show the same puzzle.
    let mut is_repeat = puzzle.source == PuzzleSource::Shared
        && finding::recent_puzzles(app, player.id).await?.contains(&player.games[index].start);
    if let Some(key) = &participant {
        is_repeat |= records.get(key).await?.is_some();
    }
    let mut mark = Mark { is_solved, rating: None, in_a_row: 0 };
    if !is_repeat {
        let mut stats = records.get(&keys::stats(player.id)).await?.unwrap_or_default();
        mark = stats.record_puzzle(puzzle, is_solved, now);
        records.put(&keys::stats(player.id), &stats);
    }

    let puzzle = Puzzle { mark: Some(mark), ..puzzle };
    let game = &mut player.games[index];
    game.kind = GameKind::Exercise(Exercise::Puzzle(puzzle));
    let past =
        PastPuzzle { id, start: game.start.clone(), puzzle, is_shared: false, shared_as: None };
    let name = player.name_in(player.games[index].server).shown;
    records.put(&keys::puzzle(player.id, id), &past);

    for &server in &player.servers {
        if let Some([_, rating]) = mark.rating {
            let date = app.date_in(server, now).await?;
            let record = |standing: &mut Standing| standing.record_rating(date, rating);
            reranking::update_standing(app, records, server, player, record).await?;
        }
        if let Some(date) = puzzle.daily().filter(|_| is_solved) {
            enter_daily_puzzle(app, records, server, player, date, now).await?;
        }
    }
    if let Some((share, key)) = puzzle.card.zip(participant).filter(|_| !is_repeat) {
        let part = if is_solved { Part::Solved(now) } else { Part::Missed };
        records.put(&key, &Participant { player: player.id, name, part });
        cards::refresh(records, CardId::Puzzle(share), now);
    }
    Ok(())
}

/// Names the player on a server's daily post as having solved its puzzle.
pub async fn enter_daily_puzzle(
    app: &App,
    records: &mut Transaction<'_>,
    server: ServerId,
    player: &Player,
    date: Date,
    solved_at: Timestamp,
) -> Result<()> {
    let record = |standing: &mut Standing| standing.record_daily_puzzle(date, solved_at);
    reranking::update_standing(app, records, server, player, record).await?;
    cards::refresh_daily_post(app, records, server).await
}

//! All that is known about earlier formats. Nothing else in the program reads an earlier shape.
//!
//! An upgrade is a backup followed by a restore, so this runs only on a draft, which becomes the
//! store all at once.
//!
//! Format 2 read the records of format 1 as they were, so one of its stores can hold both. Each
//! step therefore takes either. It is never given a record of today's format.

mod points;
pub mod tables;

use serde_json::{Map, Value, json};

use super::backend::RawRecord;
use super::draft::Draft;
use super::keys::{self, Key, KeyRange};
use super::{FORMAT, Result, StoreError};
use crate::model::{CardId, Contest, PlayerId, ShapeStats, Stats};

type Fields = Map<String, Value>;

/// Gives a record today's shape, as far as that needs no other record.
pub fn reshape(format: u32, (key, json): RawRecord) -> RawRecord {
    let change: fn(&mut Fields) = match key.split('/').next() {
        _ if format == FORMAT => return (key, json),
        Some("player") => reshape_player,
        Some("game") => reshape_game,
        Some("contest") => reshape_contest,
        Some("entry" | "standing") => add_username,
        Some("puzzle") => reshape_puzzle,
        _ => return (key, json),
    };
    // Anything else is in a backup that was altered, which its checksum is about to show.
    let Ok(mut fields) = serde_json::from_str(&json) else { return (key, json) };
    change(&mut fields);
    (key, Value::Object(fields).to_string())
}

/// Whether today's format has no use for a record. A head-to-head record is now worked out from the
/// entries that it was counted from.
pub fn is_dropped((key, _): &RawRecord) -> bool {
    key.starts_with("rivalry/")
}

/// Does the rest, once every record is in the draft.
pub async fn complete(format: u32, draft: &mut Draft<'_>) -> Result<()> {
    if format == FORMAT {
        return Ok(());
    }
    let mut all_stats = KeyRange::under("stats");
    while let Some(page) = draft.next_page(&mut all_stats).await? {
        for (key, fields) in page {
            migrate_stats(draft, &key, fields).await?;
        }
    }
    let mut contests = KeyRange::<Contest>::under("contest");
    while let Some(page) = draft.next_page(&mut contests).await? {
        for (_, contest) in page.into_iter().filter(|(_, contest)| !contest.settled) {
            complete_open_challenge(draft, contest).await?;
        }
    }
    points::add_pars(draft).await?;
    let mut standings = KeyRange::under("standing");
    while let Some(page) = draft.next_page(&mut standings).await? {
        for (key, standing) in page {
            migrate_standing(draft, &key, standing).await?;
        }
    }
    Ok(())
}

fn add_missing<const N: usize>(fields: &mut Fields, defaults: [(&str, Value); N]) {
    for (name, value) in defaults {
        fields.entry(name).or_insert(value);
    }
}

fn take(fields: &mut Fields, name: &str) -> Option<Value> {
    fields.remove(name).filter(|value| !value.is_null())
}

fn each_in<'a>(fields: &'a mut Fields, list: &str) -> impl Iterator<Item = &'a mut Fields> {
    let items = fields.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
    items.filter_map(Value::as_object_mut)
}

/// The player's next request brings the real one.
fn add_username(named: &mut Fields) {
    add_missing(named, [("username", json!(""))]);
}

fn reshape_player(player: &mut Fields) {
    add_username(player);
    each_in(player, "games").for_each(reshape_game);
    if let Some(Value::Object(proposal)) = player.get_mut("proposal") {
        let mut ends = Vec::from_iter(take(proposal, "replaces"));
        if let Some(Value::Array(exercises)) = take(proposal, "also_ends") {
            ends.extend(exercises);
        }
        proposal.insert("ends".into(), ends.into());
        if let Some(Value::Object(game)) = proposal.get_mut("game") {
            reshape_game(game);
        }
    }
}

/// For a game in progress and a finished one alike.
fn reshape_game(game: &mut Fields) {
    // Format 1's line for hints could lose, so it is dropped.
    game.remove("plan");
    if let Some(Value::Object(puzzle)) =
        game.get_mut("exercise").and_then(|it| it.get_mut("puzzle"))
    {
        reshape_puzzle(puzzle);
    }
    let origin = take(game, "origin");
    let kind = match (take(game, "seat"), take(game, "exercise")) {
        (Some(seat), _) => json!({ "contest": [seat, origin] }),
        (None, Some(exercise)) => json!({ "exercise": exercise }),
        (None, None) => json!({ "casual": origin }),
    };
    game.insert("kind".into(), kind);
}

/// Nothing says whether a rating was settled then, so it is shown as it was.
fn reshape_puzzle(puzzle: &mut Fields) {
    if let Some(Value::Object(mark)) = puzzle.get_mut("mark") {
        add_missing(mark, [("in_a_row", json!(0))]);
        for rating in mark.get_mut("rating").and_then(Value::as_array_mut).into_iter().flatten() {
            *rating = json!({ "points": rating, "is_provisional": false });
        }
    }
}

/// It only adds, so the result may also go back into a backup of the earlier format.
fn reshape_contest(contest: &mut Fields) {
    if let Some(Value::Object(challenge)) = contest.get_mut("challenge") {
        add_missing(challenge, [("names", json!({}))]);
        for flag in ["is_dare", "awaits_card", "is_announced"] {
            add_missing(challenge, [(flag, json!(false))]);
        }
    }
}

/// Format 1 measured assisted wins with the rest, so its bests and averages are taken afresh.
async fn migrate_stats(draft: &mut Draft<'_>, key: &Key<Fields>, mut old: Fields) -> Result<()> {
    let has_assisted_apart = old.remove("has_assisted_apart") == Some(json!(true));
    for shape in each_in(&mut old, "shapes") {
        add_missing(shape, ["assisted", "with_par", "over_par"].map(|name| (name, json!(0))));
    }
    add_missing(&mut old, [("puzzles_in_a_row", json!(0))]);
    let unreadable = || StoreError::Unreadable(key.text.clone());
    let player: PlayerId = key.last_part().parse().map_err(|_| unreadable())?;
    let mut stats: Stats = serde_json::from_value(old.into()).map_err(|_| unreadable())?;
    if !has_assisted_apart {
        let mut afresh = Stats::default();
        let mut games = keys::games(player);
        while let Some(page) = draft.next_page(&mut games).await? {
            page.iter().for_each(|(_, game)| afresh.record(game));
        }
        for shape in &mut stats.shapes {
            let Some(fresh) = afresh.shapes.iter().find(|it| it.rules == shape.rules) else {
                continue;
            };
            let ShapeStats { played, won, streak, best_streak, with_par, over_par, .. } = *shape;
            *shape = ShapeStats { played, won, streak, best_streak, with_par, over_par, ..*fresh };
        }
    }
    let mut puzzles = keys::puzzles(player);
    while let Some(page) = draft.next_page(&mut puzzles).await? {
        for mark in page.into_iter().filter_map(|(_, past)| past.puzzle.mark) {
            stats.puzzles_in_a_row = if mark.is_solved { stats.puzzles_in_a_row + 1 } else { 0 };
        }
    }
    draft.put(&keys::stats(player), &stats).await
}

/// Standings had neither the points of dailies, nor whether a rating is provisional.
async fn migrate_standing(
    draft: &mut Draft<'_>,
    key: &Key<Fields>,
    mut standing: Fields,
) -> Result<()> {
    let player: PlayerId =
        key.last_part().parse().map_err(|_| StoreError::Unreadable(key.text.clone()))?;
    if let Some(rating) = standing.get_mut("rating").and_then(|dated| dated.get_mut(1)) {
        let stats = draft.get(&keys::stats(player)).await?.unwrap_or_default();
        let is_provisional = stats.puzzles.unwrap_or_default().shown().is_provisional;
        *rating = json!({ "points": rating, "is_provisional": is_provisional });
    }
    points::add_to_standing(draft, player, &mut standing).await?;
    draft.put(key, &standing).await
}

/// Format 1 kept no names, no invitations and no card, and did not say which challenges are dares.
async fn complete_open_challenge(draft: &mut Draft<'_>, mut contest: Contest) -> Result<()> {
    let id = contest.id;
    let Some(challenge) = &mut contest.challenge else { return Ok(()) };
    challenge.awaits_card |= challenge.venue.channel.is_some()
        && draft.get(&keys::card(CardId::Challenge(id))).await?.is_none();

    for &player in challenge.invited.iter().flatten().chain(&challenge.host) {
        draft.put(&keys::invitation(player, id), &id).await?;
        if let Some(known) = draft.get(&keys::player(player)).await? {
            let name = known.name_in(challenge.venue.server).shown;
            challenge.names.entry(player).or_insert(name);
        }
    }
    let mut entries = keys::entries(id);
    while let Some(page) = draft.next_page(&mut entries).await? {
        for (_, entry) in page {
            draft.put(&keys::invitation(entry.player, id), &id).await?;
            if let Some(score) = entry.scores.first()
                && Some(entry.player) == challenge.host
            {
                let game = draft.get(&keys::game(entry.player, score.game)).await?;
                challenge.is_dare |= game.is_some_and(|game| game.dare == Some(id));
            }
        }
    }
    draft.put(&keys::contest(id), &contest).await
}

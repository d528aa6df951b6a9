//! A server's leaderboards, which are made of one standing for each of its players.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use freecell_bot::rules::Rules;
use jiff::civil::Date;

use crate::app::outcome::{Handled, Outcome};
use crate::app::turn::Turn;
use crate::app::work::coalescer::Coalescer;
use crate::app::{Notice, View};
use crate::model::{Leaderboard, Merit, Period, Player, Ranked, ServerId, Standing, rank};
use crate::store::{Result, Store, Transaction, keys};

/// Where a board ranks several shapes, each gets this many lines.
const LEADERS_OF_A_SHAPE: usize = 5;

pub type Leaders = Coalescer<Query, Vec<Ranked<Merit>>>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Query {
    pub server: ServerId,
    pub board: Leaderboard,
    pub period: Option<Period>,
    pub today: Date,
}

pub async fn show(turn: &Turn<'_>, board: Leaderboard, period: Option<Period>) -> Handled {
    let server = turn.request.site.server.ok_or(Notice::NeedsServer)?;
    let today = turn.today();
    let query = Query { server, board, period, today };
    let rows = turn.app.leaders.get(query, read(&turn.app.store, query)).await?;
    let view = View::Leaderboard { board, period, today, rows, asker: turn.player.id };
    Ok(Outcome::to(turn.open_audience(), view))
}

pub async fn read(store: &Store, query: Query) -> Result<Vec<Ranked<Merit>>> {
    let merits_of = |_, standing: Standing| {
        let merits = standing.merits(query.board, query.period, query.today);
        (!merits.is_empty()).then_some((standing.player, standing.name, merits))
    };
    let mut by_shape = BTreeMap::<_, Vec<_>>::new();
    for (player, name, merits) in store.collect(keys::standings(query.server), merits_of).await? {
        for merit in merits {
            by_shape.entry(merit.shape()).or_default().push((player, name.clone(), merit));
        }
    }

    // Standard FreeCell comes first, and then the shapes that most people play.
    let mut tables = Vec::from_iter(by_shape);
    tables
        .sort_by_key(|(shape, players)| (*shape != Some(Rules::FREECELL), Reverse(players.len())));
    let most = if tables.len() > 1 { LEADERS_OF_A_SHAPE } else { usize::MAX };
    let mut rows = Vec::new();
    for (_, players) in tables {
        rows.extend(rank(players, Merit::order).into_iter().take(most));
    }
    Ok(rows)
}

/// Changes the player's standing in a server, and brings its name up to date.
pub async fn update(
    records: &mut Transaction<'_>,
    server: ServerId,
    player: &Player,
    change: impl FnOnce(&mut Standing),
) -> Result<()> {
    let key = keys::standing(server, player.id);
    let mut standing = records.get(&key).await?.unwrap_or_else(|| Standing::new(player.id));
    standing.name = player.name_in(Some(server));
    change(&mut standing);
    records.put(&key, &standing);
    Ok(())
}

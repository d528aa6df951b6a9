//! The store in PostgreSQL, which several processes can share.

mod address;
mod certificate;
mod database;
mod patience;

use std::ops::Range;
use std::time::Duration;

use async_trait::async_trait;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{Connection, PgPool};
use tokio::sync::mpsc;
use tokio::time::Instant;

pub use self::database::Database;
use self::patience::{LONGEST_WAIT, Patience};
use super::backend::{Backend, Commit, Order, RawRecord, Revision, Versioned};
use super::{Result, StoreError, keys};

const CONNECTIONS: u32 = 8;
/// The server gives up on a commit before we do, so that a refused move is not played later.
const STATEMENT_TIMEOUT: &str = "SET statement_timeout = '10s'";
const COMMIT_PATIENCE: Duration = Duration::from_secs(15);
const PAGE: usize = 2000;

pub(super) const GET: &str = "SELECT revision, json FROM freecell_records WHERE key = $1";
pub(super) const ASCENDING: &str =
    "SELECT key, json FROM freecell_records WHERE key >= $1 AND key < $2 ORDER BY key LIMIT $3";
pub(super) const DESCENDING: &str = "SELECT key, json FROM freecell_records WHERE key >= $1 AND key < $2 ORDER BY key DESC LIMIT $3";
const CHANGES: &str =
    "SELECT CASE WHEN is_called THEN last_value ELSE 0 END FROM freecell_revisions";

struct Postgres {
    pool: PgPool,
    patience: Patience,
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(match error {
            sqlx::Error::PoolTimedOut => "it does not answer".to_owned(),
            // This message could quote the URL, and with it the password.
            sqlx::Error::Configuration(_) => {
                "its URL must look like postgres://USER:PASSWORD@HOST:5432/NAME".to_owned()
            }
            sqlx::Error::Database(refusal) => match refusal.code().as_deref().and_then(remedy) {
                Some(remedy) => format!("{}; {remedy}", refusal.message()),
                None => refusal.message().to_owned(),
            },
            sqlx::Error::Io(error) => certificate::explain(&error).unwrap_or(error.to_string()),
            other => other.to_string(),
        })
    }
}

/// For the mistakes of setting up, by their SQLSTATE.
fn remedy(code: &str) -> Option<&'static str> {
    match code {
        "28000" | "28P01" => Some("check the user and password in its URL"),
        "3D000" => Some("create it, or correct the name at the end of its URL"),
        "42501" => Some("make the bot's user the owner of the database"),
        _ => None,
    }
}

async fn within<T>(limit: Duration, work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    Ok(tokio::time::timeout(limit, work).await.unwrap_or(Err(sqlx::Error::PoolTimedOut))?)
}

impl Postgres {
    /// `connecting` is how long the first connection took.
    fn new(options: PgConnectOptions, connecting: Duration) -> Self {
        let pool = PgPoolOptions::new()
            .max_connections(CONNECTIONS)
            .acquire_timeout(LONGEST_WAIT)
            .after_connect(|connection, _| {
                Box::pin(async move {
                    sqlx::raw_sql(STATEMENT_TIMEOUT).execute(connection).await.map(drop)
                })
            })
            .test_before_acquire(false)
            .before_acquire(|connection, about| {
                // Asking every time would double the round trips of a busy bot.
                let is_stale = about.idle_for > Duration::from_secs(1);
                Box::pin(async move { Ok(!is_stale || connection.ping().await.is_ok()) })
            });
        Self { pool: pool.connect_lazy_with(options), patience: Patience::new(connecting) }
    }

    async fn patiently<T>(&self, work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
        Ok(self.patience.wait_for(work).await.ok_or(sqlx::Error::PoolTimedOut)??)
    }

    async fn read<T>(&self, query: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
        self.patiently(query).await.inspect(|_| self.patience.note_answer(Instant::now()))
    }
}

async fn page(
    on: impl sqlx::PgExecutor<'_>,
    keys: Range<&str>,
    order: Order,
    limit: usize,
) -> sqlx::Result<Vec<RawRecord>> {
    let query = sqlx::query_as(if order == Order::Ascending { ASCENDING } else { DESCENDING });
    query.bind(keys.start).bind(keys.end).bind(limit as i64).fetch_all(on).await
}

#[async_trait]
impl Backend for Postgres {
    async fn get(&self, key: &str) -> Result<Option<Versioned>> {
        let row: Option<(i64, String)> =
            self.read(sqlx::query_as(GET).bind(key).fetch_optional(&self.pool)).await?;
        Ok(row.map(|(revision, json)| Versioned { revision: revision as Revision, json }))
    }

    async fn scan(&self, keys: Range<&str>, order: Order, limit: usize) -> Result<Vec<RawRecord>> {
        self.read(page(&self.pool, keys, order, limit)).await
    }

    async fn commit(&self, commit: Commit) -> Result<()> {
        let (guards, revisions): (Vec<_>, Vec<_>) =
            commit.guards.into_iter().map(|(key, revision)| (key, revision as i64)).unzip();
        let (keys, jsons): (Vec<_>, Vec<_>) = commit.writes.into_iter().unzip();
        let query = sqlx::query_scalar("SELECT freecell_write($1, $2, $3, $4)");
        let query = query.bind(guards).bind(revisions).bind(keys).bind(jsons);
        let mut connection = self.patiently(self.pool.acquire()).await?;
        let written: bool = within(COMMIT_PATIENCE, query.fetch_one(&mut *connection)).await?;
        self.patience.note_answer(Instant::now());
        written.then_some(()).ok_or(StoreError::Conflict)
    }

    async fn snapshot(&self, pages: mpsc::Sender<Vec<RawRecord>>) -> Result<()> {
        let begin =
            "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL statement_timeout = 0";
        let mut view = self.patiently(self.pool.begin_with(begin)).await?;
        let mut start = keys::LASTING.start.to_owned();
        loop {
            let rows = page(&mut *view, &start..keys::LASTING.end, Order::Ascending, PAGE).await?;
            let Some((last, _)) = rows.last() else { return Ok(view.commit().await?) };
            start = keys::just_after(last);
            if pages.send(rows).await.is_err() {
                return Ok(());
            }
        }
    }

    async fn changes(&self) -> Result<u64> {
        let changes: i64 = self.read(sqlx::query_scalar(CHANGES).fetch_one(&self.pool)).await?;
        Ok(changes as u64)
    }

    async fn purge(&self) -> Result<()> {
        Ok(())
    }

    /// An outage ends by itself, so none is final.
    async fn failure(&self) -> StoreError {
        std::future::pending().await
    }
}

//! The database that holds a store: looking at it, opening it, and replacing what is in it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use async_trait::async_trait;
use sqlx::postgres::{PgConnectOptions, PgTransaction};
use sqlx::{Connection, PgConnection};
use tokio::time::Instant;

use super::address::Address;
use super::{CHANGES, Postgres, certificate, page, within};
use crate::store::backend::{DraftBackend, Order, RawRecord};
use crate::store::migrate::tables;
use crate::store::{FORMAT, Result, Storage, Store, StoreError};

const CONNECT_PATIENCE: Duration = Duration::from_secs(10);
/// It lasts as long as the connection. The pair of numbers keeps it apart from the locks on keys.
const CLAIM: &str = "SELECT pg_advisory_lock(hashtext('freecell-bot'), 0)";
const AWAIT_CLAIM: &str = "SELECT pg_advisory_xact_lock_shared(hashtext('freecell-bot'), 0)";
const UNCLAIM: &str = "SELECT pg_advisory_unlock_all()";

pub struct Database {
    options: PgConnectOptions,
    connection: PgConnection,
    connecting: Duration,
    /// How far the store had got at the last look.
    changes_seen: i64,
}

#[derive(Clone, Copy, PartialEq)]
enum Tables {
    None,
    /// They have no `freecell_format`.
    Early(u32),
    Of(u32),
}

impl Tables {
    fn format(self) -> Option<u32> {
        match self {
            Self::None => None,
            Self::Early(format) | Self::Of(format) => Some(format),
        }
    }
}

impl Database {
    pub async fn connect(url: &str) -> Result<Self> {
        let verified = certificate::verified(Address::read(url)?);
        let options = within(CONNECT_PATIENCE, async { Ok(verified.await?) }).await?;
        let began = Instant::now();
        let connection = within(CONNECT_PATIENCE, PgConnection::connect_with(&options)).await?;
        Ok(Self { options, connection, connecting: began.elapsed(), changes_seen: 0 })
    }

    async fn tables(&mut self) -> Result<Tables> {
        let which = "SELECT to_regclass('freecell_records') IS NOT NULL, \
                     to_regclass('freecell_format') IS NOT NULL";
        let (query, tables): (_, fn(u32) -> Tables) =
            match sqlx::query_as(which).fetch_one(&mut self.connection).await? {
                (false, _) => return Ok(Tables::None),
                (true, false) => (tables::FORMAT, Tables::Early),
                (true, true) => ("SELECT max(format) FROM freecell_format", Tables::Of),
            };
        let format: Option<i32> = sqlx::query_scalar(query).fetch_one(&mut self.connection).await?;
        match format.map(i32::unsigned_abs) {
            Some(format @ 1..=FORMAT) => Ok(tables(format)),
            Some(newer) => Err(StoreError::Newer(newer)),
            None => Err(StoreError::Database("its tables do not say what format they are".into())),
        }
    }

    async fn check_may_create_tables(&mut self) -> Result<()> {
        let query = "SELECT coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)";
        if sqlx::query_scalar(query).fetch_one(&mut self.connection).await? {
            return Ok(());
        }
        let why = "the bot may not create its tables; make its user the owner of the database";
        Err(StoreError::Database(why.into()))
    }

    fn store(&self, format: u32) -> Store {
        Store::on(Postgres::new(self.options.clone(), self.connecting), format)
    }
}

#[async_trait]
impl Storage for Database {
    async fn look(&mut self) -> Result<Option<Store>> {
        // Another process may be in the middle of a long upgrade.
        sqlx::raw_sql(AWAIT_CLAIM).execute(&mut self.connection).await?;
        let Some(format) = self.tables().await?.format() else {
            return self.check_may_create_tables().await.map(|()| None);
        };
        self.changes_seen = sqlx::query_scalar(CHANGES).fetch_one(&mut self.connection).await?;
        Ok(Some(self.store(format)))
    }

    async fn claim(&mut self) -> Result<Option<u32>> {
        sqlx::raw_sql(CLAIM).execute(&mut self.connection).await?;
        Ok(self.tables().await?.format())
    }

    async fn draft(&mut self) -> Result<Box<dyn DraftBackend + '_>> {
        let earlier = self.tables().await?;
        let begin = "BEGIN; SET LOCAL statement_timeout = 0";
        let mut draft = self.connection.begin_with(begin).await?;
        sqlx::raw_sql(include_str!("schema.sql")).execute(&mut *draft).await?;
        // This also waits for every writer, and keeps the next ones out.
        sqlx::raw_sql("TRUNCATE freecell_records, freecell_format").execute(&mut *draft).await?;
        let changes: i64 = sqlx::query_scalar(CHANGES).fetch_one(&mut *draft).await?;
        if changes != self.changes_seen {
            let why = "a running bot is writing to it; stop every process of the bot first";
            return Err(StoreError::Database(why.into()));
        }
        if let Tables::Early(_) = earlier {
            sqlx::raw_sql(tables::RETIRE).execute(&mut *draft).await?;
        }
        let note_format = sqlx::query("INSERT INTO freecell_format VALUES ($1)");
        note_format.bind(FORMAT as i32).execute(&mut *draft).await?;
        Ok(Box::new(Draft(draft)))
    }

    async fn open(mut self: Box<Self>) -> Result<Store> {
        if self.tables().await? == Tables::None {
            self.draft().await?.finish().await?;
        }
        let store = self.store(FORMAT);
        // Behind a pooler, the server's end of the connection outlives ours.
        sqlx::raw_sql(UNCLAIM).execute(&mut self.connection).await?;
        self.connection.close().await?;
        Ok(store)
    }
}

struct Draft<'a>(PgTransaction<'a>);

#[async_trait]
impl DraftBackend for Draft<'_> {
    async fn scan(&mut self, keys: Range<&str>, limit: usize) -> Result<Vec<RawRecord>> {
        Ok(page(&mut *self.0, keys, Order::Ascending, limit).await?)
    }

    async fn write(&mut self, records: BTreeMap<String, String>) -> Result<()> {
        let put = "INSERT INTO freecell_records SELECT key, nextval('freecell_revisions'), json \
                   FROM unnest($1::text[], $2::text[]) AS rows (key, json) \
                   ON CONFLICT (key) DO UPDATE SET json = excluded.json";
        let (keys, jsons): (Vec<_>, Vec<_>) = records.into_iter().unzip();
        sqlx::query(put).bind(keys).bind(jsons).execute(&mut *self.0).await?;
        Ok(())
    }

    async fn finish(mut self: Box<Self>) -> Result<Option<PathBuf>> {
        sqlx::raw_sql("ANALYZE freecell_records").execute(&mut *self.0).await?;
        self.0.commit().await?;
        Ok(None)
    }
}

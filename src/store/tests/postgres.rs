use std::time::Duration;

use sqlx::{AssertSqlSafe, Connection, PgConnection};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use super::{Location, fixture_backup};
use crate::store::backup::Reader;
use crate::store::postgres::{ASCENDING, DESCENDING, GET};
use crate::store::{Database, Result, Storage, Store, StoreError, restore};

/// The tables of formats 1 and 2. Their function only has to be there.
const EARLY_TABLES: &str = r#"
    CREATE TABLE _sqlx_migrations (version bigint PRIMARY KEY, description text NOT NULL);
    CREATE TABLE freecell_records (
        key text COLLATE "C" PRIMARY KEY, revision bigint NOT NULL, json text NOT NULL);
    CREATE SEQUENCE freecell_revisions;
    CREATE FUNCTION freecell_commit() RETURNS boolean LANGUAGE sql AS 'SELECT true';
    INSERT INTO _sqlx_migrations VALUES (1, 'records')"#;

async fn open(url: &str) -> Result<Store> {
    let mut database = Box::new(Database::connect(url).await?);
    database.claim().await?;
    database.open().await
}

/// Gives an empty database the tables of a format, with the records of its fixture.
pub async fn fill_as_format(url: &str, format: u32) {
    match format {
        1 => _ = run(url, EARLY_TABLES).await,
        2 => _ = run(url, &format!("{EARLY_TABLES}, (2, 'format 2')")).await,
        _ => _ = open(url).await.unwrap(),
    }
    let (saved, mut connection) =
        (fixture_backup(format), PgConnection::connect(url).await.unwrap());
    let mut reader = Reader::new(saved.as_bytes()).unwrap();
    while let Some((key, json)) = reader.next_record().unwrap() {
        let insert = "INSERT INTO freecell_records VALUES ($1, nextval('freecell_revisions'), $2)";
        sqlx::query(insert).bind(key).bind(json).execute(&mut connection).await.unwrap();
    }
}

async fn run(url: &str, sql: &str) -> Vec<String> {
    let mut connection = PgConnection::connect(url).await.unwrap();
    let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await.unwrap();
    rows.iter().map(|row| sqlx::Row::get(row, 0)).collect()
}

/// The URL of a new database on the throwaway server that `.ci/run` starts.
pub async fn fresh_database() -> String {
    let server =
        std::env::var("TEST_DATABASE_URL").expect("TEST_DATABASE_URL names a server to test on");
    let name = format!("freecell_test_{:x}", rand::random::<u64>());
    run(&server, &format!("CREATE DATABASE {name}")).await;
    format!("{}/{name}", server.rsplit_once('/').unwrap().0)
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_DATABASE_URL"]
async fn processes_may_start_together_but_not_on_a_newer_database() {
    let url = fresh_database().await;
    futures_util::future::try_join_all((0..4).map(|_| open(&url))).await.unwrap();
    run(&url, "UPDATE freecell_format SET format = 99").await;
    assert!(matches!(open(&url).await, Err(StoreError::Newer(99))));
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_DATABASE_URL"]
async fn at_a_million_games_every_query_reads_a_few_pages_of_the_index() {
    let url = fresh_database().await;
    open(&url).await.unwrap();
    let fill = "INSERT INTO freecell_records SELECT format('game/%s/%s', n / 100, n), n, repeat('3a ', 30) \
                FROM generate_series(1, 1000000) n; ANALYZE freecell_records";
    run(&url, fill).await;

    let range = "'game/5000/', 'game/50000', 11";
    let commit = "SELECT freecell_write($1, $2, $3, $4)";
    let change = "'{game/7/700}', '{700}', '{game/7/700,game/7/701}', '{x,NULL}'";
    for (query, arguments) in
        [(GET, "'game/5000/500001'"), (ASCENDING, range), (DESCENDING, range), (commit, change)]
    {
        for mode in ["force_custom_plan", "force_generic_plan"] {
            // The first run reads the catalogues too.
            let explain = format!(
                "SET plan_cache_mode = {mode}; PREPARE q AS {query}; BEGIN; EXPLAIN ANALYZE EXECUTE q({arguments}); ROLLBACK; \
                 BEGIN; EXPLAIN (ANALYZE, BUFFERS, FORMAT YAML) EXECUTE q({arguments}); ROLLBACK"
            );
            let plan = run(&url, &explain).await.pop().unwrap();
            let blocks = |kind| {
                plan.lines()
                    .find_map(|line| line.trim().strip_prefix(kind)?.parse::<u32>().ok())
                    .unwrap()
            };
            let pages = blocks("Shared Hit Blocks: ") + blocks("Shared Read Blocks: ");
            println!("{pages:3} pages, {mode}: {query}");
            assert!(
                pages < 60 && !plan.contains("Seq Scan") && !plan.contains("\"Sort\""),
                "{plan}"
            );
        }
    }
}

#[tokio::test]
async fn a_bad_url_is_refused_without_showing_its_password() {
    for url in
        ["postgres://me:hunter2@127.0.0.1:port/db", "mysql://me:hunter2@127.0.0.1/db", "hunter2"]
    {
        let said = open(url).await.err().unwrap().to_string();
        assert!(said.contains("database") && !said.contains("hunter2"), "{said}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_DATABASE_URL"]
async fn an_upgrade_takes_only_our_rows_out_of_sqlx_s_table_and_stops_the_old_bot_s_writes() {
    let what_is_left =
        "SELECT concat(to_regclass('_sqlx_migrations'), to_regproc('freecell_commit'))";
    for is_shared in [false, true] {
        let location = Location::database().await.holding_format(2).await;
        let Location::Database(url) = &location else { unreachable!() };
        if is_shared {
            run(url, "INSERT INTO _sqlx_migrations VALUES (20240101, 'theirs')").await;
        }
        let (mut storage, saved) = (location.storage().await, fixture_backup(2));
        assert_eq!(storage.claim().await.unwrap(), Some(2));
        storage.look().await.unwrap();

        // The old bot is still running, and plays a move that the backup lacks.
        run(url, "SELECT nextval('freecell_revisions')::text").await;
        let refused =
            restore(&mut *storage, Reader::new(saved.as_bytes()).unwrap(), &[], &[]).await;
        assert!(refused.err().unwrap().to_string().contains("stop every process"));

        assert_eq!(storage.look().await.unwrap().unwrap().format(), 2);
        restore(&mut *storage, Reader::new(saved.as_bytes()).unwrap(), &[], &[]).await.unwrap();
        if is_shared {
            assert_eq!(run(url, what_is_left).await, ["_sqlx_migrations"]);
            assert_eq!(run(url, "SELECT description FROM _sqlx_migrations").await, ["theirs"]);
        } else {
            assert_eq!(run(url, what_is_left).await, [""]);
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_DATABASE_URL"]
async fn looking_at_an_empty_database_makes_no_table() {
    let url = fresh_database().await;
    assert!(Database::connect(&url).await.unwrap().look().await.unwrap().is_none());
    let tables = "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'";
    assert_eq!(run(&url, tables).await, [""; 0]);
}

/// Passes a connection on, with each request this late. Like PgBouncer, it takes no settings in the
/// greeting.
async fn relay(mut near: TcpStream, server: String, lag: Duration) -> std::io::Result<()> {
    let mut far = TcpStream::connect(server).await?;
    near.set_nodelay(true).and(far.set_nodelay(true))?;
    let ((mut requests, mut to_near), (mut replies, mut to_far)) = (near.split(), far.split());
    let forward = async {
        let mut buffer = vec![0; 1 << 16];
        while let length @ 1.. = requests.read(&mut buffer).await? {
            let text = String::from_utf8_lossy(&buffer[..length]);
            if text.contains("\0options\0") || text.contains("\0extra_float_digits\0") {
                break;
            }
            tokio::time::sleep(lag).await;
            to_far.write_all(&buffer[..length]).await?;
        }
        Ok(())
    };
    tokio::select! {
        ended = forward => ended,
        ended = tokio::io::copy(&mut replies, &mut to_near) => ended.map(drop),
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_DATABASE_URL"]
async fn a_rush_on_a_distant_database_behind_a_pooler_refuses_nobody() {
    let mut url: reqwest::Url = fresh_database().await.parse().unwrap();
    let server = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap_or(5432));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    url.set_host(Some("127.0.0.1")).unwrap();
    url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
    tokio::spawn(async move {
        while let Ok((near, _)) = listener.accept().await {
            tokio::spawn(relay(near, server.clone(), Duration::from_millis(20)));
        }
    });
    let store = open(url.as_str()).await.unwrap();
    let names = Vec::from_iter((0..600).map(|index| format!("n/{index}")));
    futures_util::future::join_all(names.iter().map(|name| super::note(&store, name, "x"))).await;
    assert_eq!(super::under(&store, "n").await.len(), 600);
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_DATABASE_URL"]
async fn a_missing_database_is_named_with_its_remedy() {
    let mut url: reqwest::Url = fresh_database().await.parse().unwrap();
    url.set_path("absent");
    let Err(error) = open(url.as_str()).await else { panic!("it connected") };
    assert!(error.to_string().contains("\"absent\" does not exist; create it"), "{error}");
}

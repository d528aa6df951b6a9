//! `/healthz` and Prometheus's `/metrics`.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use http_body_util::Full;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Response, StatusCode, header};
use hyper_util::rt::TokioIo;
use prometheus_client::encoding::text;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

use crate::app::{App, lock};

const MOST_CONNECTIONS: usize = 32;
const CONNECTION_PATIENCE: Duration = Duration::from_secs(5);
const PLAIN: &str = "text/plain; charset=utf-8";
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Labels are fixed words, never ids, so that there are few series and none names a player.
type Labels<const N: usize> = [(&'static str, &'static str); N];

pub struct Metrics {
    registry: Registry,
    requests: Family<Labels<2>, Counter>,
    request_seconds: Histogram,
    calls: Family<Labels<1>, Counter>,
    shards_connected: Gauge,
    backlog: Gauge,
    last_backup: Gauge,
    /// Whether each shard of this process is connected.
    shards: Mutex<BTreeMap<u32, bool>>,
}

impl Metrics {
    pub fn new() -> Arc<Self> {
        let mut it = Self {
            registry: Registry::with_prefix("freecell"),
            requests: Family::default(),
            request_seconds: Histogram::new(exponential_buckets(0.005, 2.0, 12)),
            calls: Family::default(),
            shards_connected: Gauge::default(),
            backlog: Gauge::default(),
            last_backup: Gauge::default(),
            shards: Mutex::default(),
        };
        it.registry.register("requests", "Requests of players", it.requests.clone());
        it.registry.register(
            "request_seconds",
            "From a request to its last reply",
            it.request_seconds.clone(),
        );
        it.registry.register("discord_calls", "Attempts to send to Discord", it.calls.clone());
        it.registry.register(
            "shards_connected",
            "Shards with a gateway session",
            it.shards_connected.clone(),
        );
        it.registry.register(
            "pool_backlog",
            "Searches and replays that wait for a worker",
            it.backlog.clone(),
        );
        it.registry.register(
            "last_backup_timestamp_seconds",
            "When the newest backup was made",
            it.last_backup.clone(),
        );
        Arc::new(it)
    }

    pub fn count_request(&self, kind: &'static str, outcome: &'static str, arrived: Instant) {
        self.requests.get_or_create(&[("kind", kind), ("outcome", outcome)]).inc();
        self.request_seconds.observe(arrived.elapsed().as_secs_f64());
    }

    pub fn count_call(&self, outcome: &'static str) {
        self.calls.get_or_create(&[("outcome", outcome)]).inc();
    }

    /// Names the shards that must be connected for the bot to be healthy. None of them is yet.
    pub fn expect_shards(&self, shards: impl Iterator<Item = u32>) {
        *lock(&self.shards) = shards.map(|shard| (shard, false)).collect();
        self.shards_connected.set(0);
    }

    pub fn set_connected(&self, shard: u32, is_connected: bool) {
        let mut shards = lock(&self.shards);
        shards.insert(shard, is_connected);
        self.shards_connected
            .set(shards.values().filter(|&&is_connected| is_connected).count() as i64);
    }

    pub fn set_last_backup(&self, at: jiff::Timestamp) {
        self.last_backup.set(at.as_second());
    }

    fn is_connected(&self) -> bool {
        let shards = lock(&self.shards);
        !shards.is_empty() && shards.values().all(|&is_connected| is_connected)
    }
}

pub async fn serve(listener: TcpListener, app: Arc<App>, metrics: Arc<Metrics>) {
    let room = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    while let Ok(permit) = Arc::clone(&room).acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            // Most likely out of file handles, which spinning would not mend.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let (app, metrics) = (Arc::clone(&app), Arc::clone(&metrics));
        tokio::spawn(async move {
            let (app, metrics) = (&app, &metrics);
            let service = service_fn(|request: hyper::Request<_>| async move {
                Ok::<_, Infallible>(respond(request.uri().path(), app, metrics).await)
            });
            let connection = http1::Builder::new()
                .keep_alive(false)
                .serve_connection(TokioIo::new(stream), service);
            tokio::time::timeout(CONNECTION_PATIENCE, connection).await.ok();
            drop(permit);
        });
    }
}

async fn respond(path: &str, app: &App, metrics: &Metrics) -> Response<Full<bytes::Bytes>> {
    let (status, kind, body) = match path {
        "/healthz" => {
            let parts = [metrics.is_connected(), app.store().is_empty().await.is_ok()];
            let [gateway, store] = parts.map(|is_up| if is_up { "up" } else { "down" });
            let status =
                if parts == [true; 2] { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
            (status, PLAIN, format!("gateway: {gateway}\nstore: {store}\n"))
        }
        "/metrics" => {
            let mut body = String::new();
            metrics.backlog.set(app.backlog() as i64);
            text::encode(&mut body, &metrics.registry).ok();
            (StatusCode::OK, OPEN_METRICS, body)
        }
        _ => (StatusCode::NOT_FOUND, PLAIN, "There are /healthz and /metrics.\n".into()),
    };
    let mut response = Response::new(Full::from(body));
    *response.status_mut() = status;
    response.headers_mut().insert(header::CONTENT_TYPE, header::HeaderValue::from_static(kind));
    response
}

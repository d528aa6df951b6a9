//! `run`: starts every part of the bot, and stops them all again.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::net::TcpListener;
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::app::{App, Limiter};
use crate::config::Settings;
use crate::discord::Login;
use crate::host::backups::Keeper;
use crate::host::{log, monitor};
use crate::metrics::Metrics;
use crate::render;
use crate::text::VOCABULARY;

/// How long the work in hand gets. Service managers are promised an exit within five seconds.
const GRACE: Duration = Duration::from_secs(4);

pub async fn run(settings: &Settings) -> anyhow::Result<()> {
    log::start();
    let (tasks, stop) = (TaskTracker::new(), CancellationToken::new());
    stop_on_signal(stop.clone())?;
    let stopped_at = tokio::spawn({
        let stop = stop.clone();
        async move {
            stop.cancelled().await;
            Instant::now()
        }
    });
    let outcome = serve(settings, &tasks, &stop).await;
    stop.cancel();
    tasks.close();
    if timeout_at(stopped_at.await? + GRACE, tasks.wait()).await.is_err() {
        tracing::warn!(
            tasks = tasks.len(),
            "stopping with work unfinished; all that was confirmed is kept"
        );
    }
    outcome
}

async fn serve(
    settings: &Settings,
    tasks: &TaskTracker,
    stop: &CancellationToken,
) -> anyhow::Result<()> {
    tokio::task::spawn_blocking(render::prepare);
    let metrics = Metrics::new();
    let start = async {
        settings.protect_secrets();
        let access = settings.access()?;
        if settings.is_one_of_several() && !settings.uses_database() {
            tracing::warn!(
                "this process runs only some shards, and shares no database with the others"
            );
        }
        let file = settings.file.as_ref().map(|file| file.display().to_string());
        tracing::info!(store = settings.store_name(), settings = file, "opening");
        let listener = match &settings.listen {
            Some(address) => Some(listen(address).await?),
            None => None,
        };
        let mut opening = settings.opening().await?;
        opening.inspect_if_possible().await?;
        // Nothing is written until Discord has accepted the token.
        let mut login = Login::new(access, Arc::clone(&metrics)).await?;
        let store = opening.open().await?;
        let defaults = settings.defaults.clone();
        let app = App::new(store, defaults, login.clock(), rand::make_rng(), &VOCABULARY);
        if let Some(listener) = listener {
            tokio::spawn(monitor::serve(listener, Arc::clone(&app), Arc::clone(&metrics)));
        }
        if settings.writes_backups() {
            settings.backups.check_writable()?;
        }
        let shards = login.prepare().await?;
        anyhow::Ok((app, login, shards))
    };
    let Some((app, login, shards)) = stop.run_until_cancelled(start).await.transpose()? else {
        return Ok(());
    };

    let application = &login.application;
    writeln!(
        std::io::stdout(),
        "Add {} to a server: {}",
        application.name,
        application.invite_link()
    )
    .ok();
    tracing::info!(shards = ?shards.ours, of = shards.total, hears_chat = application.hears_chat(), "starting");
    let store = app.store().clone();
    if settings.writes_backups() {
        tasks
            .spawn(Keeper::new(settings.backups.clone(), store.clone()).run(metrics, stop.clone()));
    }
    let limiter = Limiter::new(settings.requests_per_minute);
    tokio::select! {
        ended = login.serve(shards, app, limiter, tasks.clone(), stop.clone()) => ended,
        failure = store.failure() => Err(failure.into()),
    }
}

pub async fn listen(address: &str) -> anyhow::Result<TcpListener> {
    let listener = TcpListener::bind(address).await;
    listener.with_context(|| {
        format!("{address} cannot be listened on; choose another FREECELL_LISTEN or monitor.listen")
    })
}

fn stop_on_signal(stop: CancellationToken) -> std::io::Result<()> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    tokio::spawn(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        }
        tracing::info!("stopping");
        stop.cancel();
    });
    Ok(())
}

//! `check`: tries everything that `run` needs, and reports every fault rather than the first.

use std::io::{self, Write};

use anyhow::{Context, anyhow, bail};

use super::run;
use crate::config::Settings;
use crate::discord::{Application, Login};
use crate::metrics::Metrics;
use crate::model::ChannelId;
use crate::store::{FORMAT, StoreError, disk};

pub async fn check(settings: &Settings, channel: Option<ChannelId>) -> anyhow::Result<()> {
    let mut faults = 0;
    let mut report = |part: &str, finding: anyhow::Result<String>| {
        faults += usize::from(finding.is_err());
        match finding {
            Ok(good) => writeln!(io::stdout(), "ok     {part}: {good}"),
            Err(fault) => writeln!(io::stdout(), "FAULT  {part}: {fault:#}"),
        }
    };
    report(
        "settings",
        Ok(match &settings.file {
            Some(file) => format!("{} is valid", file.display()),
            None => {
                "there is no config.toml in this folder, so only the environment and flags apply"
                    .into()
            }
        }),
    )?;

    let store = store(settings).await;
    let is_running = matches!(store, Ok(None));
    let locked =
        || format!("{} is in use by a running bot, which has checked it", settings.store_name());
    report("store", store.map(|finding| finding.unwrap_or_else(locked)))?;
    report("backups", backups(settings))?;
    if let Some(address) =
        settings.listen.as_ref().filter(|_| !is_running && !settings.uses_database())
    {
        report("monitor", run::listen(address).await.map(|_| format!("{address} is free")))?;
    }
    match log_in(settings).await {
        Err(fault) => report("token", Err(fault))?,
        Ok(login) => {
            report("token", Ok(described(&login.application)))?;
            report("gateway", login.check_gateway().await.map(|()| "it greets the bot".into()))?;
            let faults = login.application.faults();
            if faults.is_empty() {
                report("application", Ok("nothing in the portal keeps players away".into()))?;
            }
            for fault in faults {
                report("application", Err(anyhow!(fault)))?;
            }
            if let Some(channel) = channel {
                report("channel", swaps(&login, channel).await)?;
            }
        }
    }
    match faults {
        0 => Ok(()),
        1 => bail!("1 fault was found"),
        _ => bail!("{faults} faults were found"),
    }
}

/// Nothing if a running bot has locked it.
async fn store(settings: &Settings) -> anyhow::Result<Option<String>> {
    let name = settings.store_name();
    let store = match settings.opening().await?.inspect().await {
        Err(fault) if matches!(fault.downcast_ref(), Some(StoreError::Locked(_))) => {
            return Ok(None);
        }
        inspected => inspected?,
    };
    if !settings.uses_database() {
        let advice = "set store.path to a folder that the bot may write to";
        disk::try_writing(&settings.data)
            .with_context(|| format!("{name} cannot be written; {advice}"))?;
    }
    Ok(Some(match store {
        None => format!("there is none yet; a new one will be made in {name}"),
        Some(store) if store.format() < FORMAT => format!(
            "{name} works. Starting the bot will back it up and upgrade it from format {} to {FORMAT}",
            store.format()
        ),
        Some(store) if store.is_empty().await? => format!("{name} works, and is empty"),
        Some(_) => format!("{name} works"),
    }))
}

fn backups(settings: &Settings) -> anyhow::Result<String> {
    let (plan, folder) = (&settings.backups, settings.backups.path.display());
    if plan.every_hours == 0 {
        return Ok("switched off".into());
    }
    plan.check_writable()?;
    if let Some(newest) = plan.list()?.last() {
        let broken = || format!("the newest, {}, could not be restored", newest.path.display());
        newest.verify().with_context(broken)?;
    }
    Ok(format!("every {} hours into {folder}, keeping {}", plan.every_hours, plan.keep))
}

async fn log_in(settings: &Settings) -> anyhow::Result<Login> {
    Login::new(settings.access()?, Metrics::new()).await
}

async fn swaps(login: &Login, channel: ChannelId) -> anyhow::Result<String> {
    let times = login.time_swaps(channel).await?;
    let times = Vec::from_iter(times.iter().map(|time| format!("{} ms", time.as_millis())));
    Ok(format!("replacing a board's picture took {}", times.join(", ")))
}

fn described(application: &Application) -> String {
    let typing = match application.hears_chat() {
        true => "on",
        false => "off, so in servers typed moves need a mention",
    };
    format!(
        "it belongs to {}. The Message Content intent is {typing}. Invite link: {}",
        application.name,
        application.invite_link()
    )
}

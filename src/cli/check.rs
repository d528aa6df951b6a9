//! `check`: tries everything that `run` needs, and reports every fault rather than the first.

use std::fs;
use std::io::{self, Write};

use anyhow::{Context, bail};

use super::run;
use crate::config::Settings;
use crate::discord::Login;
use crate::monitor::Metrics;
use crate::store::StoreError;

pub async fn check(settings: &Settings) -> anyhow::Result<()> {
    let mut faults = 0;
    let mut report = |part: &str, finding: anyhow::Result<String>| {
        faults += usize::from(finding.is_err());
        match finding {
            Ok(good) => writeln!(io::stdout(), "ok     {part}: {good}"),
            Err(fault) => writeln!(io::stdout(), "FAULT  {part}: {fault:#}"),
        }
    };
    report("settings", Ok("every name and value is valid".into()))?;

    let opened = settings.open_store().await;
    let is_running = matches!(opened, Err(StoreError::Locked(_)));
    let store = match opened {
        Ok(_) if settings.uses_database() => {
            Ok("PostgreSQL answers, and its tables are up to date".into())
        }
        Ok(_) => Ok(format!("{} is whole", settings.data.display())),
        Err(StoreError::Locked(path)) => {
            Ok(format!("{} is in use by a running bot, which has checked it", path.display()))
        }
        Err(fault) => Err(fault.into()),
    };
    report("store", store)?;
    report("backups", backups(settings))?;
    if let Some(address) =
        settings.listen.as_ref().filter(|_| !is_running && !settings.uses_database())
    {
        report("monitor", run::listen(address).await.map(|_| format!("{address} is free")))?;
    }
    report("token", token(settings).await)?;
    match faults {
        0 => Ok(()),
        1 => bail!("1 fault was found"),
        _ => bail!("{faults} faults were found"),
    }
}

fn backups(settings: &Settings) -> anyhow::Result<String> {
    let (plan, folder) = (&settings.backups, settings.backups.folder.display());
    if plan.every_hours == 0 {
        return Ok("switched off".into());
    }
    let probe = plan.folder.join(".write-test");
    let written = fs::create_dir_all(&plan.folder)
        .and_then(|()| fs::write(&probe, ""))
        .and_then(|()| fs::remove_file(&probe));
    written.with_context(|| {
        format!("{folder} cannot be written to; set backup.path to a folder that can")
    })?;
    Ok(format!("every {} hours into {folder}, keeping {}", plan.every_hours, plan.keep))
}

async fn token(settings: &Settings) -> anyhow::Result<String> {
    let application = Login::new(settings.access()?, Metrics::new()).await?.application;
    let typing = match application.hears_chat() {
        true => "on",
        false => "off, so in servers typed moves need a mention",
    };
    Ok(format!(
        "it belongs to {}. The Message Content intent is {typing}. Invite link: {}",
        application.name,
        application.invite_link()
    ))
}

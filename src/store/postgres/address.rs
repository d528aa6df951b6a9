//! Reads a database's URL as psql does. sqlx alone passes over a parameter that it does not know,
//! and over a root certificate unless `sslmode` asks for one.

use std::path::PathBuf;

use reqwest::Url;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use sqlx::{ConnectOptions, Error};

use crate::model::nearest;
use crate::store::{Result, StoreError};

/// These are passed on to sqlx.
const PARAMETERS: [&str; 12] = [
    "host",
    "hostaddr",
    "port",
    "dbname",
    "user",
    "password",
    "options",
    "application_name",
    "sslmode",
    "sslrootcert",
    "sslcert",
    "sslkey",
];

pub struct Address {
    pub options: PgConnectOptions,
    /// The host to dial, which need not be the one that its certificate must name.
    pub host: String,
    /// The only authorities to trust.
    pub root_certificate: Option<PathBuf>,
}

impl Address {
    pub fn read(text: &str) -> Result<Self> {
        let malformed = || Error::Configuration("URL".into());
        // To psql these are ordinary characters.
        let url = Url::parse(&text.replace('+', "%2B").replace('#', "%23")).ok();
        let url = url.filter(|it| matches!(it.scheme(), "postgres" | "postgresql"));
        let url = url.ok_or_else(malformed)?;
        url.query_pairs().try_for_each(|(name, value)| check_parameter(&name, &value))?;
        let given = |name: &str| {
            let in_url = url.query_pairs().filter(|(key, _)| key == name).last();
            let from_environment = || std::env::var(format!("PG{}", name.to_uppercase())).ok();
            let value = in_url.map(|(_, value)| value.into_owned()).or_else(from_environment);
            value.filter(|value| !value.is_empty())
        };

        // PgBouncer refuses a connection that brings settings along.
        let mut options =
            PgConnectOptions::from_url(&without_system_roots(&url))?.extra_float_digits(None);
        let is_local = options.get_socket().is_some() || options.get_host().starts_with('/');
        let root = given("sslrootcert").map(PathBuf::from);
        let (mode, root_certificate) = match (options.get_ssl_mode(), root) {
            (PgSslMode::Disable, _) => (PgSslMode::Disable, None),
            _ if is_local => (PgSslMode::Disable, None),
            (_, Some(root)) if root.as_os_str() == "system" => (PgSslMode::VerifyFull, None),
            (PgSslMode::Allow | PgSslMode::Prefer, None) => (PgSslMode::Prefer, None),
            (mode, root) => match (mode, root.or_else(usual_root_certificate)) {
                (PgSslMode::VerifyFull, root) | (_, root @ None) => (mode, root),
                (_, root) => (PgSslMode::VerifyCa, root),
            },
        };
        if let Some(root) = &root_certificate {
            options = options.ssl_root_cert(root);
        }
        let host = given("hostaddr").unwrap_or_else(|| options.get_host().to_owned());
        Ok(Self { options: options.ssl_mode(mode), host, root_certificate })
    }
}

/// sqlx would take `system` for the name of a file.
fn without_system_roots(url: &Url) -> Url {
    let kept = url.query_pairs().filter(|(name, value)| name != "sslrootcert" || value != "system");
    let mut without = url.clone();
    without.query_pairs_mut().clear().extend_pairs(kept);
    without
}

fn usual_root_certificate() -> Option<PathBuf> {
    Some(std::env::home_dir()?.join(".postgresql/root.crt")).filter(|file| file.exists())
}

fn check_parameter(name: &str, value: &str) -> Result<()> {
    let why = match (name, value) {
        ("sslmode", _) if value.parse::<PgSslMode>().is_err() => {
            "sslmode must be disable, allow, prefer, require, verify-ca or verify-full".to_owned()
        }
        _ if PARAMETERS.contains(&name) => return Ok(()),
        // Doing without these gives up no protection.
        ("connect_timeout" | "keepalives" | "keepalives_idle" | "keepalives_interval", _)
        | ("keepalives_count" | "tcp_user_timeout" | "fallback_application_name", _)
        | ("channel_binding" | "gssencmode", "disable" | "prefer")
        | ("target_session_attrs", "any") => return Ok(()),
        ("channel_binding" | "gssencmode" | "target_session_attrs", _) => {
            format!("the bot cannot do what {name} asks for in its URL; leave that out")
        }
        // Anything else may be a piece of the password.
        _ if name.len() > 32
            || !name.chars().all(|c| c.is_ascii_alphabetic() || "_-".contains(c)) =>
        {
            "its URL has a ? before the parameters; in a password, write that as %3F".to_owned()
        }
        _ => {
            let meant = nearest(name, PARAMETERS).unwrap_or_default();
            format!(
                "its URL has a parameter that the bot does not know, {name}. Did you mean {meant}?"
            )
        }
    };
    Err(StoreError::Database(why))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(parameters: &str) -> Result<Address> {
        Address::read(&format!("postgres://me:hunter2@db.example/games?{parameters}"))
    }

    #[test]
    fn a_named_root_certificate_is_verified_unless_tls_is_off() {
        for (parameters, mode, has_root) in [
            ("", "Prefer", false),
            ("sslmode=allow&connect_timeout=5", "Prefer", false),
            ("sslrootcert=ca.crt", "VerifyCa", true),
            ("sslmode=require&sslrootcert=ca.crt", "VerifyCa", true),
            ("sslmode=verify-full&sslrootcert=ca.crt", "VerifyFull", true),
            ("sslrootcert=system", "VerifyFull", false),
            ("sslmode=disable&sslrootcert=ca.crt", "Disable", false),
            ("host=/run/postgresql&sslrootcert=ca.crt", "Disable", false),
        ] {
            let Address { options, root_certificate, .. } = read(parameters).unwrap();
            let found = (format!("{:?}", options.get_ssl_mode()), root_certificate.is_some());
            assert_eq!(found, (mode.to_owned(), has_root), "{parameters}");
        }
    }

    #[test]
    fn a_plus_and_a_hash_are_themselves() {
        let options = read("user=a+b#c").unwrap().options;
        assert_eq!(options.get_username(), "a+b#c");
    }

    #[test]
    fn a_parameter_that_would_be_passed_over_is_refused_by_name() {
        for (parameters, expected) in [
            ("sslmod=verify-full", "sslmod. Did you mean sslmode?"),
            ("sslmode=verify_full", "sslmode must be"),
            ("sslcrl=revoked.crl", "sslcrl"),
            ("channel_binding=require", "channel_binding"),
            ("hunter2@elsewhere/games", "%3F"),
        ] {
            let said = read(parameters).err().unwrap().to_string();
            assert!(said.contains(expected) && !said.contains("hunter2"), "{said}");
        }
    }
}

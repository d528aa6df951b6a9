//! The root certificates that the machine trusts are trusted for Discord and for the database.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::sync::Arc;
use std::{fs, thread};

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};
use tokio_rustls::rustls::{ServerConfig, ServerConnection, StreamOwned};

use crate::fake_discord::FakeDiscord;
use crate::process::command;

const REFUSAL: &[u8] = b"HTTP/1.1 401 \r\ncontent-length: 0\r\n\r\n";

/// A server that refuses whatever it hears over TLS. Returns its port, and its authority.
#[expect(deprecated, reason = "the bot has only one provider of cryptography")]
fn serve(is_postgres: bool) -> (u16, String) {
    let mut params = CertificateParams::default();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    let authority = CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap();
    let (params, key) =
        (CertificateParams::new(["127.0.0.1".into()]), KeyPair::generate().unwrap());
    let certificate = params.unwrap().signed_by(&key, &authority).unwrap().into();
    let config = ServerConfig::builder().with_no_client_auth();
    let config =
        config.with_single_cert(vec![certificate], key.serialize_der().try_into().unwrap());

    let (config, listener) = (Arc::new(config.unwrap()), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = listener.local_addr().unwrap().port();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            if is_postgres {
                stream.read_exact(&mut [0; 8]).and_then(|()| stream.write_all(b"S")).unwrap();
            }
            let mut tls =
                StreamOwned::new(ServerConnection::new(Arc::clone(&config)).unwrap(), stream);
            if tls.read(&mut [0; 4096]).is_ok() && !is_postgres {
                tls.write_all(REFUSAL).ok();
            }
        }
    });
    (port, authority.pem())
}

fn check(setting: &str, address: &str, trusted: &str) -> String {
    let (discord, folder) = (FakeDiscord::start(), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("roots.pem"), trusted).unwrap();
    let mut check = command(&discord, folder.path());
    check.arg("check").env(setting, address).env("SSL_CERT_FILE", "roots.pem");
    String::from_utf8(check.output().unwrap().stdout).unwrap()
}

#[test]
fn discord_is_reached_under_an_authority_of_the_machines() {
    let (port, authority) = serve(false);
    let said = check("FREECELL_API_URL", &format!("https://127.0.0.1:{port}"), &authority);
    assert!(said.contains("refused the token"), "{said}");
}

#[test]
fn a_database_is_verified_against_the_machines_authorities() {
    let ((port, authority), (_, stranger)) = (serve(true), serve(true));
    let url = format!("postgres://me@127.0.0.1:{port}/db?sslmode=verify-full");
    assert!(!check("FREECELL_DATABASE_URL", &url, &authority).contains("certificate"));
    assert!(check("FREECELL_DATABASE_URL", &url, &stranger).contains("not signed by"));
}

//! The database's certificate: checking it against a named root, and saying what is wrong with it.

use std::io;
use std::path::Path;
use std::sync::Arc;

use sqlx::postgres::{PgConnectOptions, PgSslMode};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::crypto::CryptoProvider;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, ServerName};
use tokio_rustls::rustls::{self, CertificateError, ClientConfig, RootCertStore};

use super::address::Address;

/// PostgreSQL's request to go on in TLS: its length, and the code 80877103.
const TLS_REQUEST: [u8; 8] = [0, 0, 0, 8, 0x04, 0xd2, 0x16, 0x2f];

/// The options to connect with, if the server's certificate is signed by the root that was named.
///
/// sqlx trusts the public authorities besides that root, so it cannot tell. For the same reason it
/// is made to check the host's name wherever that fits, or any public certificate would do.
pub async fn verified(address: Address) -> io::Result<PgConnectOptions> {
    let Address { options, host, root_certificate } = address;
    let Some(root) = root_certificate else { return Ok(options) };
    let connector = trusting_only(&root).map_err(|why| {
        io::Error::other(format!("the root certificate {} cannot be read: {why}", root.display()))
    })?;
    let bare = |host: &str| host.trim_matches(['[', ']']).to_owned();
    let name = ServerName::try_from(bare(options.get_host())).map_err(io::Error::other)?;

    let mut stream = TcpStream::connect((bare(&host), options.get_port())).await?;
    stream.write_all(&TLS_REQUEST).await?;
    if stream.read_u8().await? != b'S' {
        return Err(io::Error::other("it offers no TLS, so its certificate cannot be verified"));
    }
    match connector.connect(name, stream).await {
        Ok(_) => Ok(options.ssl_mode(PgSslMode::VerifyFull)),
        // The name is checked last, and only `verify-full` minds it. The rest is no fault of the
        // certificate, such as a server that wants one from us.
        Err(error) if fault_in(&error).is_none_or(is_wrong_name) => Ok(options),
        Err(error) => Err(error),
    }
}

fn trusting_only(root: &Path) -> Result<TlsConnector, Box<dyn std::error::Error>> {
    let mut roots = RootCertStore::empty();
    for certificate in CertificateDer::pem_file_iter(root)? {
        roots.add(certificate?)?;
    }
    if roots.is_empty() {
        return Err("it holds no certificate in PEM form".into());
    }
    let config = ClientConfig::builder_with_provider(cryptography())
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots);
    Ok(Arc::new(config.with_no_client_auth()).into())
}

#[expect(deprecated, reason = "sqlx uses ring, and this check must agree with it")]
fn cryptography() -> Arc<CryptoProvider> {
    rustls::crypto::ring::default_provider().into()
}

fn fault_in(error: &io::Error) -> Option<&CertificateError> {
    match error.get_ref()?.downcast_ref()? {
        rustls::Error::InvalidCertificate(fault) => Some(fault),
        _ => None,
    }
}

fn is_wrong_name(fault: &CertificateError) -> bool {
    use CertificateError::{NotValidForName, NotValidForNameContext};
    matches!(fault, NotValidForName | NotValidForNameContext { .. })
}

/// What is wrong with the certificate and how to mend it, if that is what this error is about.
pub fn explain(error: &io::Error) -> Option<String> {
    use CertificateError::*;
    let fault = fault_in(error)?;
    // rustls has no names of its own for these two.
    let is = |name| format!("{fault:?}").contains(name);
    let what = match fault {
        UnknownIssuer | BadSignature => {
            "is not signed by an authority that the bot trusts. Name the right one's certificate with sslrootcert"
        }
        Expired | ExpiredContext { .. } | NotValidYet | NotValidYetContext { .. } => {
            "has expired, or is not valid yet. Renew it, and check this machine's clock"
        }
        _ if is_wrong_name(fault) => {
            "does not have the URL's host in its subjectAltName; a Common Name does not count. \
             Issue it with one, or use sslmode=verify-ca"
        }
        _ if is("CaUsedAsEndEntity") => {
            "is marked as an authority's, as `openssl req -x509` marks it. Make it again with \
             `-addext basicConstraints=CA:FALSE -addext subjectAltName=DNS:HOST`, and name the new \
             one with sslrootcert"
        }
        _ if is("UnsupportedCertVersion") => {
            "is of X.509 version 1, as `openssl x509 -req` makes it. Sign it again with \
             `-extfile FILE`, where the file says `subjectAltName=DNS:HOST`"
        }
        _ => &format!("was refused: {fault}"),
    };
    Some(format!("its certificate {what}"))
}

#[cfg(test)]
mod tests {
    use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};
    use tokio::net::TcpListener;
    use tokio_rustls::TlsAcceptor;
    use tokio_rustls::rustls::ServerConfig;

    use super::*;
    use crate::store::Database;

    fn authority() -> CertifiedIssuer<'static, KeyPair> {
        let mut params = CertificateParams::default();
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap()
    }

    /// A server that gets as far as TLS, and then hangs up. Returns its port.
    async fn serve(certificate: CertificateDer<'static>, key: &KeyPair) -> u16 {
        let config = ServerConfig::builder_with_provider(cryptography());
        let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
        let config =
            config.with_single_cert(vec![certificate], key.serialize_der().try_into().unwrap());
        let acceptor = TlsAcceptor::from(Arc::new(config.unwrap()));
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let port = listener.local_addr().unwrap().port();
        tokio::spawn(async move {
            while let Ok((mut stream, _)) = listener.accept().await {
                stream.read_u64().await.unwrap();
                stream.write_all(b"S").await.unwrap();
                acceptor.accept(stream).await.ok();
            }
        });
        port
    }

    #[tokio::test]
    async fn a_refused_certificate_is_explained() {
        let (ours, stranger) = (authority(), authority());
        let [keep, expire, mark_as_authority]: [fn(&mut CertificateParams); 3] = [
            |_| {},
            |it| it.not_after = rcgen::date_time_ymd(2001, 1, 1),
            |it| it.is_ca = IsCa::Ca(BasicConstraints::Unconstrained),
        ];
        for (name, change, root, mode, expected) in [
            ("127.0.0.1", keep, &ours, "verify-full", None),
            ("other", keep, &ours, "require", None),
            ("other", keep, &ours, "verify-full", Some("subjectAltName; a Common Name")),
            ("127.0.0.1", keep, &stranger, "require", Some("not signed by")),
            ("127.0.0.1", expire, &ours, "prefer", Some("has expired")),
            ("127.0.0.1", mark_as_authority, &ours, "require", Some("CA:FALSE")),
        ] {
            let (mut params, key) =
                (CertificateParams::new([name.into()]).unwrap(), KeyPair::generate().unwrap());
            change(&mut params);
            let port = serve(params.signed_by(&key, &ours).unwrap().into(), &key).await;
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, root.pem()).unwrap();
            let root = file.path().display();
            let url =
                format!("postgres://me@127.0.0.1:{port}/db?sslmode={mode}&sslrootcert={root}");
            let said = Database::connect(&url).await.err().unwrap().to_string();
            assert_eq!(said.contains("certificate"), expected.is_some(), "{name} {mode}: {said}");
            assert!(said.contains(expected.unwrap_or_default()), "{said}");
        }
    }
}

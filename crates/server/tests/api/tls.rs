//! The server as it is run in public: behind a proxy that speaks TLS, here with an authority made for the test.

use std::sync::Arc;

use luzhanqi_online::client::blocking::Transport;
use luzhanqi_online::{OnlineError, Period, ServerAddress, Verdict};
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair, date_time_ymd};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::pki_types::PrivatePkcs8KeyDer;
use tokio_rustls::rustls::{ServerConfig, crypto};

use crate::{Database, PASSWORD, Server, WINS, wait_for};

type Authority = CertifiedIssuer<'static, KeyPair>;

fn authority() -> Authority {
    let mut params = CertificateParams::default();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap()
}

fn certificate_for(host: &str) -> CertificateParams {
    CertificateParams::new([host.to_owned()]).unwrap()
}

struct Proxy {
    address: ServerAddress,
    _runtime: Runtime,
}

impl Proxy {
    fn start(server: &Server, authority: &Authority, certificate: &CertificateParams) -> Self {
        let key = KeyPair::generate().unwrap();
        let chain = vec![certificate.signed_by(&key, authority).unwrap().der().clone()];
        #[expect(deprecated, reason = "the app's client uses ring too")]
        let config = ServerConfig::builder_with_provider(Arc::new(crypto::ring::default_provider()));
        let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
        let config = config.with_single_cert(chain, PrivatePkcs8KeyDer::from(key.serialize_der()).into()).unwrap();
        let acceptor = TlsAcceptor::from(Arc::new(config));

        let runtime = Runtime::new().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = format!("https://{}", listener.local_addr().unwrap()).parse().unwrap();
        let behind = server.address.to_string().replace("http://", "");
        runtime.spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                if let Ok(mut client) = acceptor.accept(client).await {
                    let mut server = TcpStream::connect(&behind).await.unwrap();
                    tokio::spawn(async move { tokio::io::copy_bidirectional(&mut client, &mut server).await });
                }
            }
        });
        Self { address, _runtime: runtime }
    }
}

#[test]
fn a_win_is_counted_over_tls() {
    let database = Database::sqlite();
    let server = Server::start(&database, &[]);
    let authority = authority();
    let proxy = Proxy::start(&server, &authority, &certificate_for("127.0.0.1"));
    let transport = Transport::trusting(authority.der());

    let session = transport.send(proxy.address.sign_up("Sok", PASSWORD)).unwrap();
    wait_for("the win to count", || (transport.send(session.submit(&WINS[0])) == Ok(Verdict::Counted)).then_some(()));
    assert_eq!(transport.send(session.leaderboard(Period::AllTime, 0)).unwrap().own.unwrap().points, 10);
}

#[test]
fn no_password_passes_a_certificate_that_is_unknown_misnamed_or_expired() {
    let database = Database::sqlite();
    let server = Server::start(&database, &[]);
    let trusted = authority();
    let sound = certificate_for("127.0.0.1");
    let mut expired = sound.clone();
    expired.not_after = date_time_ymd(1976, 1, 1);

    for (issuer, certificate) in
        [(&authority(), &sound), (&trusted, &certificate_for("a.example")), (&trusted, &expired)]
    {
        let proxy = Proxy::start(&server, issuer, certificate);
        let answer = Transport::trusting(trusted.der()).send(proxy.address.sign_up("Sok", PASSWORD));
        assert_eq!(answer, Err(OnlineError::Unreachable));
    }
    // The app itself trusts the public authorities alone.
    let proxy = Proxy::start(&server, &trusted, &sound);
    assert_eq!(proxy.address.sign_up("Sok", PASSWORD).send(), Err(OnlineError::Unreachable));
    // The name is still free.
    server.sign_up("Sok");
}

//! Proxies on loopback in front of a test's server: one adds TLS, the other makes the server seem faulty.

use std::{
    io::{self, ErrorKind, Read, Write},
    net::{TcpListener, TcpStream},
    sync::Arc,
    thread,
    time::Duration,
};

use rustls::{ServerConfig, ServerConnection, StreamOwned, pki_types::PrivateKeyDer};

/// How long one side is listened to before the other gets its turn.
const TURN: Duration = Duration::from_millis(2);

/// Changes a piece of what the server sends, in place, since HTTP and WebSocket both announce lengths.
pub type Tamper = fn(&mut [u8]);

/// Returns its port.
pub fn tampering(server_port: u16, tamper: Tamper) -> u16 {
    listen(move |client| relay(client, server_port, tamper))
}

/// Returns its port, and its certificate for `localhost` in PEM form.
pub fn with_tls(server_port: u16) -> (u16, String) {
    let signed = rcgen::generate_simple_self_signed(["localhost".to_owned()]).unwrap();
    let key = PrivateKeyDer::Pkcs8(signed.signing_key.serialize_der().into());
    #[allow(deprecated, reason = "the tester's own provider, which has no post-quantum key exchange")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions().unwrap();
    let config = config.with_no_client_auth();
    let config = Arc::new(config.with_single_cert(vec![signed.cert.der().clone()], key).unwrap());
    let port = listen(move |client| {
        let connection = ServerConnection::new(Arc::clone(&config)).unwrap();
        relay(StreamOwned::new(connection, client), server_port, |_| {})
    });
    (port, signed.cert.pem())
}

fn listen(serve: impl Fn(TcpStream) -> io::Result<()> + Clone + Send + 'static) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    thread::spawn(move || {
        for client in listener.incoming().flatten() {
            let serve = serve.clone();
            thread::spawn(move || serve(taking_turns(client)?));
        }
    });
    port
}

fn taking_turns(stream: TcpStream) -> io::Result<TcpStream> {
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(TURN))?;
    Ok(stream)
}

/// Ends when either side closes.
fn relay(mut client: impl Read + Write, server_port: u16, tamper: Tamper) -> io::Result<()> {
    let mut server = taking_turns(TcpStream::connect(("127.0.0.1", server_port))?)?;
    let mut buffer = vec![0; 64 * 1024];
    loop {
        pass_on(&mut client, &mut server, &mut buffer, |_| {})?;
        pass_on(&mut server, &mut client, &mut buffer, tamper)?;
    }
}

fn pass_on(from: &mut impl Read, to: &mut impl Write, buffer: &mut [u8], tamper: Tamper) -> io::Result<()> {
    match from.read(buffer) {
        Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
        Ok(count) => {
            tamper(&mut buffer[..count]);
            to.write_all(&buffer[..count])
        }
        Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => Ok(()),
        Err(error) => Err(error),
    }
}

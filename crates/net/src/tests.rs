//! The limits that take too long or too much to reach in the real program, on a server of small ones.

use std::io::{BufRead, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use russh::client::{self, Handle, Msg};
use russh::keys::{Algorithm, PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg};
use tempfile::TempDir;

use crate::{Admission, Code, Dismissal, Guest, Heard, HostKey, Limits, Listener, Server};

/// Only a failure waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const SOON: Duration = Duration::from_millis(100);

struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, russh::Error> {
        Ok(true)
    }
}

struct Fixture {
    server: Server,
    code: String,
    /// How each visit ended.
    endings: mpsc::Receiver<Option<Dismissal>>,
}

/// A server whose guests are served by the word that they type first.
fn serving(limits: Limits, is_open: bool) -> Fixture {
    let (code, (sender, endings), home) =
        (Code::random(), mpsc::channel(), TempDir::new().unwrap());
    let serve = move |guest: &Guest| {
        obey(guest);
        let _ = sender.send(guest.dismissal());
        0
    };
    let listener = Listener::bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let key = HostKey::open(&home.path().join("key")).unwrap();
    let admission = if is_open { Admission::Open } else { Admission::Code(code.clone()) };
    let limits = Limits { farewell: Duration::ZERO, ..limits };
    let server = Server::start(listener, key, admission, limits, serve).unwrap();
    Fixture { server, code: code.to_string(), endings }
}

fn obey(guest: &Guest) {
    let mut output = guest.output();
    for line in guest.lines().lines().map_while(Result::ok) {
        match line.as_str() {
            "panic" => panic!("as asked"),
            "pour" => while output.write_all(&[b'.'; 4096]).is_ok() {},
            "window" => {
                let mut keyboard = guest.keyboard();
                let _ = write!(output, "{:?}", keyboard.window());
                while let Some(Heard::Event(event)) = keyboard.next(None) {
                    let _ = output.write_all(format!("{event:?}").as_bytes());
                }
            }
            _ => drop(output.write_all(format!("[{line}]").as_bytes())),
        }
    }
}

struct Client {
    handle: Handle<Trusting>,
    channel: Channel<Msg>,
}

async fn connect(address: SocketAddr) -> Handle<Trusting> {
    client::connect(Arc::default(), address, Trusting).await.unwrap()
}

impl Fixture {
    async fn login(&self) -> Client {
        let mut handle = connect(self.server.address()).await;
        if !handle.authenticate_none(&self.code).await.unwrap().success() {
            handle.authenticate_keyboard_interactive_start("ann", None).await.unwrap();
        }
        Client { channel: handle.channel_open_session().await.unwrap(), handle }
    }

    async fn guest(&self) -> Client {
        let mut client = self.login().await;
        client.channel.request_shell(false).await.unwrap();
        client.assert_is_served().await;
        client
    }

    fn ending(&self) -> Option<Dismissal> {
        self.endings.recv_timeout(PATIENCE).unwrap()
    }
}

impl Client {
    async fn send(&self, text: &str) {
        self.channel.data(text.as_bytes()).await.unwrap();
    }

    async fn next(&mut self) -> Option<ChannelMsg> {
        tokio::time::timeout(PATIENCE, self.channel.wait()).await.unwrap()
    }

    async fn expect(&mut self, text: &str) {
        let mut heard = String::new();
        while !heard.contains(text) {
            if let ChannelMsg::Data { data } = self.next().await.expect(text) {
                heard += &String::from_utf8_lossy(&data);
            }
        }
    }

    async fn assert_is_served(&mut self) {
        self.send("hello\n").await;
        self.expect("[hello]").await;
    }

    /// Waits for the end, and returns the exit code if there was one.
    async fn exit_code(&mut self) -> Option<u32> {
        loop {
            if let ChannelMsg::ExitStatus { exit_status } = self.next().await? {
                return Some(exit_status);
            }
        }
    }
}

fn assert_gets_closed(mut socket: TcpStream) {
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    socket.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn a_connection_that_does_not_log_in_is_closed() {
    let fixture = serving(Limits { login: SOON, ..Limits::default() }, true);
    assert_gets_closed(TcpStream::connect(fixture.server.address()).unwrap());
}

#[tokio::test]
async fn silent_connections_give_way_to_the_friend() {
    let fixture = serving(Limits { arrivals: 4, ..Limits::of_invitation() }, false);
    let mut crowd = Vec::from_iter((0..20).map(|_| TcpStream::connect(fixture.server.address())));
    fixture.guest().await;
    crowd.drain(..16).for_each(|socket| assert_gets_closed(socket.unwrap()));
}

#[tokio::test]
async fn wrong_codes_are_slow_and_few_and_keep_nobody_out() {
    let fixture = serving(Limits { wrong_try: SOON, ..Limits::of_invitation() }, false);
    let (mut stranger, mut tries) = (connect(fixture.server.address()).await, 0);
    let started = Instant::now();
    while !stranger.is_closed() && tries < 10 {
        assert!(!stranger.authenticate_none("guess").await.is_ok_and(|answer| answer.success()));
        tries += 1;
    }
    assert!(started.elapsed() >= SOON && stranger.is_closed());
    fixture.guest().await;
}

#[tokio::test]
async fn an_invitation_takes_no_key_and_no_password() {
    let fixture = serving(Limits { wrong_try: SOON, ..Limits::of_invitation() }, false);
    let mut stranger = connect(fixture.server.address()).await;
    let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).unwrap();
    let (key, started) = (PrivateKeyWithHashAlg::new(Arc::new(key), None), Instant::now());
    assert!(!stranger.authenticate_publickey("ann", key).await.unwrap().success());
    assert!(!stranger.authenticate_password("ann", "").await.unwrap().success());
    assert!(started.elapsed() >= 2 * SOON);
}

#[tokio::test]
async fn a_guest_who_stops_reading_is_dropped_alone() {
    let fixture = serving(Limits { stall: 5 * SOON, ..Limits::default() }, true);
    let (mut other, stalled) = (fixture.guest().await, fixture.guest().await);
    stalled.send("pour\n").await;
    other.assert_is_served().await;
    // This blocks the clients' thread, so nothing is read meanwhile.
    assert_eq!(fixture.ending(), Some(Dismissal::Gone));
    other.assert_is_served().await;
}

#[tokio::test]
async fn a_client_that_stops_answering_is_dropped() {
    let limits = Limits { keepalive: SOON, silence: 10 * SOON, ..Limits::default() };
    let fixture = serving(limits, true);
    let _silent = fixture.guest().await;
    // This blocks the client's thread, so nothing is answered meanwhile.
    assert_eq!(fixture.ending(), Some(Dismissal::Gone));
}

#[tokio::test]
async fn a_flood_of_requests_counts_as_one_of_keys() {
    let fixture = serving(Limits { input_rate: 1, input_burst: 2000, ..Limits::default() }, true);
    let (mut other, mut flooder) = (fixture.guest().await, fixture.guest().await);
    let _ = flooder.channel.set_env(false, "NOISE", "x".repeat(20_000)).await;
    assert_eq!(flooder.exit_code().await, None);
    assert_eq!(fixture.ending(), Some(Dismissal::Flooding));
    other.assert_is_served().await;
}

#[tokio::test]
async fn a_panic_ends_only_its_own_connection_and_frees_the_seat() {
    let fixture = serving(Limits { guests: 2, ..Limits::default() }, true);
    let (mut other, mut unlucky) = (fixture.guest().await, fixture.guest().await);
    unlucky.send("panic\n").await;
    assert_eq!(unlucky.exit_code().await, Some(1));
    other.assert_is_served().await;
    fixture.guest().await;
}

#[tokio::test]
async fn a_window_is_used_up_to_the_limit() {
    let fixture = serving(Limits::default(), true);
    let mut client = fixture.login().await;
    client.channel.request_pty(false, "xterm", u32::MAX, 30, 0, 0, &[]).await.unwrap();
    client.channel.request_shell(false).await.unwrap();
    client.send("window\r").await;
    client.expect("(250, 30)").await;
    client.channel.window_change(90, 65_536, 0, 0).await.unwrap();
    client.expect("Resize(90, 80)").await;
}

#[tokio::test]
async fn a_connection_gets_one_session_and_one_shell() {
    let fixture = serving(Limits::default(), true);
    let mut client = fixture.guest().await;
    assert!(client.handle.channel_open_session().await.is_err());
    client.channel.request_shell(true).await.unwrap();
    assert!(matches!(client.next().await, Some(ChannelMsg::Failure)));
    client.assert_is_served().await;
}

#[tokio::test]
async fn no_display_agent_or_other_variable_is_taken() {
    let fixture = serving(Limits::default(), true);
    let mut client = fixture.login().await;
    client.channel.request_x11(true, false, "MIT-MAGIC-COOKIE-1", "00", 0).await.unwrap();
    client.channel.agent_forward(true).await.unwrap();
    client.channel.set_env(true, "BOARDGAMES_HOME", "elsewhere").await.unwrap();
    for _ in 0..3 {
        assert!(matches!(client.next().await, Some(ChannelMsg::Failure)));
    }
}

#[cfg(unix)]
#[test]
fn the_host_key_is_made_once_and_kept_private() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::PermissionsExt;

    let home = TempDir::new().unwrap();
    let path = home.path().join("new/key");
    let open = || HostKey::open(&path).map(|key| key.fingerprint()).map_err(|it| it.to_string());
    assert_eq!(open().unwrap(), open().unwrap());
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    fs::write(&path, "half a key").unwrap();
    assert!(open().unwrap_err().contains("damaged"));
    assert_eq!(fs::read(&path).unwrap(), b"half a key");
    fs::set_permissions(&path, Permissions::from_mode(0o644)).unwrap();
    assert!(open().unwrap_err().contains("chmod 600"));
}

//! Many guests at once on the real `boardgames serve`, each playing Connect Four in full screen.
//!
//! `cargo bench --bench guests -- [--guests 200] [--best N] [--seconds 60]`. Without `--best` it
//! runs twice: with every guest against `medium`, and with a tenth of them against `best`.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, fs};

use boardgames_core::Chance;
use boardgames_host::home::Home;
use boardgames_host::{Machine, Profile};
use boardgames_session::PlayedGame;
use russh::client::{self, Handle, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg};
use tokio::time::timeout;

fn main() {
    let arguments: Vec<_> = env::args().skip(1).filter(|word| word != "--bench").collect();
    // `cargo bench -- WORD` runs every benchmark program, and each looks for its own name.
    if arguments.first().is_some_and(|word| !word.starts_with("--") && word != "guests") {
        return;
    }
    let option = |name: &str| {
        let value = arguments.iter().skip_while(|word| *word != name).nth(1)?;
        Some(value.parse::<u64>().expect("a whole number"))
    };
    let (guests, seconds) = (option("--guests").unwrap_or(200), option("--seconds").unwrap_or(60));
    for best in option("--best").map_or(vec![0, guests / 10], |best| vec![best]) {
        measure(guests, best, Duration::from_secs(seconds));
    }
}

/// Ends the server however the run ends.
struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn measure(guests: u64, best: u64, length: Duration) {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut serve = Command::new(env!("CARGO_BIN_EXE_boardgames"));
    serve.args(["serve", "--open", "--listen", "127.0.0.1:0", "--max-guests", &guests.to_string()]);
    serve.env("BOARDGAMES_HOME", folder.path()).stdout(Stdio::piped());
    let mut server = Server(serve.spawn().unwrap());
    let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let command = lines.find(|line| line.starts_with("ssh -p ")).unwrap();
    let address =
        SocketAddr::from(([127, 0, 0, 1], command.split(' ').nth(2).unwrap().parse().unwrap()));

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let played: Vec<Guest> = runtime.block_on(async {
        let mut seated = Vec::new();
        for number in 0..guests {
            let opponent = if number < best { "best" } else { "medium" };
            seated.push(Guest::seat(number, opponent, address, folder.path()).await);
        }
        let end = Instant::now() + length;
        let playing = seated.into_iter().map(|guest| guest.play(end));
        playing.collect::<tokio::task::JoinSet<_>>().join_all().await
    });
    let usage = usage(server.0.id());
    // A kill, so that what is found was stored as it was played.
    drop(server);

    let moves: usize = played.iter().flat_map(|guest| &guest.games).map(Vec::len).sum();
    let wrong = played.iter().filter(|guest| !guest.is_stored()).count();
    println!("{guests} guests, {best} against best, {} s: {moves} moves", length.as_secs());
    report("key to frame", played.iter().flat_map(|guest| &guest.frames));
    for opponent in ["medium", "best"] {
        let own = played.iter().filter(|guest| guest.opponent == opponent);
        report(&format!("key to the reply of {opponent} at rest"), own.flat_map(|it| &it.replies));
    }
    println!("  the server: {}", usage.as_deref().unwrap_or("its usage is known only on Linux"));
    println!("  guests whose stored moves differ from those sent: {wrong}");
    assert_eq!(wrong, 0);
}

fn report<'a>(what: &str, times: impl Iterator<Item = &'a Duration>) {
    let mut times: Vec<_> = times.map(|time| time.as_secs_f64() * 1e3).collect();
    times.sort_by(f64::total_cmp);
    let Some(most) = times.last() else { return };
    let count = times.len() as f64;
    let at = |rank: f64| times[(rank.ceil() as usize).clamp(1, times.len()) - 1];
    // The 95% interval of a quantile, from the binomial law of its rank.
    let (rank, spread) = (0.99 * count, 1.96 * (count * 0.99 * 0.01).sqrt());
    let [median, p99, low, high] = [count / 2.0, rank, rank - spread, rank + spread].map(at);
    println!(
        "  {what}: median {median:.2} ms, p99 {p99:.2} ms ({low:.2} to {high:.2}), most {most:.2} ms"
    );
}

fn usage(process: u32) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kib: f64 = line.split_whitespace().next()?.parse().ok()?;
    // The 14th and 15th fields are the user and system time, in hundredths of a second.
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let ticks: f64 = stat.split(' ').skip(13).take(2).flat_map(str::parse::<f64>).sum();
    Some(format!("peak memory {:.0} MB, CPU time {:.1} s", kib * 1024.0 / 1e6, ticks / 100.0))
}

struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, russh::Error> {
        Ok(true)
    }
}

struct Guest {
    number: u64,
    opponent: &'static str,
    home: Home,
    _connection: Handle<Trusting>,
    channel: Channel<Msg>,
    terminal: vt100::Parser,
    /// The columns that were sent, game by game.
    games: Vec<Vec<String>>,
    frames: Vec<Duration>,
    replies: Vec<Duration>,
}

impl Guest {
    /// Connects with a key of their own, and starts a game from the launcher.
    async fn seat(number: u64, opponent: &'static str, address: SocketAddr, root: &Path) -> Self {
        let seed = number.to_le_bytes().repeat(4).try_into().unwrap();
        let key = PrivateKey::from(Ed25519Keypair::from_seed(&seed));
        let hash = key.fingerprint(HashAlg::Sha256);
        let id: String = hash.as_bytes().iter().map(|byte| format!("{byte:02x}")).collect();
        let home = Home::at(root.join("guests").join(id));
        fs::create_dir_all(home.data()).unwrap();
        let settings =
            format!("[opponents]\nconnect4 = '{opponent}'\n[connect4]\nfirst-column = 1");
        fs::write(home.settings(), settings).unwrap();

        let config = Arc::new(client::Config { nodelay: true, ..Default::default() });
        let mut connection = client::connect(config, address, Trusting).await.unwrap();
        let key = PrivateKeyWithHashAlg::new(Arc::new(key), None);
        assert!(connection.authenticate_publickey("Ann", key).await.unwrap().success());
        let channel = connection.channel_open_session().await.unwrap();
        channel.request_pty(false, "xterm-256color", 80, 24, 0, 0, &[]).await.unwrap();
        channel.request_shell(false).await.unwrap();
        channel.data(&b"connect4\r\r"[..]).await.unwrap();
        let (terminal, frames, replies) = Default::default();
        let games = vec![Vec::new()];
        let mut guest = Self {
            number,
            opponent,
            home,
            _connection: connection,
            channel,
            terminal,
            games,
            frames,
            replies,
        };
        while !guest.terminal.screen().contents().contains("your move") {
            guest.read().await;
        }
        guest
    }

    async fn read(&mut self) {
        loop {
            if let ChannelMsg::Data { data } =
                self.channel.wait().await.expect("a guest was dropped")
            {
                return self.terminal.process(&data);
            }
        }
    }

    /// Moves whenever the screen has been still for 0.25 to 0.75 s, so the next frame is the key's.
    async fn play(mut self, end: Instant) -> Self {
        let mut draw = self.number;
        let (mut sent, mut changed) = (None::<Instant>, Instant::now());
        while Instant::now() < end {
            draw = Chance::derive(draw, 1);
            while timeout(Duration::from_millis(250 + draw % 500), self.read()).await.is_ok() {
                changed = Instant::now();
            }
            let text = self.terminal.screen().contents();
            let key = if text.contains("play again") {
                self.games.push(Vec::new());
                sent = None;
                "\r".into()
            } else if text.contains("your move") {
                self.replies.extend(sent.replace(Instant::now()).map(|sent| changed - sent));
                let column = self.open_column(draw >> 32).to_string();
                self.games.last_mut().unwrap().push(column.clone());
                column
            } else {
                continue;
            };
            let pressed = Instant::now();
            self.channel.data(key.as_bytes()).await.unwrap();
            timeout(Duration::from_secs(30), self.read()).await.expect("a key got no frame");
            changed = Instant::now();
            self.frames.push(changed - pressed);
        }
        self
    }

    /// A column whose top hole is empty.
    fn open_column(&self, draw: u64) -> u16 {
        let is_open = |column: &u16| {
            self.terminal
                .screen()
                .cell(4, 7 * column - 2)
                .is_some_and(|cell| cell.contents() == "·")
        };
        let open: Vec<_> = (1..=7).filter(is_open).collect();
        open[draw as usize % open.len()]
    }

    /// Whether the guest's history and saves hold just the moves that were sent.
    fn is_stored(&self) -> bool {
        let mut profile = Profile::open(Machine::at(self.home.clone()), |_| ());
        let (history, saves) = (profile.history(), profile.saves(None));
        let finished = history.games.iter().map(|kept| profile.open_kept(kept).unwrap());
        let own_moves = |played: PlayedGame| {
            let own = played.game.history().filter(|&(seat, _)| played.details.side(seat) == 0);
            own.map(|(_, column)| column.to_owned()).collect()
        };
        let stored = finished.chain(saves.iter().map(|save| save.record.replay().unwrap()));
        let [stored, sent] = [stored.map(own_moves).collect(), self.games.clone()].map(
            |mut games: Vec<Vec<String>>| {
                games.retain(|moves| !moves.is_empty());
                games.sort();
                games
            },
        );
        stored == sent
    }
}

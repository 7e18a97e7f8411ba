//! `boardgames serve`: what a guest gets, what they are refused, and the limits.

use std::fs;
use std::io::ErrorKind;
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use rustix::process::Signal;
use tempfile::TempDir;

use super::client::{Door, key, program};
use super::piped::Piped;

/// Tic-tac-toe from the launcher, between two people, with the questions left as they are.
const TWO_PEOPLE: &str = "tictactoe\n\n\nhuman\n\n\n\n";
const WON: &str = "1\n4\n2\n5\n3\n";

struct Club {
    server: Piped,
    door: Door,
    home: TempDir,
    keys: TempDir,
}

impl Club {
    fn open(flags: &str) -> Self {
        Self::in_home(TempDir::new().unwrap(), TempDir::new().unwrap(), &format!("--open {flags}"))
    }

    fn in_home(home: TempDir, keys: TempDir, flags: &str) -> Self {
        let mut server = program(&format!("serve --listen 127.0.0.1:0 {flags}"), home.path());
        Self { door: Door::of(&mut server), server, home, keys }
    }

    /// The option for the key of `name`, which is made when first wanted.
    fn key_of(&self, name: &str) -> String {
        let path = self.keys.path().join(name);
        format!(
            "-i {}",
            if path.exists() { path } else { key(self.keys.path(), name, "ed25519") }.display()
        )
    }

    fn guest(&self, name: &str) -> Piped {
        self.door.ssh(&format!("-T {}", self.key_of(name)))
    }

    fn at_launcher(&self, name: &str) -> Piped {
        let mut guest = self.guest(name);
        guest.wait_for("boardgames>");
        guest
    }

    /// What `name` is told who types `lines`.
    #[track_caller]
    fn visit(&self, name: &str, lines: &str) -> String {
        let (code, text) = self.guest(name).finish(lines);
        assert_eq!(code, 0, "{text}");
        text
    }
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

#[test]
fn it_must_be_told_whom_to_let_in() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("keys"), "# ours\nann\n").unwrap();
    for (flags, cause) in [
        ("--listen 127.0.0.1:0", "--open"),
        ("--listen 127.0.0.1:0 --open --authorized-keys keys", "cannot be used with"),
        ("--listen 127.0.0.1:0 --authorized-keys keys", "line 2 is not a public key"),
        ("--listen 127.0.0.1:0 --authorized-keys absent", "absent"),
        ("--listen 127.0.0.1 --open", "add a port"),
    ] {
        let (code, text) = program(&format!("serve {flags}"), home.path()).finish("");
        assert!(code == 2 && text.contains(cause), "{flags}: {text}");
    }
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let flags = format!("serve --open --listen {}", taken.local_addr().unwrap());
    let (code, text) = program(&flags, home.path()).finish("");
    assert!(code == 1 && text.contains("choose another address or port"), "{text}");
}

#[test]
fn only_the_listed_keys_get_in_and_the_list_may_change() {
    needs_ssh!();
    let (home, keys) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let public = |name, kind| fs::read(key(keys.path(), name, kind).with_extension("pub")).unwrap();
    let (ann, bob, list) =
        (public("ann", "ed25519"), public("bob", "ecdsa"), home.path().join("keys"));
    fs::write(&list, &ann).unwrap();
    let club = Club::in_home(home, keys, "--authorized-keys keys");
    assert!(club.visit("ann", "tictactoe\n1\n").contains("ann (X)"));
    for stranger in [club.guest("bob"), club.door.ssh("-T")] {
        let (code, text) = stranger.finish("");
        assert!(code == 255 && text.contains("Permission denied"), "{text}");
    }
    fs::write(&list, bob).unwrap();
    assert!(club.visit("bob", "").contains("boardgames>"));
}

#[test]
fn a_restart_loses_no_game_and_nobody_sees_anothers() {
    needs_ssh!();
    let mut club = Club::open("");
    for (signal, cell) in [(Signal::TERM, "5"), (Signal::KILL, "1")] {
        let mut ann = club.at_launcher("ann");
        ann.send(&format!("{}{cell}\n", if cell == "5" { TWO_PEOPLE } else { "continue\n" }));
        ann.wait_for(&format!(": {cell}\n"));
        let fingerprint = club.door.fingerprint();
        club.server.wait_for(&fingerprint);
        club.server.signal(signal);
        if signal == Signal::TERM {
            assert_eq!((club.server.exit_code(), ann.exit_code()), (0, 0));
            ann.wait_for("The server has stopped");
        }
        drop(club.server);
        club = Club::in_home(club.home, club.keys, "--open");
        assert!(club.visit("bob", "continue\n").contains("no unfinished game"));
        assert_eq!(club.door.fingerprint(), fingerprint);
    }
    assert!(club.visit("ann", "continue\n4\n2\n6\nback\nhistory\n").contains("  1. "));
    assert!(!club.visit("bob", "history\nscores\nreview\n").contains("Player 2"));
    let key = club.home.path().join("ssh_host_ed25519_key");
    assert_eq!(key.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_game_between_members_is_watched_and_outlives_the_server() {
    needs_ssh!();
    let in_lobby = |club: &mut Club, name: &str| {
        club.door.user = name.into();
        let mut guest = club.at_launcher(name);
        guest.send("lobby\n");
        guest.wait_for("Lobby>");
        guest
    };
    let mut club = Club::open("");
    let [mut ann, mut bob, mut cat] = ["ann", "bob", "cat"].map(|name| in_lobby(&mut club, name));
    ann.send("challenge bob tictactoe first=p1\n");
    bob.wait_for("ann is waiting to play you");
    bob.send("accept ann\nsay \x1b[2Jhi\n4\n");
    ann.wait_for("bob says: ?[2Jhi");
    cat.send("watch ann\n");
    cat.wait_for("Watching");
    ann.send("1\n");
    cat.wait_for("bob: 4");
    drop(club.server);

    club = Club::in_home(club.home, club.keys, "--open");
    let [mut ann, mut bob, cat] = ["ann", "bob", "cat"].map(|name| in_lobby(&mut club, name));
    assert!(cat.finish("join ann\n").1.contains("You have no game with ann"));
    ann.send("join bob\n2\n3\n");
    bob.wait_for("ann is waiting to play you");
    bob.send("join ann\n5\n");
    for mut guest in [ann, bob] {
        guest.wait_for("ann 1 : 0 bob");
        assert!(guest.finish("back\nback\nhistory\n").1.contains("  1. "));
    }
}

#[test]
fn each_guest_has_their_own_window_language_and_terminal() {
    needs_ssh!();
    let club = Club::open("");
    let mut ann = club.door.in_terminal("xterm-256color", &club.key_of("ann"));
    let russian = format!("{} -o SetEnv=LANG=ru_RU.UTF-8", club.key_of("boris"));
    let mut boris = club.door.in_terminal("xterm", &russian);
    let mut old = club.door.in_terminal("vt100", &club.key_of("old"));
    let mut dumb = club.door.in_terminal("dumb", &club.key_of("dumb"));
    ann.wait_for("Enter open");
    boris.wait_for("Настройки");
    old.wait_for("Enter open");
    assert!(old.output.is_ascii() && !ann.output.is_ascii());
    let has_many_colours = |output: &[u8]| String::from_utf8_lossy(output).contains("38;5;");
    assert!(has_many_colours(&ann.output) && !has_many_colours(&boris.output));
    dumb.wait_for("boardgames>");
    dumb.send("dailx\x7fy\r");
    dumb.wait_for("Type daily and");
    assert!(String::from_utf8_lossy(&dumb.output).contains("> dailx\x08 \x08y\r\n"));
    assert!(!dumb.output.contains(&0x1b));

    ann.resize(40, 10);
    ann.wait_for("80x24");
    ann.resize(150, 45);
    ann.wait_until("the keys on the last row", |pty| {
        pty.screen().lines().nth(44).is_some_and(|row| row.contains("Enter open"))
    });
    ann.send("\x03");
    assert_eq!(ann.exit_code(), 0);
    let screen = ann.parser.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && ann.is_cooked());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

#[test]
fn there_is_no_command_subsystem_or_forwarding() {
    needs_ssh!();
    let club = Club::open("");
    let (mark, bait) = (club.keys.path().join("mark"), TcpListener::bind("127.0.0.1:0").unwrap());
    let (target, socket) = (bait.local_addr().unwrap(), club.keys.path().join("socket"));
    for (request, refusal) in [
        (format!("touch {}", mark.display()), "exec request failed"),
        ("-s sftp".into(), "subsystem request failed"),
        (format!("-W {target}"), "forwarding failed"),
        (format!("-o ExitOnForwardFailure=yes -NR 127.0.0.1:0:{target}"), "forwarding failed"),
        (
            format!("-o ExitOnForwardFailure=yes -NR {}:{target}", socket.display()),
            "forwarding failed",
        ),
    ] {
        let (code, text) = club.door.ssh(&format!("{} {request}", club.key_of("ann"))).finish("");
        assert!(code == 255 && text.contains(refusal), "{request}: {text}");
    }
    bait.set_nonblocking(true).unwrap();
    assert_eq!(bait.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert!(!mark.exists() && !socket.exists());
}

#[test]
fn there_is_no_engine_file_sound_or_table_on_disk() {
    needs_ssh!();
    let club = Club::open("");
    let mark = club.keys.path().join("mark");
    let engine = format!("exec:touch {}", mark.display());
    let typed = club.visit("ann", &format!("connect4\n\n\n{engine}\n\n\n4\n"));
    assert!(typed.contains("Computer (medium): "), "{typed}");
    let usual = format!("settings opponents.connect4 = \"{engine}\"\nconnect4\n4\n");
    assert!(club.visit("bob", &usual).contains("A guest cannot start programs"));

    assert!(!typed.contains(", friend)"), "{typed}");
    let usual = "settings opponents.morris = 'friend'\nmorris\na1\n";
    assert!(club.visit("bob", usual).contains("A guest cannot invite"));

    let rest = format!(
        "back\nhistory export 1 {}\nmusic\nsettings\ntables build\nendgames\n",
        mark.display()
    );
    let text = club.visit("cat", &format!("{TWO_PEOPLE}{WON}{rest}"));
    assert!(text.contains("A guest cannot write files") && text.contains("no sound"), "{text}");
    assert!(text.contains("A guest cannot build tables"), "{text}");
    assert!(text.contains("Endgame 1"), "{text}");
    assert!(!text.contains(club.home.path().to_str().unwrap()));
    let is_table = |path: &PathBuf| path.extension().is_some_and(|it| it == "wdl");
    assert!(!mark.exists() && !files(club.home.path()).iter().any(is_table));
}

#[test]
fn a_name_stays_text() {
    needs_ssh!();
    let mut club = Club::open("");
    let text = club.visit("ann", "tictactoe\n\nA\x1b[2Jn\x07n\n1\n");
    assert!(text.contains("n (X)") && !text.contains(['\x1b', '\x07']), "{text}");
    club.door.user = "../../bob".into();
    assert!(club.visit("bob", "tictactoe\n1\n").contains("../../bob (X)"));
    assert_eq!(fs::read_dir(club.home.path().join("guests")).unwrap().count(), 2);
}

#[test]
fn a_full_server_says_so_and_a_flood_frees_its_seat() {
    needs_ssh!();
    let club = Club::open("--max-guests 2");
    let (ann, mut flooder) = (club.at_launcher("ann"), club.at_launcher("bob"));
    let (code, text) = club.guest("cat").finish("");
    assert!(code == 1 && text.contains("The server is full"), "{text}");
    flooder.send(&"x".repeat(200_000));
    assert_eq!(flooder.exit_code(), 1);
    flooder.wait_for("too fast");
    club.at_launcher("cat");
    assert!(ann.finish("daily\n").1.contains("tictactoe"));
}

#[test]
fn an_idle_guest_is_sent_away() {
    needs_ssh!();
    let club = Club::open("--max-idle 0.5");
    let mut ann = club.door.in_terminal("xterm", &club.key_of("ann"));
    assert_eq!(ann.exit_code(), 1);
    assert!(
        ann.screen().contains("no key for too long") && !ann.parser.screen().alternate_screen()
    );
}

#[test]
fn what_is_stored_is_limited() {
    needs_ssh!();
    let club = Club::open("--max-stored 48 --max-members 1");
    let games = format!("{TWO_PEOPLE}{WON}{}", format!("again\n{WON}").repeat(20));
    let long_name = format!("settings names = ['{}']\n", "x".repeat(50_000));
    assert!(club.visit("ann", &long_name).contains("a guest may store 48 KiB"));
    let text = club.visit("ann", &games);
    assert!(text.contains("a guest may store 48 KiB"), "{text}");
    assert!(!text.contains(club.home.path().to_str().unwrap()));
    let stored = files(&club.home.path().join("guests"));
    let blocks = stored.iter().map(|file| file.metadata().unwrap().len().next_multiple_of(4096));
    assert!((16 << 10..=56 << 10).contains(&blocks.sum::<u64>()));

    assert!(club.visit("bob", &games).contains("nothing is kept"));
    assert!(club.door.ssh("-T").finish(&games).1.contains("You came without a key"));
    assert_eq!(files(&club.home.path().join("guests")), stored);
}

#[test]
fn thinking_is_limited() {
    needs_ssh!();
    let club = Club::open("--max-thinking 0.001");
    // Out of the book, where a proof takes far longer.
    let text = club.visit("ann", "explore connect4\n0\n1\n0\n6\n5\n0\n2\n4\nvalues\n");
    assert!(text.contains("Values (~ estimate)"), "{text}");
    // The search for a puzzle gives up, unless it is lucky, rather than start again for ever.
    let text = club.visit("ann", "puzzles connect4 zugzwang\n");
    assert!(text.contains("No puzzle could be set") || text.contains("Puzzle 1"), "{text}");
}

#[test]
fn games_inside_games_are_limited() {
    needs_ssh!();
    let club = Club::open("");
    let deeper = "review\nexplore\nplay\nresign\n".repeat(20);
    let text = club.visit("ann", &format!("{TWO_PEOPLE}{WON}{deeper}"));
    assert!(text.contains("20 games are open"), "{text}");
}

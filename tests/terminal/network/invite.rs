//! A friend who is invited to one match.

use std::fs;
use std::net::TcpListener;
use std::path::{Path, PathBuf};

use boardgames_core::runtime::{GameKind, Rules};
use boardgames_core::{Budget, GameId, Seat};
use rustix::process::Signal;
use tempfile::TempDir;

use super::client::{Door, program};
use super::piped::Piped;
use crate::pty::Pty;

const FRIEND: &str = "--p1 human --p2 friend --names Ann,Bob --first p1 --listen 127.0.0.1:0";

fn invite(game: &str, home: &Path) -> (Piped, Door) {
    let mut host = program(&format!("{game} {FRIEND}"), home);
    let door = Door::of(&mut host);
    (host, door)
}

/// Checks whether the program has a TCP socket, on the system that tells.
#[track_caller]
fn assert_has_socket(program: &Pty, has: bool) {
    let process = Path::new("/proc").join(program.id().to_string());
    let Ok(table) = fs::read_to_string(process.join("net/tcp")) else { return };
    let inodes = table.lines().filter_map(|line| line.split_whitespace().nth(9));
    let sockets: Vec<PathBuf> = inodes.map(|inode| format!("socket:[{inode}]").into()).collect();
    let files = fs::read_dir(process.join("fd")).unwrap().flatten();
    assert_eq!(files.flat_map(|it| it.path().read_link()).any(|it| sockets.contains(&it)), has);
}

/// A whole game between `medium` and `random`, with who makes each move.
fn whole_game(id: GameId) -> Vec<(Seat, String)> {
    let kind = GameKind::from(id);
    let mut game = kind.start(&Rules::default(), 1).unwrap();
    let mut agents = ["medium", "random"].map(|name| kind.agent(name, 1).unwrap());
    while let Some(seat) = game.status().to_move() {
        let action = agents[seat.index()].choose(&game.view(seat), &mut Budget::default());
        game.play(&action.unwrap()).unwrap();
    }
    game.history().map(|(seat, action)| (seat, action.to_owned())).collect()
}

/// The lines that `seat` types. In play, Connect Four's columns count from 0.
fn script(id: GameId, moves: &[(Seat, String)], seat: Seat) -> String {
    let typed = |(_, action): &(Seat, String)| match id {
        GameId::Connect4 => format!("{}\n", action.parse::<u8>().unwrap() - 1),
        _ => format!("{action}\n"),
    };
    moves.iter().filter(|(mover, _)| *mover == seat).map(typed).collect()
}

#[test]
fn each_game_is_played_to_its_end_across_a_dropped_connection() {
    needs_ssh!();
    for id in [GameId::TicTacToe, GameId::Connect4, GameId::Morris, GameId::Battleships] {
        let (home, kind, moves) = (TempDir::new().unwrap(), GameKind::from(id), whole_game(id));
        let (mut host, door) = invite(&format!("{kind} --seed 1 --record game.txt"), home.path());
        host.send(&script(id, &moves, Seat::First));
        let (early, late) = moves.split_at(moves.len() / 2);
        let mut guest = door.ssh("-T");
        guest.send(&(script(id, early, Seat::Second) + "say half\n"));
        host.wait_for("Bob says: half");
        drop(guest);
        host.wait_for("Bob has left");
        let (code, text) = door.ssh("-T").finish(&script(id, late, Seat::Second));
        assert!(code == 0 && text.contains("Ann 1 : 0 Bob"), "{text}");
        let (code, text) = host.finish("");
        assert!(code == 0 && text.contains(&door.fingerprint()), "{text}");
        assert_eq!(text.lines().filter(|line| line.starts_with("ssh ")).count(), 1);

        let record = home.path().join("game.txt");
        let played = boardgames_host::records::open(&record, &Default::default()).unwrap();
        assert!(played.game.history().eq(moves.iter().map(|(seat, it)| (*seat, it.as_str()))));
    }
}

#[test]
fn the_set_up_invites_and_both_play_in_full_screen() {
    needs_ssh!();
    let mut host = Pty::run("tictactoe --names Ann,Bob --p2 human --listen 127.0.0.1:0");
    host.wait_for("Enter start");
    assert_has_socket(&host, false);
    host.send("\x1b[B\x1b[B\x1b[B\x1b[D");
    host.wait_for("A friend on another machine");
    host.send("\r");
    host.wait_for("Waiting for Bob");
    let (door, waiting) = (Door::in_text(&host.screen()), host.screen());
    assert_has_socket(&host, true);
    let mut guest = door.in_terminal("xterm-256color", "-o SetEnv=LANG=ru_RU.UTF-8");
    host.wait_for("Ann, your move");
    assert!(waiting.contains(&door.fingerprint()), "{waiting}");
    assert!(waiting.contains(&format!("Listening on 127.0.0.1:{}", door.port)));
    for (own, friends) in
        [("1", Some("\x1b[<0;28;12M\x1b[<0;28;12m")), ("2", Some("4")), ("3", None)]
    {
        host.wait_for("Ann, your move");
        host.send(own);
        guest.wait_for(&format!("Ann: {own}"));
        host.wait_for(&format!("Ann: {own}"));
        friends.into_iter().for_each(|keys| guest.send(keys));
    }
    host.wait_for("Ann wins");
    host.send("q");
    assert_eq!(guest.exit_code(), 0);
    assert!(guest.screen().contains("Ann 1 : 0 Bob") && !guest.parser.screen().alternate_screen());
    guest.wait_for("закрыл");
    host.wait_for("Enter open");
    assert_has_socket(&host, false);
}

#[test]
fn the_code_is_needed_and_seats_one_at_a_time() {
    needs_ssh!();
    let home = TempDir::new().unwrap();
    let (mut host, mut door) = invite("tictactoe", home.path());
    let code = std::mem::replace(&mut door.user, "a".repeat(20));
    let (stranger, _) = (door.ssh("-T -v"), door.user = code);
    let mut friend = door.ssh("-T");
    host.wait_for("Bob is here");
    let (status, text) = door.ssh("-T").finish("");
    assert!(status == 1 && text.contains("in this seat already"), "{text}");
    let (status, text) = stranger.finish("");
    assert!(status == 255 && text.contains("Permission denied"), "{text}");
    assert!(text.contains("not this invitation's code"), "{text}");
    assert!(!text.contains("method: password"), "{text}");
    host.send("1\n");
    friend.wait_for("Ann: 1");

    // A connection that dies without a word.
    friend.signal(Signal::STOP);
    host.send("2\n");
    let again = door.ssh("-T").finish("5\nback\nhistory\n");
    assert!(again.0 == 0 && !again.1.contains("boardgames>"), "{again:?}");
    host.wait_for("Bob: 5");
}

#[test]
fn a_resumed_game_has_a_new_code_and_the_same_key() {
    needs_ssh!();
    let home = TempDir::new().unwrap();
    let mut host = program("--listen 127.0.0.1:0", home.path());
    host.send("tictactoe\n\nAnn\nfriend\nBob\n\n\n1\n");
    let first = Door::of(&mut host);
    let mut guest = first.ssh("-T");
    guest.send("4\n");
    host.wait_for("Bob: 4");
    assert_eq!((host.finish("quit\n").0, guest.exit_code()), (0, 0));
    guest.wait_for("closed");

    let mut host = program("--resume --listen 127.0.0.1:0", home.path());
    let mut second = Door::of(&mut host);
    host.send("2\n3\nagain\n");
    let code = std::mem::replace(&mut second.user, first.user.clone());
    let (outdated, _) = (second.ssh("-T"), second.user = code);
    let mut guest = second.ssh("-T");
    guest.send("5\nagain\nresign\n");
    guest.wait_for("Ann 2 : 0 Bob");
    assert_eq!(outdated.finish("").0, 255);
    assert_eq!(first.fingerprint(), second.fingerprint());
}

#[test]
fn an_invitation_that_cannot_be_made_says_why_and_loses_no_game() {
    let (home, taken) = (TempDir::new().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (mut host, _) = invite("tictactoe", home.path());
    host.send("5\n");
    host.wait_for("Ann: 5");
    assert_eq!(host.finish("quit\n").0, 0);
    let resume = format!("--resume --listen {}", taken.local_addr().unwrap());
    for (arguments, cause) in [
        (resume.as_str(), "choose another address or port"),
        ("morris --p1 friend --p2 friend --listen 127.0.0.1:0", "Only one side"),
        ("2048 --p1 friend --listen 127.0.0.1:0", "a game for two"),
        ("morris --p1 human --p2 friend --listen 127.0.0.1:70000", "a port up to 65535"),
    ] {
        let (code, text) = program(arguments, home.path()).finish("");
        assert!(code == 2 && text.contains(cause), "{arguments}: {text}");
    }
    let (_, text) = program("--listen 127.0.0.1:0", home.path()).finish("saves\n");
    assert!(text.contains("1 move") && !text.contains("  2. "), "{text}");
}

/// The host's fleet in three ways. The guest's shots find the same in the first two.
const FLEETS: [&str; 3] = [
    "a1-a5 c1-c4 e1-e3 g1-g3 i1-i2",
    "b8-f8 h3-h6 a1-c1 d3-d5 a10-b10",
    "a2-a6 c1-c4 e1-e3 g1-g3 i1-i2",
];
/// The host's shot, and then the guest's.
const TURNS: [(&str, &str); 3] = [("J1", "J10"), ("A2", "A1"), ("J3", "J9")];

/// All that a guest in line mode is sent. Each side waits for the other, so that the order is fixed.
fn lines_sent(fleet: &str) -> Vec<u8> {
    let home = TempDir::new().unwrap();
    let (mut host, door) = invite("battleships", home.path());
    let mut guest = door.ssh("-T");
    guest.wait_for("Waiting for Ann");
    host.send(&(fleet.replace(' ', "\n") + "\n"));
    guest.wait_for("> \n");
    guest.send(&format!("{}\n", FLEETS[0]));
    for (own, friends) in TURNS {
        guest.wait_for("Waiting for Ann");
        host.send(&format!("{own}\n"));
        guest.wait_for("> \n");
        guest.send(&format!("{friends}\n"));
    }
    guest.wait_for("Waiting for Ann");
    host.send("J4\n");
    guest.wait_for("> \n");
    guest.finish("board\nhelp\nreview\nquit\n").1.into_bytes()
}

/// The same in full screen. An animation has as many frames as time allows, so there is none.
fn frames_sent(fleet: &str) -> Vec<u8> {
    let home = TempDir::new().unwrap();
    let (mut host, door) = invite("battleships --animation off", home.path());
    let mut guest = door.in_terminal("xterm-256color", "");
    guest.wait_for("Waiting for Ann");
    host.send(&(fleet.replace(' ', "\n") + "\n"));
    let answer = |guest: &mut Pty, task: &str, line: &str| {
        guest.wait_for(task);
        guest.send(&format!(":{line}\r"));
        guest.wait_for("Waiting for Ann");
    };
    answer(&mut guest, "Bob: place", FLEETS[0]);
    for (own, friends) in TURNS {
        host.send(&format!("{own}\n"));
        answer(&mut guest, "Bob: fire", friends);
    }
    guest.send("q");
    assert_eq!(guest.exit_code(), 0);
    std::mem::take(&mut guest.output)
}

#[test]
fn a_guests_bytes_are_the_same_wherever_the_unseen_ships_lie() {
    needs_ssh!();
    for sent in [lines_sent, frames_sent] {
        let [one, alike, unlike] = FLEETS.map(|fleet| String::from_utf8(sent(fleet)).unwrap());
        assert_eq!(one, alike);
        assert_ne!(one, unlike, "a hit and a miss must differ");
    }
}

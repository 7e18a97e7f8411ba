//! Several people in line mode on one match, each on a thread with a pipe for a keyboard.

use std::io::{self, BufReader, PipeWriter, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use boardgames_core::GameId;
use boardgames_host::club::Club;
use boardgames_host::home::Home;
use boardgames_host::{Machine, Profile, Sitting, Start};
use boardgames_session::presented::First;
use boardgames_session::{Command, Labels, Language, Player, Setup};
use boardgames_tui::Abilities;
use tempfile::TempDir;

use super::wire::{Input, Output, Wire};

/// Someone at the other end of line mode.
struct Person {
    keyboard: Option<PipeWriter>,
    output: Receiver<Vec<u8>>,
    heard: Vec<u8>,
}

impl Person {
    fn new(
        start: Start,
        machine: Machine,
        prepare: impl FnOnce(&mut Profile) + Send + 'static,
    ) -> Self {
        let ((input, keyboard), (mut screen, output)) = (io::pipe().unwrap(), io::pipe().unwrap());
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let mut profile = Profile::open(machine, |settings| settings.first_column = 1);
            (profile.is_live, profile.is_line_mode) = (false, true);
            prepare(&mut profile);
            let (input, output) = (Input::new(BufReader::new(input)), Output::new(output));
            let wire = Wire { input, errors: output.clone(), output, abilities: Abilities::FULL };
            super::run(start, &mut profile, wire).unwrap();
        });
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        Self { keyboard: Some(keyboard), output: receiver, heard: Vec::new() }
    }

    fn member(club: &Club, name: &'static str, language: Language) -> Self {
        let (machine, member) = (Machine::at(club.home(name)), club.enter(name, name));
        Self::new(Start::Launcher, machine, move |profile| {
            (profile.club, profile.language) = (Some(member), language);
        })
    }

    /// Types lines, split on `;`, all at once.
    fn types(&mut self, lines: &str) -> &mut Self {
        let text = lines.replace(';', "\n") + "\n";
        self.keyboard.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
        self
    }

    fn listen(&mut self) -> bool {
        let bytes = self.output.recv_timeout(Duration::from_secs(60));
        let heard = String::from_utf8_lossy(&self.heard);
        assert_ne!(bytes, Err(mpsc::RecvTimeoutError::Timeout), "after\n{heard}");
        bytes.map(|bytes| self.heard.extend(bytes)).is_ok()
    }

    /// Waits for `text`, and returns all up to it.
    #[track_caller]
    fn hears(&mut self, text: &str) -> String {
        loop {
            let heard = String::from_utf8_lossy(&self.heard).into_owned();
            if let Some(at) = heard.find(text) {
                self.heard.drain(..at + text.len());
                return heard[..at].into();
            }
            assert!(self.listen(), "no {text} in\n{heard}");
        }
    }

    /// Ends the input, and returns all that is said until the frontend ends.
    fn rest(&mut self) -> String {
        self.keyboard = None;
        while self.listen() {}
        String::from_utf8(std::mem::take(&mut self.heard)).unwrap()
    }
}

fn club() -> (TempDir, Club) {
    let folder = TempDir::new().unwrap();
    let club = Club::new(Machine::at(Home::at(folder.path())));
    (folder, club)
}

/// Ann, who has challenged Bob on these terms, and Bob in the lobby.
fn challenge(club: &Club, terms: &str) -> [Person; 2] {
    let [mut ann, mut bob] =
        ["Ann", "Bob"].map(|name| Person::member(club, name, Language::English));
    ann.types(&format!("lobby;challenge bob {terms}"));
    bob.hears("Ann is waiting to play you.");
    bob.types("lobby").hears("challenges you");
    [ann, bob]
}

#[test]
fn scripts_typed_ahead_on_both_sides_play_a_match_to_its_end() {
    let (_folder, club) = club();
    let [mut ann, mut bob] = challenge(&club, "tic-tac-toe first=p1");
    ann.types("1;2;3;again;4;5;quit");
    bob.types("accept;4;5;again;1;2;3;back;back;history");
    let [anns, bobs] = [ann.rest(), bob.rest()];
    for heard in [&anns, &bobs] {
        assert!(heard.contains("Ann 1 : 1 Bob") && !heard.contains("other side's turn"), "{heard}");
    }
    assert_eq!(bobs.matches("Bob - Ann").count(), 2, "{bobs}");
}

#[test]
fn a_scripts_words_to_a_friend_wait_until_the_friend_has_come() {
    let (_folder, club) = club();
    let [mut ann, mut bob] = challenge(&club, "morris first=p1;say hello;resign");
    ann.hears("Waiting for Bob to join...");
    bob.types("accept").hears("Ann says: hello");
    bob.hears("Ann resigned.");
}

#[test]
fn one_who_waits_can_talk_answer_and_leave_at_once() {
    let (_folder, club) = club();
    let [mut ann, mut bob] = challenge(&club, "connect four 5+3 first=p1");
    bob.types("accept Ann").hears("Waiting for Ann to move...");
    bob.types("say hi \x1b[2J");
    ann.hears("Bob says: hi ?[2J");
    ann.types("hint");
    bob.hears("Bob, type accept or decline.");
    bob.types("no");
    ann.hears("Bob would rather play without hints.");
    ann.types("4").hears("Waiting for Bob to move...");
    ann.types("undo");
    bob.hears("Ann asks to take a move back.");
    bob.types("yes");
    ann.hears("Ann (X), your move> ");

    let mut cy = Person::member(&club, "Cy", Language::Russian);
    cy.types("клуб;смотреть 1").hears("Вы зритель. Ходит Ann.");
    cy.types("4").hears("Это могут только игроки.");
    bob.types("back").hears("waits for you: Connect Four, 5+3");
    ann.hears("Waiting for Bob to join...");
    ann.types("resign");
    assert!(cy.rest().contains("Ann сдаётся."));
}

#[test]
fn a_watcher_of_a_real_time_game_is_not_flooded_and_sees_its_last_state() {
    let (_folder, club) = club();
    let mut ann = Profile::open(Machine::at(club.home("Ann")), |_| ());
    ann.club = Some(club.enter("Ann", "Ann"));
    let mut game = Sitting::start(ann.setup(GameId::Tetris.into()), None, &ann).unwrap();
    let (mut bob, started) = (Person::member(&club, "Bob", Language::English), Instant::now());
    bob.types("lobby;watch Ann").hears("Watching.");
    for _ in 0..100 {
        game.send(Command::Tick);
        thread::sleep(Duration::from_millis(1));
    }
    game.send(Command::Play(vec!["drop".into()]));
    let last = game.session().seen().picture(Labels::NOTATION);
    drop(game);
    let heard = bob.hears("The match has been closed.");
    // One a second, and at the end what was still queued.
    let boards = heard.matches("Score").count() as u64;
    assert!((1..=started.elapsed().as_secs() + 3).contains(&boards), "{heard}");
    assert!(heard.contains(&last), "{heard}");
}

#[test]
fn the_lobby_says_what_is_wrong_with_a_line() {
    let (_folder, club) = club();
    let _bob = club.enter("b", "Bob Lee");
    let mut ann = Person::member(&club, "Ann", Language::English);
    ann.types("lobby");
    for (line, answer) in [
        ("challenge 7 morris", "Type a name or a number"),
        ("challenge bob lee snake", "Name the game: tictactoe, connect4, morris, battleships."),
        ("challenge 1 morris 5+", "as in 5+3"),
        ("challenge 1 morris wings", "flying"),
        ("watch 1", "Bob Lee plays nothing that can be watched."),
        ("accept 1", "You have no game with Bob Lee"),
        ("decline 1", "Bob Lee has not challenged you."),
        ("best", "Nobody has finished"),
        ("challenge 1 morris flying", "Waiting for Bob Lee to join..."),
    ] {
        ann.types(line).hears(answer);
    }
}

#[test]
fn a_guest_hears_the_same_wherever_the_hosts_unseen_ships_lie() {
    let heard = |fleet: &[&str]| {
        let folder = TempDir::new().unwrap();
        let machine = Machine::at(Home::at(folder.path()));
        let setup = Setup {
            players: [Player::Friend, Player::Human],
            first: First::P1,
            seed: Some(1),
            ..Setup::new(GameId::Battleships.into(), Language::English)
        };
        let (mut profile, me) = (Profile::open(machine.clone(), |_| ()), thread::current());
        profile.waker = std::sync::Arc::new(move || me.unpark());
        let mut host = Sitting::start(setup, None, &profile).unwrap();
        let mut guest = Person::new(Start::Join(host.tickets().remove(0)), machine, |_| ());
        guest.types("auto;j10;j9;j10;board;quit");
        for line in fleet.iter().chain(&["a1", "b2"]) {
            while !host.session().awaits_person() {
                host.poll().map_or_else(thread::park, drop);
            }
            host.send(Command::Type((*line).into(), Labels::NOTATION));
        }
        guest.rest()
    };
    let one = heard(&["a1-a5", "b1-b4", "c1-c3", "d1-d3", "e1-e2"]);
    assert!(one.contains("Player 2: B2") && one.contains("Waiting for Player 2"), "{one}");
    assert_eq!(one, heard(&["z99", "a10-e10 a8-d8 a6-c6", "a4-c4", "g1-h1"]));
}

//! Matches that several people share, and the club that they meet in.

use std::sync::{Arc, mpsc};
use std::thread;

use boardgames_core::{GameId, Verdict};
use boardgames_host::club::{Choice, Club};
use boardgames_host::home::Home;
use boardgames_host::{Dismissal, Invitation, Machine, Profile, Sitting};
use boardgames_session::presented::First;
use boardgames_session::{Command, Offer, Player, Setup};
use tempfile::TempDir;

fn club(folder: &TempDir) -> Club {
    Club::new(Machine::at(Home::at(folder.path())))
}

fn person(home: Home) -> Profile {
    Profile::open(Machine::at(home), |_| ())
}

fn member(club: &Club, name: &str) -> Profile {
    let mut profile = person(club.home(name));
    profile.club = Some(club.enter(name, name));
    profile
}

fn choices(profile: &Profile) -> Vec<Choice> {
    profile.lobby().unwrap().choices()
}

fn listed(profile: &Profile) -> Vec<String> {
    choices(profile).iter().map(|choice| format!("{} {}", choice.name, choice.doing)).collect()
}

/// Challenges the last who is listed, and starts.
fn challenge(profile: &Profile, game: GameId) -> Sitting {
    let (lobby, other) = (profile.lobby().unwrap(), choices(profile).pop().unwrap());
    let setup = Setup { first: First::P1, ..lobby.setup(&other, game.into()) };
    Sitting::join(&lobby.challenge(&other, setup).unwrap(), profile).unwrap()
}

fn join_first(profile: &Profile) -> Sitting {
    Sitting::join(&profile.lobby().unwrap().join(&choices(profile)[0]).unwrap(), profile).unwrap()
}

fn play(sitting: &mut Sitting, action: &str) {
    sitting.send(Command::Play(vec![action.into()]));
}

fn moves(sitting: &mut Sitting) -> String {
    while sitting.poll().is_some() {}
    Vec::from_iter(sitting.session().game().history().map(|(_, word)| word)).join(" ")
}

fn invite(host: &Profile, players: [&str; 2]) -> Sitting {
    let usual = host.setup(GameId::Connect4.into());
    let setup = Setup { players: players.map(Player::from), first: First::P1, ..usual };
    Sitting::start(setup, None, host).unwrap()
}

#[test]
fn a_seat_is_taken_again_and_a_saved_game_gets_a_new_ticket() {
    let folder = TempDir::new().unwrap();
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| person(Home::at(folder.path().join(name))));
    let mut host = invite(&ann, ["human", "friend"]);
    let ticket = host.tickets().remove(0);
    play(&mut host, "4");
    let mut dead = Sitting::join(&ticket, &bob).unwrap();
    let mut guest = Sitting::join(&ticket, &bob).unwrap();
    assert_eq!((dead.dismissal(), guest.tickets().len()), (Some(Dismissal::Replaced), 0));
    play(&mut dead, "1");
    drop(dead);
    play(&mut guest, "3");
    assert_eq!((moves(&mut host), host.session().absent()), ("4 3".into(), None));

    host.close(&mut ann);
    assert_eq!((guest.dismissal(), ticket.is_open()), (Some(Dismissal::Closed), false));
    assert!(Sitting::join(&ticket, &bob).is_err() && bob.saves(None).is_empty());
    let save = ann.saves(None).remove(0);
    let host = Sitting::resume(&save, None, &ann).unwrap();
    assert!(host.session().absent().is_some());
    assert_eq!(moves(&mut Sitting::join(&host.tickets()[0], &bob).unwrap()), "4 3");
}

#[test]
fn one_who_never_looks_holds_nobody_up_and_keeps_a_bounded_queue() {
    let folder = TempDir::new().unwrap();
    let profile = person(Home::at(folder.path()));
    let mut host = invite(&profile, ["human", "friend"]);
    let mut guest = Sitting::join(&host.tickets()[0], &profile).unwrap();
    for _ in 0..1000 {
        host.send(Command::Say("hello?".into()));
    }
    play(&mut host, "4");
    assert_eq!(std::iter::from_fn(|| guest.poll()).count(), 64);
    assert_eq!(moves(&mut guest), "4");
}

#[test]
fn a_friend_can_play_the_hosts_computer() {
    let folder = TempDir::new().unwrap();
    let (mut profile, me) = (person(Home::at(folder.path())), thread::current());
    profile.waker = std::sync::Arc::new(move || me.unpark());
    let host = invite(&profile, ["friend", "random"]);
    let mut guest = Sitting::join(&host.tickets()[0], &profile).unwrap();
    play(&mut guest, "4");
    while moves(&mut guest).len() < 3 {
        thread::park();
    }
    assert!(host.session().is_onlooker() && guest.session().awaits_person());
}

#[test]
fn a_game_between_members_outlives_the_server_and_ends_in_both_histories() {
    let folder = TempDir::new().unwrap();
    let first = club(&folder);
    let [ann, mut bob] = ["Ann", "Bob"].map(|name| member(&first, name));
    let mut anns = challenge(&ann, GameId::TicTacToe);
    assert_eq!(bob.take_notices(), ["Ann is waiting to play you. Go to the lobby."]);
    assert_eq!(listed(&bob), ["Ann challenges you: Tic-tac-toe", "Ann plays Tic-tac-toe"]);
    let mut bobs = join_first(&bob);
    play(&mut anns, "1");
    play(&mut bobs, "4");

    // A server that is killed closes nothing, so the next one gets its files as they are now.
    let copy = TempDir::new().unwrap();
    let saves = "club/games/Ann/Bob/saves";
    std::fs::create_dir_all(copy.path().join(saves)).unwrap();
    let [from, to] = [&folder, &copy].map(|root| root.path().join(saves).join("tictactoe-1.txt"));
    std::fs::copy(from, to).unwrap();
    let second = club(&copy);
    let [mut bob, cy] = ["Bob", "Cy"].map(|name| member(&second, name));
    assert_eq!(listed(&bob), ["Ann adjourned: Tic-tac-toe, 2 moves", "Cy is free"]);
    assert_eq!((listed(&cy), bob.saves(None).len()), (vec!["Bob is free".into()], 0));
    let mut bobs = join_first(&bob);
    let mut ann = member(&second, "Ann");
    assert_eq!(listed(&ann)[0], "Bob waits for you: Tic-tac-toe");
    assert_eq!(moves(&mut join_first(&ann)), "1 4");
    bobs.send(Command::Resign);
    drop(bobs);

    for (profile, own, other, verdict) in
        [(&mut ann, "Ann", "Bob", Verdict::Win), (&mut bob, "Bob", "Ann", Verdict::Loss)]
    {
        let history = profile.history();
        let [kept] = &history.games[..] else { panic!("{history:?}") };
        assert_eq!((kept.verdict, kept.ending), (verdict, Some("resignation")));
        assert_eq!((&*kept.matchup.player, kept.matchup.opponent.as_deref()), (own, Some(other)));
        assert_eq!(profile.scores().unwrap().pairings[0].verdicts, [verdict]);
        assert!(choices(profile).iter().all(Choice::can_challenge));
    }
}

#[test]
fn a_challenge_that_is_declined_or_withdrawn_leaves_nothing() {
    let folder = TempDir::new().unwrap();
    let club = club(&folder);
    let [ann, mut bob] = ["Ann", "Bob"].map(|name| member(&club, name));
    for is_declined in [true, false] {
        let mut anns = challenge(&ann, GameId::Connect4);
        play(&mut anns, "4");
        anns.send(Command::Resign);
        anns.send(Command::Offer(Offer::Draw));
        if is_declined {
            bob.lobby().unwrap().decline(&choices(&bob)[0]).unwrap();
            assert_eq!(anns.dismissal(), Some(Dismissal::Declined));
        }
        drop(anns);
        assert_eq!(listed(&bob), ["Ann is free"]);
        assert_eq!(std::fs::read_dir(folder.path().join("club/games")).unwrap().count(), 0);
    }
    assert_eq!((bob.take_notices().len(), bob.history().games.len()), (1, 0));
    let gone = choices(&ann).remove(0);
    drop(bob);
    let lobby = ann.lobby().unwrap();
    assert!(lobby.challenge(&gone, lobby.setup(&gone, GameId::Morris.into())).is_err());
}

#[test]
fn no_adjourned_game_gives_way_to_a_new_one() {
    let folder = TempDir::new().unwrap();
    let club = club(&folder);
    let [ann, bob] = ["Ann", "Bob"].map(|name| member(&club, name));
    for _ in 0..10 {
        let (mut anns, _bobs) = (challenge(&ann, GameId::Connect4), join_first(&bob));
        play(&mut anns, "4");
    }
    let (lobby, other) = (ann.lobby().unwrap(), choices(&ann).pop().unwrap());
    let again = || lobby.challenge(&other, lobby.setup(&other, GameId::Connect4.into()));
    assert!(again().unwrap_err().contains("10 adjourned games"));
    assert_eq!(choices(&bob).iter().filter(|choice| choice.can_join()).count(), 10);
    join_first(&ann).send(Command::Resign);
    assert!(again().is_ok());
}

#[test]
fn a_watcher_who_lags_behind_a_solo_game_skips_to_the_present() {
    let folder = TempDir::new().unwrap();
    let club = club(&folder);
    let [ann, bob] = ["Ann", "Bob"].map(|name| member(&club, name));
    let mut anns = Sitting::start(ann.setup(GameId::Tetris.into()), None, &ann).unwrap();
    let ticket = bob.lobby().unwrap().watch(&choices(&bob)[0]).unwrap();
    let mut watcher = Sitting::join(&ticket, &bob).unwrap();
    (0..100).for_each(|_| drop(anns.send(Command::Tick)));
    assert_eq!(std::iter::from_fn(|| watcher.poll()).count(), 2);
    assert_eq!(watcher.session().game().history().len(), 100);
}

#[test]
fn a_members_own_game_can_be_watched_but_not_touched() {
    let folder = TempDir::new().unwrap();
    let club = club(&folder);
    let [ann, bob] = ["Ann", "Bob"].map(|name| member(&club, name));
    let mut anns = invite(&ann, ["human", "human"]);
    play(&mut anns, "4");
    let ticket = bob.lobby().unwrap().watch(&choices(&bob)[0]).unwrap();
    let mut watcher = Sitting::join(&ticket, &bob).unwrap();
    play(&mut watcher, "1");
    play(&mut anns, "3");
    assert_eq!(moves(&mut watcher), "4 3");
    drop(anns);
    assert_eq!(watcher.dismissal(), Some(Dismissal::Closed));
}

#[test]
fn names_stay_text_and_apart_and_an_id_is_no_path() {
    let folder = TempDir::new().unwrap();
    let club = club(&folder);
    let members = [("a", "Ann"), ("b", "Ann"), ("a", "Ann"), ("c", "\x1b[2J")];
    let members = members.map(|(id, name)| club.enter(id, name));
    assert_eq!(members.each_ref().map(|member| member.name()), ["Ann", "Ann 2", "Ann", "?[2J"]);
    assert_eq!(club.home("../a/"), Home::at(folder.path().join("guests/%2e%2e%2fa%2f")));
}

#[test]
fn the_days_table_ranks_each_members_best_unhelped_daily_game() {
    let folder = TempDir::new().unwrap();
    let club = club(&folder);
    let finish = |profile: &Profile, is_daily: bool, turns: usize, undoes: bool| {
        let game = GameId::Twenty48.into();
        let setup = if is_daily { profile.daily(game) } else { profile.setup(game) };
        let mut sitting = Sitting::start(setup, None, profile).unwrap();
        for _ in 0..turns {
            let legal = sitting.session().game().legal();
            legal.first().into_iter().for_each(|action| play(&mut sitting, action));
        }
        if undoes {
            sitting.send(Command::Undo);
        }
        sitting.send(Command::Forfeit(String::new()));
        sitting.session().game().score().unwrap().to_string()
    };
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| member(&club, name));
    let (_, anns) = (finish(&ann, true, 1, false), finish(&ann, true, 10, false));
    let bobs = finish(&bob, true, 30, false);
    finish(&cy, true, 40, true);
    finish(&cy, false, 40, false);
    let table = cy.lobby().unwrap().days_best("");
    let words: Vec<_> = table.split_whitespace().collect();
    assert_eq!(words, ["2048", "1.", "Bob", &bobs, "2.", "Ann", &anns]);
}

#[test]
fn a_resumed_invitation_listens_where_the_first_was_told_to() {
    let (folder, (sender, asked)) = (TempDir::new().unwrap(), mpsc::channel());
    let mut host = person(Home::at(folder.path()));
    host.inviter = Some(Arc::new(move |_, listen, _, _| {
        sender.send(listen).unwrap();
        let (command, other_addresses, fingerprint) = Default::default();
        let (address, server) = ("127.0.0.1:1".parse().unwrap(), Box::new(()));
        Ok(Invitation { command, address, other_addresses, fingerprint, server })
    }));
    let [first, other] = ["127.0.0.1:7", "[::1]:8"].map(|text| text.parse().ok());
    host.listen = first;
    let players = [Player::Human, Player::Friend];
    let setup = Setup { players, first: First::P1, ..host.setup(GameId::TicTacToe.into()) };
    let mut sitting = Sitting::start(setup, None, &host).unwrap();
    sitting.send(Command::Play(vec!["5".into()]));
    drop(sitting);
    for given in [None, other] {
        host.listen = given;
        Sitting::resume(&host.saves(None)[0], None, &host).unwrap();
    }
    assert_eq!(Vec::from_iter(asked.try_iter()), [first, first, other]);
}

use std::fs::File;
use std::io::Write;
use std::time::Duration;

use boardgames_core::games::connect4::Connect4;
use boardgames_core::games::tetris::Tetris;
use boardgames_core::{Chance, GameId, Listed, Outcome, Referee, Seat, with_game};
use boardgames_host::files::{Cause, FileError};
use boardgames_host::players::Player;
use boardgames_host::records::{Help, MAX_MIB, Record};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::{details, from_windows, game};

const WON: &str = "boardgames record 1
game: connect4
seed: 7
p1: human
p1 name: Аня
p2: hard
p2 name: Computer
first: p2
date: 2026-12-20T18:30:00Z
time: 12.500
help: hints undo
result: p2 wins
moves:
4 5 4 5 4 5 4
";

/// Reads and replays a file, and gives the record of the game that results.
fn replayed(contents: impl AsRef<[u8]>) -> Result<Record, FileError> {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(contents.as_ref()).unwrap();
    let record = Record::read(file.path())?;
    with_game!(record.game, G => Ok(Record::new(&record.replay::<G>()?, &record.details)))
}

fn round_trip<G: Listed>(seed: u64, name: &str) {
    let mut referee = Referee::<G>::new(G::Config::default(), seed).unwrap();
    let mut chance = Chance::new(seed);
    for _ in 0..chance.below(300) {
        let Some(seat) = referee.status().to_move() else { break };
        let legal = G::legal(&referee.game().view(seat));
        referee.play(legal[chance.below(legal.len())]).unwrap();
    }
    let seats = G::seats(referee.config());
    let mut details = details(&[(name, "human"), ("Bob", "random")][..seats.len()]);
    details.p1_seat = seats[chance.below(seats.len())];
    details.played = Duration::from_millis(chance.below(1 << 30) as u64);
    details.daily = "2026-02-28".parse().ok();
    if referee.status().to_move().is_some() && chance.below(2) == 0 {
        details.forfeit = Some(seats[chance.below(seats.len())]);
    }
    let mut file = tempfile::NamedTempFile::new().unwrap();
    write!(file, "{}", Record::new(&referee, &details)).unwrap();
    let record = Record::read(file.path()).unwrap();
    let again = record.replay::<G>().unwrap();
    assert_eq!(again.history(), referee.history());
    assert_eq!(again.game().view(Seat::First), referee.game().view(Seat::First));
    assert_eq!((record.outcome, record.details), (details.outcome(&referee), details));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_game_reads_back_as_written(seed: u64, name in "[ \"#:@a-cя山\\\\]{0,6}") {
        for &id in GameId::ALL {
            with_game!(id, G => round_trip::<G>(seed, &name));
        }
    }

    #[test]
    fn a_mangled_record_gives_a_game_or_an_error_within_it(byte: u8) {
        for at in 0..WON.len() {
            let mut bytes = WON.as_bytes().to_vec();
            bytes[at] = byte;
            let line = replayed(bytes).err().and_then(|error| error.line);
            prop_assert!(line.is_none_or(|line| (1..=15).contains(&line)));
        }
    }
}

#[test]
fn fields_mean_what_they_say() {
    let record = replayed(WON).unwrap();
    assert_eq!(record.to_string(), WON);
    assert_eq!(record.outcome, Some(Outcome::First));
    assert_eq!(record.details.p1_seat, Seat::Second);
    assert_eq!(record.details.seats[1].name, "Аня");
    assert_eq!(record.details.help, Help { hints: true, undo: true, autoplay: false });
}

#[test]
fn editors_and_hands_change_nothing() {
    let by_hand = "# my game\n\n  Boardgames  Record 1\nGAME : Connect-Four\nP1_Name:Аня\n\
        p2:\tHARD\np2-name: \"Computer\"\nFirst: P2\n\nseed: 7 \ntime: 12,5\nhelp: Undo, Hints\n\
        date: 2026-12-20 18:30\nResult: P2 Wins\nMoves: 45, 45 # the trap\n\n454";
    for contents in from_windows(WON).into_iter().chain([by_hand.into()]) {
        assert_eq!(replayed(contents).unwrap().to_string(), WON);
    }
}

#[test]
fn an_error_names_its_line_and_cause() {
    for (from, to, expected) in [
        ("record 1", "record 2", "line 1: the file has version 2"),
        ("boardgames record", "[Event]", "line 1: the first line must be"),
        ("connect4", "conect4", "line 2: there is no game \"conect4\"; did you mean connect4?"),
        ("seed: 7", "seed: -7", "line 3: seed cannot be \"-7\""),
        ("seed: 7", "sed: 7", "line 3: \"sed\" is not known here"),
        ("seed: 7", "rule wrap: yes", "line 3: connect4 has no option \"wrap\""),
        ("seed: 7", "rule board: XX", "line 3: board: "),
        ("p2: hard", "P1: hard", "line 6: \"P1\" is given twice"),
        ("12.500", "inf", "line 10: time cannot be \"inf\""),
        ("p2 wins", "p1 wins", "line 12: the moves do not lead to this result"),
        ("5 4\n", "5\n", "line 12: the moves do not lead to this result"),
        ("moves:\n", "", "line 13: \"4 5 4 5 4 5 4\" is not NAME: VALUE"),
        ("5 4\n", "5\n\n9\n", "line 16: move 7: \"9\" is not"),
        ("5 4\n", "5 4\n1\n", "line 15: move 8, 1, is illegal"),
        ("5 4\n", "5 4*0\n", "line 14: * cannot be \"0\""),
        ("5 4\n", "5 4*18446744073709551615\n", "line 14: there are more moves than the limit"),
    ] {
        let error = replayed(WON.replace(from, to)).unwrap_err();
        let start = format!("{}, {expected}", error.path.display());
        assert!(error.to_string().starts_with(&start), "{error}");
    }
    let in_code_page = replayed(b"boardgames record 1\np1 name: \xc0\xed\xff\n").unwrap_err();
    assert!(matches!(in_code_page, FileError { line: Some(2), cause: Cause::Encoding, .. }));
}

#[test]
fn limits_are_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("huge.txt");
    File::create(&path).unwrap().set_len((MAX_MIB << 20) + 1).unwrap();
    assert!(matches!(Record::read(&path).unwrap_err().cause, Cause::TooLarge(64)));
    let long_line = WON.to_owned() + &"4".repeat(2 << 20);
    assert!(matches!(replayed(long_line).unwrap_err().cause, Cause::LongLine));
}

#[test]
fn runs_are_folded() {
    let moves = format!("left left {} drop", "tick ".repeat(37));
    let record = Record::new(&game::<Tetris>(json!({}), &moves), &details(&[("Ann", "human")]));
    assert!(record.to_string().ends_with("moves:\nleft left tick*37 drop\n"));
}

#[test]
fn a_record_brings_no_command_with_it() {
    let details = details(&[("Ann", "human"), ("Bot", "exec:./bot --fast")]);
    let text = Record::new(&game::<Connect4>(json!({}), "44"), &details).to_string();
    assert!(text.contains("p2: exec:./bot --fast\n"));
    let seat = &replayed(text).unwrap().details.seats[1];
    assert_eq!((seat.name.as_str(), &seat.player), ("Bot", &Player::Builtin("best".into())));
}

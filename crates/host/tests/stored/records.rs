use std::fs::File;
use std::io::Write;

use boardgames_core::GameId;
use boardgames_host::files::{Cause, FileError};
use boardgames_host::records;
use boardgames_session::fault::Fault;
use boardgames_session::record::Record;
use boardgames_session::{Catalogue, Player};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::{details, from_windows, played};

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
    Ok(Record::of(&records::open(file.path(), &Catalogue::default())?))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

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
fn editors_and_hands_change_nothing() {
    let by_hand = "# my game\n\n  Boardgames  Record 1\nGAME : Connect-Four\nP1_Name:Аня\n\
        p2:\tHARD\np2-name: \"Computer\"\nFirst: P2\n\nseed: 7 \ntime: 12,5\nhelp: Undo, Hints\n\
        date: 2026-12-20 18:30\nResult: P2 Wins\nMoves: 45, 45 # the trap\n\n454";
    for contents in from_windows(WON).into_iter().chain([by_hand.into()]) {
        assert_eq!(replayed(contents).unwrap().to_string(), WON);
    }
}

#[test]
fn an_error_names_its_file_line_and_cause() {
    for (from, to, expected) in [
        ("seed: 7", "seed: -7", "line 3: seed cannot be \"-7\""),
        ("5 4\n", "5 4\n1\n", "line 15: move 8, 1, is illegal"),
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
    File::create(&path).unwrap().set_len((64 << 20) + 1).unwrap();
    let error = records::read(&path, &Catalogue::default()).unwrap_err();
    assert!(matches!(error.cause, Cause::TooLarge(64)));
    let long_line = WON.to_owned() + &"4".repeat(2 << 20);
    assert!(matches!(replayed(long_line).unwrap_err().cause, Cause::Text(Fault::LongLine)));
}

#[test]
fn a_record_brings_no_command_with_it() {
    let details = details(&[("Ann", "human"), ("Bot", "exec:./bot --fast")]);
    let text = Record::of(&played(GameId::Connect4, json!({}), "44", &details)).to_string();
    assert!(text.contains("p2: exec:./bot --fast\n"));
    let seat = &replayed(text).unwrap().details.seats[1];
    assert_eq!((seat.name.as_str(), &seat.player), ("Bot", &Player::Builtin("best".into())));
}

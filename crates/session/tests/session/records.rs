//! Records as text.

use std::time::Duration;

use boardgames_core::runtime::Rules;
use boardgames_core::{Chance, GameId, Outcome, Seat};
use boardgames_session::fault::Located;
use boardgames_session::record::Record;
use boardgames_session::{Catalogue, Clocks, EarlyEnd, Entry, Help, PlayedGame};
use proptest::prelude::*;

use crate::table::{details, played, seeded};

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

/// Reads and replays a text, and gives the record of the game that results.
fn replayed(text: &str) -> Result<Record, Located> {
    Ok(Record::of(&Record::parse(text, &Catalogue::default())?.replay()?))
}

fn round_trip(entry: Entry, seed: u64, name: &str) {
    let (mut game, mut chance) = (entry.start(&Rules::new(), seed).unwrap(), Chance::new(seed));
    for _ in 0..chance.below(300) {
        let legal = game.legal();
        if !legal.is_empty() {
            game.play(&legal[chance.below(legal.len())]).unwrap();
        }
    }
    let seats = game.seats();
    let mut details = details(&[(name, "human"), ("Bob", "random")][..seats.len()]);
    details.p1_seat = seats[chance.below(seats.len())];
    details.played = Duration::from_millis(chance.below(1 << 30) as u64);
    details.daily = "2026-02-28".parse().ok();
    if game.status().to_move().is_some() && chance.below(2) == 0 {
        let loser = seats[chance.below(seats.len())];
        let ends = [
            EarlyEnd::Forfeit(loser),
            EarlyEnd::Resigned(loser),
            EarlyEnd::OutOfTime(loser),
            EarlyEnd::Agreed,
        ];
        details.early_end = Some(ends[chance.below(if seats.len() == 1 { 1 } else { ends.len() })]);
    }
    if seats.len() == 2 && chance.below(2) == 0 {
        let left = [0, 1].map(|_| Duration::from_millis(chance.below(1 << 20) as u64));
        details.clocks = Some(Clocks { control: "90s+0.5".parse().unwrap(), left });
    }
    let played = PlayedGame { entry, game, details };
    let record = Record::parse(&Record::of(&played).to_string(), &Catalogue::default()).unwrap();
    let again = record.replay().unwrap().game;
    assert_eq!(Vec::from_iter(again.history()), Vec::from_iter(played.game.history()));
    assert_eq!(again.view(Seat::First).to_json(), played.game.view(Seat::First).to_json());
    assert_eq!((record.outcome, record.details), (played.outcome(), played.details));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_game_reads_back_as_written(seed: u64, name in "[ \"#:@a-cя山\\\\]{0,6}") {
        Catalogue::default().games().for_each(|entry| round_trip(entry, seed, &name));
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
fn an_error_names_its_line_and_cause() {
    for (from, to, expected) in [
        ("record 1", "record 3", "line 1: the file has version 3"),
        ("boardgames record", "[Event]", "line 1: the first line must be"),
        ("connect4", "conect4", "line 2: there is no game \"conect4\"; did you mean connect4?"),
        ("seed: 7", "seed: -7", "line 3: seed cannot be \"-7\""),
        ("seed: 7", "sed: 7", "line 3: \"sed\" is not known here"),
        ("seed: 7", "rule wrap: yes", "line 3: connect4 has no option \"wrap\""),
        ("seed: 7", "rule board: XX", "line 3: board: "),
        ("p2: hard", "P1: hard", "line 6: \"P1\" is given twice"),
        ("p2: hard", "p2:", "line 6: p2 cannot be \"\""),
        ("12.500", "inf", "line 10: time cannot be \"inf\""),
        ("p2 wins", "p1 wins", "line 12: the moves do not lead to this result"),
        ("5 4\n", "5\n", "line 12: the moves do not lead to this result"),
        ("moves:\n", "", "line 13: \"4 5 4 5 4 5 4\" is not NAME: VALUE"),
        ("5 4\n", "5\n\n9\n", "line 16: move 7: \"9\" is not"),
        ("5 4\n", "5 4\n1\n", "line 15: move 8, 1, is illegal"),
        ("5 4\n", "5 4*0\n", "line 14: * cannot be \"0\""),
        ("5 4\n", "5 4*18446744073709551615\n", "line 14: there are more moves than the limit"),
    ] {
        let (fault, line) = replayed(&WON.replace(from, to)).unwrap_err();
        let error = format!("line {}: {fault}", line.unwrap());
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn runs_are_folded() {
    let moves = format!("left left {} drop", "tick ".repeat(37));
    let record = Record::of(&played(GameId::Tetris, &moves, &[("Ann", "human")]));
    assert!(record.to_string().ends_with("moves:\nleft left tick*37 drop\n"));
}

//! The files of earlier releases, which every release must open.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use boardgames_core::games::snake::Snake;
use boardgames_core::{Game, GameId, Listed, Seat, with_game};
use boardgames_host::home::Home;
use boardgames_host::records::Record;
use boardgames_host::saves;
use boardgames_host::settings::{Animation, Binding, Language, Settings, Theme};
use serde_json::{Value, json};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn final_position<G: Listed>(file: &str, record: &Record) -> Value {
    let referee = record.replay::<G>().unwrap();
    json!({
        "file": file,
        "moves": referee.history().len(),
        "outcome": record.details.outcome(&referee),
        "score": referee.game().score(),
        "board": json!(referee.game().view(Seat::First))["board"],
    })
}

#[test]
fn a_record_of_every_game_replays_to_its_final_position() {
    let mut games = BTreeSet::new();
    for line in fs::read_to_string(fixture("final-positions.jsonl")).unwrap().lines() {
        let pinned: Value = serde_json::from_str(line).unwrap();
        let file = pinned["file"].as_str().unwrap();
        let record = Record::read(&fixture("records").join(file)).unwrap();
        assert_eq!(with_game!(record.game, G => final_position::<G>(file, &record)), pinned);
        games.insert(record.game);
    }
    assert_eq!(Vec::from_iter(games), GameId::ALL);
}

#[test]
fn a_save_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    fs::create_dir(home.saves()).unwrap();
    fs::copy(fixture("home/saves/snake-1.txt"), home.saves().join("snake-1.txt")).unwrap();
    let resumed = saves::list(&home, None).0[0].resume::<Snake>(&home).unwrap();
    assert_eq!(resumed.details.played, Duration::from_millis(3250));
    assert_eq!(json!(resumed.referee.game().view(Seat::First))["board"], "12x8w:3,0:rr:3,5");
}

#[test]
fn a_saves_notes_are_read() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    fs::create_dir(home.saves()).unwrap();
    fs::copy(fixture("noted-save.txt"), home.saves().join("snake-1.txt")).unwrap();
    let resumed = saves::list(&home, None).0[0].resume::<Snake>(&home).unwrap();
    let engine_folder = Some("/home/ann/my bots".into());
    let notes = saves::Notes { is_counted: true, has_fixed_seed: true, engine_folder };
    assert_eq!((resumed.slot.notes, resumed.referee.history().len()), (notes, 7));
}

#[test]
fn settings_load() {
    let player = |text: &str| text.parse().unwrap();
    let keys = vec!["z".into(), "f2".into()];
    let expected = Settings {
        names: vec!["Ann".into(), "Боб".into()],
        opponents: [
            (GameId::Connect4, player("hard")),
            (GameId::Morris, player("exec:./engine --depth 6")),
        ]
        .into(),
        theme: Theme::HighContrast,
        ascii: true,
        animation: Animation::Fast,
        language: Language::Russian,
        sound: true,
        first_column: 1,
        tetris_delay_ms: 120,
        tetris_repeat_ms: 20,
        keys: vec![Binding { command: "undo".into(), keys, line: Some(23) }],
    };
    assert_eq!(Settings::load(&Home::at(fixture("home"))).unwrap(), expected);
}

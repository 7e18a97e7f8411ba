//! Every parser on damaged copies of good input: none may panic, and what one accepts must work.
//!
//! `FUZZ_ROUNDS` sets how many copies each gets, and `FUZZ_SEED` which.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Arc;

use boardgames_core::games::battleships::{self, Shot};
use boardgames_core::games::connect4::{Board, Book};
use boardgames_core::games::morris::tables::Scope;
use boardgames_core::games::pipes::net;
use boardgames_core::games::twenty48::formation::Task;
use boardgames_core::runtime::{AnyGame, Rules};
use boardgames_core::{Budget, Chance, Game, GameId, Listed, Resources, Seat, with_game};
use boardgames_host::home::Home;
use boardgames_host::settings::Settings;
use boardgames_host::tables::{Build, Kind};
use boardgames_host::{Machine, Profile, Scores, records};
use boardgames_session::{
    Catalogue, Command, Entry, Labels, Language, Player, Session, Setup, Source, Surroundings, Time,
};
use serde_json::Value;
use tempfile::TempDir;

use crate::run::run;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
const ODDITIES: &str = "0 1 9 -1 200 201 255 65536 4294967296 18446744073709551615 \
    / : , . - x w v h * @ # \" [ ] { } null true ä 字 \u{feff} \r \n \t \0";

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |number| number.parse().unwrap())
}

/// One of `samples` with up to three pieces cut, repeated, replaced or taken from another.
fn damaged(samples: &[Vec<u8>], chance: &mut Chance) -> Vec<u8> {
    let oddities: Vec<_> = ODDITIES.split(' ').chain([" ", ""]).collect();
    let mut bytes = samples[chance.below(samples.len())].clone();
    for _ in 0..=chance.below(3) {
        let span = |bytes: &[u8], chance: &mut Chance| {
            let start = chance.below(bytes.len() + 1);
            start..bytes.len().min(start + [0, 1, 1, 1, 3, 12][chance.below(6)])
        };
        let other = &samples[chance.below(samples.len())];
        let piece = match chance.below(4) {
            0 => oddities[chance.below(oddities.len())].as_bytes().to_vec(),
            1 => vec![chance.bits() as u8],
            _ => other[span(other, chance)].to_vec(),
        };
        bytes.splice(span(&bytes, chance), piece);
    }
    bytes
}

/// Gives `read` damaged samples, and names the one that it panics on.
fn fuzz<S: Into<Vec<u8>>>(samples: impl IntoIterator<Item = S>, mut read: impl FnMut(&[u8])) {
    let samples: Vec<_> = samples.into_iter().map(Into::into).collect();
    let mut chance = Chance::new(setting("FUZZ_SEED", 1));
    for _ in 0..setting("FUZZ_ROUNDS", 150) {
        let input = damaged(&samples, &mut chance);
        assert!(
            catch_unwind(AssertUnwindSafe(|| read(&input))).is_ok(),
            "on {}",
            input.escape_ascii()
        );
    }
}

fn fuzz_text(samples: impl IntoIterator<Item = String>, mut read: impl FnMut(&str)) {
    fuzz(samples, |bytes| read(&String::from_utf8_lossy(bytes)));
}

fn moves(game: &AnyGame) -> Vec<String> {
    game.history().map(|(_, word)| word.to_owned()).collect()
}

/// Some states of a random game under `rules`, and its moves.
fn sample_game(entry: Entry, rules: &Rules) -> (Vec<AnyGame>, Vec<String>) {
    let (mut game, mut chance, mut states) =
        (entry.start(rules, 1).unwrap(), Chance::new(2), Vec::new());
    while game.status().to_move().is_some() && states.len() < 60 {
        let legal = game.legal();
        states.push(game.clone());
        game.play(&legal[chance.below(legal.len())]).unwrap();
    }
    (states, moves(&game))
}

/// A position that was accepted can be shown and played.
fn exercise(entry: Entry, mut game: AnyGame) {
    for _ in 0..3 {
        assert!(!entry.present(&game.view(Seat::First)).picture(Labels::default()).is_empty());
        let Some(seat) = game.status().to_move() else { return };
        let mut agent = entry.agent("easy", 1).unwrap();
        game.play(&agent.choose(&game.view(seat), &mut Budget::nodes(50)).unwrap()).unwrap();
    }
}

/// Types `line` as a person who has come to this position.
fn type_line(entry: Entry, game: &AnyGame, line: &str) {
    struct NoTables;
    impl Resources for NoTables {}

    let setup = Setup {
        rules: game.rules().clone(),
        seed: Some(game.seed()),
        moves: moves(game),
        players: [Player::Human, Player::Human],
        ..Setup::new(entry, Language::English)
    };
    let resources = Arc::new(NoTables);
    let place = Surroundings { entropy: 0, resources, hands_over: false, steps_by_line: false };
    let mut session = Session::start(setup, place, Time::default()).unwrap();
    let typed = Command::Type(line.into(), Labels::default());
    session.handle(Source::Keyboard, typed, Time::default());
}

fn notation(entry: Entry, usual: &Rules) {
    let (states, moves) = sample_game(entry, usual);
    let views: Vec<_> = states.iter().map(|game| game.view(Seat::First).to_json()).collect();
    fuzz_text(views.iter().filter_map(|view| view["board"].as_str().map(Into::into)), |board| {
        let mut rules = usual.clone();
        rules.insert("board".into(), board.into());
        entry.start(&rules, 0).into_iter().for_each(|game| exercise(entry, game));
    });
    fuzz_text(moves, |line| {
        let mut game = states[line.len() * 7 % states.len()].clone();
        type_line(entry, &game, line);
        let is_legal = entry.notation(line).is_ok_and(|word| game.legal().contains(&word));
        assert_eq!(game.play(line).is_ok(), is_legal);
    });
    fuzz(views.iter().map(Value::to_string), |text| {
        let Ok(view) = serde_json::from_slice(text).and_then(|json| entry.view(json)) else {
            return;
        };
        for name in ["medium", "best"] {
            let action = entry.agent(name, 1).unwrap().choose(&view, &mut Budget::nodes(50));
            assert!(action.is_err() || action.is_ok_and(|action| view.legal().contains(&action)));
        }
    });
}

#[test]
fn boards_moves_and_views() {
    let flow = Rules::from_iter([("mode".into(), "flow".into())]);
    for (game, rules) in
        GameId::ALL.iter().map(|&game| (game, Rules::new())).chain([(GameId::Pipes, flow)])
    {
        notation(game.into(), &rules);
    }
}

#[test]
fn pasted_forms() {
    let samples = [
        "[Event \"x\"] 1. d2 {so} d6 (1... a7) 2. 7-8 x22 tick*3 1-0",
        "array([[0., 1., -1.], [None, 'X', ' '], [np.int8(2), 0, 0]], dtype=int8)",
        "https://a.org/net.html?pos=44c1%41#3x1:1a1",
        "v115@RhC8CeH8AeE8JeAgWBABAAAA",
        "|⚪|🔴| |\n+-+\nb,x,o,win/A753210000100000 w 8 8",
        "7C:miss H-2 ранил В3 убил C4:sunk:2 boat2:A1-A2",
    ];
    let start = battleships::View::from_shots(&battleships::Rules::default(), &[]).unwrap();
    fuzz_text(samples.map(Into::into), |text| {
        drop((start.read_shots(text, &mut Vec::new()), Board::read_line(text, Default::default())));
        for &game in GameId::ALL {
            with_game!(game, G => {
                let start = G::new(&Default::default(), 1).unwrap();
                drop((G::read_board(text), start.read_moves(text, Default::default())));
            });
        }
    });
}

#[test]
fn shots() {
    let samples =
        ["E5:miss F6:hit F7:sunk:destroyer", "A1:hit A2:hit A3:sunk:cruiser B1:hit J10:miss"];
    fuzz_text(samples.map(Into::into), |text| {
        let Ok(shots) = text.split(' ').map(str::parse).collect::<Result<Vec<Shot>, _>>() else {
            return;
        };
        if let Ok(view) = battleships::View::from_shots(&battleships::Rules::default(), &shots) {
            assert!(view.census(&mut Budget::default()).is_some());
        }
    });
}

#[test]
fn net_ids() {
    fuzz_text(
        ["2x2:1v133", "3x1:1a1", "3x3w:8h4c7b5191", "4x2:8v31h79c24"].map(Into::into),
        |id| {
            if let Ok(board) = id.parse::<net::Board>() {
                assert_eq!(board.to_string().parse().as_ref(), Ok(&board));
                assert!(
                    board
                        .solve(&mut Budget::nodes(100_000))
                        .ok()
                        .is_none_or(|solved| solved.is_solved())
                );
            }
        },
    );
}

fn write(path: &Path, bytes: &[u8]) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

#[test]
fn records() {
    let (folder, files) =
        (TempDir::new().unwrap(), fs::read_dir(format!("{FIXTURES}/records")).unwrap());
    let mut samples: Vec<_> = files.map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
    samples.sort();
    let timed = "club-home/guests/ann/history/20261225-150832-9c7cc3e3-morris.txt";
    samples.push(fs::read(format!("{FIXTURES}/{timed}")).unwrap());
    let path = folder.path().join("game.txt");
    fuzz(samples, |text| {
        write(&path, text);
        if let Ok(played) = records::open(&path, &Catalogue::default()) {
            exercise(played.entry, played.game);
        }
    });
}

#[test]
fn settings_and_scores() {
    let folder = TempDir::new().unwrap();
    let (home, fixture) =
        (Home::at(folder.path()), |name| [fs::read(format!("{FIXTURES}/home/{name}")).unwrap()]);
    let machine = Machine::at(home.clone());
    fuzz(fixture("settings.toml"), |text| {
        write(&home.settings(), text);
        if let Ok(settings) = Settings::load(&machine) {
            Settings { ascii: !settings.ascii, ..settings.clone() }.save(&machine).unwrap();
            assert_ne!(Settings::load(&machine).unwrap().ascii, settings.ascii);
        }
    });
    fuzz(fixture("scores/games.tsv"), |text| {
        write(&home.scores().join("games.tsv"), text);
        drop(Scores::new(&home).best(GameId::Twenty48.name(), &Rules::new()));
        let summary = Profile::open(machine.clone(), |_| ()).scores().unwrap_or_default();
        let rows = summary.standings(Default::default());
        assert!(rows.len() <= summary.games() && rows.iter().all(|row| !row.sentence.is_empty()));
    });
}

#[test]
fn table_headers_and_books() {
    let home = TempDir::new().unwrap();
    let tables = Machine::at(Home::at(home.path())).tables;
    let folder = tables.folder(false);
    let scope = Scope::Endgames(3);
    Build::plan(&folder, scope).run(1, &false.into(), |_, _| {}).unwrap();
    for name in Kind::ALL.map(|kind| kind.names(scope)[0]) {
        let table = fs::read(folder.path(name)).unwrap();
        let (header, rest) = table.split_at(32);
        fuzz([header], |changed| {
            write(&folder.path(name), &[changed, rest].concat());
            assert_eq!(folder.check(name).unwrap().is_ok(), changed == header);
        });
    }
    let (layers, layer) = (tables.formations(), format!("{FIXTURES}/2048-settle-8.risk"));
    let layer = fs::read(layer).unwrap();
    fuzz([&layer[..]], |changed| {
        write(&layers.path(Task::Settle, 8), changed);
        assert_eq!(layers.check(Task::Settle, 8).unwrap().is_ok(), changed == layer);
    });
    let books = ["release/book.bin", "book-2.bin"].map(|name| Path::new(FIXTURES).join(name));
    fuzz(books.map(|path| fs::read(path).unwrap()), |bytes| {
        if let Ok(book) = Book::from_bytes(bytes) {
            assert!(book.entries().all(|(board, score)| book.score(&board) == Some(score)));
        }
    });
}

#[test]
fn the_engine_protocol() {
    let requests = [
        "boardgames 1",
        "newgame tictactoe 7 {}",
        "isready",
        r#"position {"board":"X../.../..."}"#,
        "position startpos moves 1 5",
        "legal 2 3 4",
        "go nodes 100",
        "go movetime 1",
        r#"gameover draw {"board":"XXO/OOX/XOX"}"#,
    ];
    let mut session = String::new();
    fuzz_text(requests.map(Into::into), |line| {
        session += &format!("{line}\n{}\n", requests[line.len() % requests.len()])
    });
    let (code, stdout, stderr) = run("engine tictactoe --player easy", &(session + "isready\n"));
    assert!(code == 2 && stdout.ends_with("readyok\n"), "exit {code}: {stderr}");
}

//! `tables` and `solve morris`, and how the players come by their tables.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, LazyLock};
use std::thread::sleep;
use std::time::Duration;

use assert_cmd::cargo::cargo_bin;
use boardgames_core::games::morris::tables::Subspace;
use boardgames_core::games::morris::{Config, Engine, Morris};
use boardgames_core::search::Position;
use boardgames_core::{Agent, Budget, Chance, Game, Outcome, Seat, Verdict};
use boardgames_host::Machine;
use boardgames_host::home::Home;
use tempfile::TempDir;

/// White closes a mill with g4-g7.
const WON: &str = "WW......B..B..W.....B... w 0 0";
const WON_IN_21: &str = "BB.BW.....W..........W.. w 0 0";
const FOUR_EACH: &str = "W..B.W...B..W..B..W..B.. w 0 0";

/// The name and bytes of each table with up to four stones a side.
static BUILT: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
    let home = TempDir::new().unwrap();
    let (code, out, err) = run(&home, "tables build morris --max-stones 4", "");
    assert!(code == 0 && out.contains("up to 4 stones a side"), "{out}{err}");
    assert!(err.contains("of disk") && err.contains("of memory"), "{err}");
    let read = |name: &str| (name.to_owned(), fs::read(table(&home, name)).unwrap());
    ["3-3", "3-4", "4-3", "4-4", "3-3.dtm", "3-4.dtm", "4-3.dtm", "4-4.dtm"].map(read).into()
});

fn command(home: &Path, arguments: &str) -> Command {
    let mut command = Command::new(cargo_bin!("boardgames"));
    command.env("BOARDGAMES_HOME", home).args(shlex::split(arguments).unwrap());
    command
}

fn run(home: impl AsRef<Path>, arguments: &str, input: &str) -> (i32, String, String) {
    let mut command = assert_cmd::Command::from_std(command(home.as_ref(), arguments));
    let output = command.write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// A name with no extension is that of who wins.
fn table(home: &TempDir, name: &str) -> PathBuf {
    let extension = if name.contains('.') { "" } else { ".wdl" };
    home.path().join(format!("tables/morris/{name}{extension}"))
}

fn home_with_tables() -> TempDir {
    let home = TempDir::new().unwrap();
    fs::create_dir_all(home.path().join("tables/morris")).unwrap();
    BUILT.iter().for_each(|(name, bytes)| fs::write(table(&home, name), bytes).unwrap());
    home
}

fn is_as_built(home: &TempDir) -> bool {
    BUILT.iter().all(|(name, bytes)| fs::read(table(home, name)).unwrap() == *bytes)
}

#[test]
fn the_format_is_pinned() {
    let file = &BUILT[0].1;
    assert_eq!(file[..16], *b"BGMORRIS\x01\x00\x03\x03\x00\x00\x00\x00");
    // The checksums of its three chunks fix every other byte.
    assert_eq!(
        (file.len(), &file[16..28]),
        (35_124, &[225, 76, 193, 34, 218, 94, 87, 157, 96, 64, 102, 209][..])
    );
}

#[test]
fn distances_of_version_1_open() {
    let (home, stored) = (TempDir::new().unwrap(), include_bytes!("../fixtures/tables/3-3.dtm"));
    fs::create_dir_all(home.path().join("tables/morris")).unwrap();
    fs::write(table(&home, "3-3.dtm"), stored).unwrap();
    let opened = Machine::at(Home::at(home.path())).tables.folder(false).open();
    assert_eq!(opened.distance(&"BB.BW.....W..........W.. w 0 0".parse().unwrap()), Some(21));
    assert!(BUILT[4].1 == stored);
}

#[test]
fn tables_from_before_there_were_distances_pass_and_are_kept() {
    let home = home_with_tables();
    BUILT[4..].iter().for_each(|(name, _)| fs::remove_file(table(&home, name)).unwrap());
    assert_eq!(run(&home, "tables verify morris --max-stones 4", "").0, 0);
    let status = run(&home, "tables status morris --max-stones 3", "").1;
    assert!(status.contains("nowhere") && status.contains("adds 175."), "{status}");
    let written = || fs::metadata(table(&home, "3-3")).unwrap().modified().unwrap();
    let before = written();
    let (code, out, err) = run(&home, "tables build morris --max-stones 3", "");
    assert!(code == 0 && err.contains("to build: 1.") && out.contains("up to 3"), "{out}{err}");
    assert!(written() == before && fs::read(table(&home, "3-3.dtm")).unwrap() == BUILT[4].1);
}

#[test]
fn damaged_distances_are_named_and_made_again() {
    let (home, mut bytes) = (home_with_tables(), BUILT[4].1.clone());
    bytes[100_000] ^= 2;
    fs::write(table(&home, "3-3.dtm"), bytes).unwrap();
    let (code, _, err) = run(&home, "tables verify morris --max-stones 3", "");
    assert!(code == 1 && err.contains("3-3.dtm fails its checksum"), "{err}");
    let (_, out, err) = run(&home, &format!("analyze morris --board '{WON_IN_21}'"), "");
    assert!(out.contains("win in 21 plies") && err.contains("3-3.dtm"), "{out}{err}");
    assert!(is_as_built(&home));
}

#[test]
fn hints_endgames_and_the_coach_say_how_soon() {
    let home = home_with_tables();
    let play = format!("morris --p1 human --p2 best --first p1 --board '{WON_IN_21}'");
    let out = run(&home, &play, "hint\n").1;
    assert!(out.contains("(wins in 11)"), "{out}");
    let out = run(&home, "puzzles morris --endgames --seed 1", "hint\n").1;
    let moves = out.split_once("find the win in ").unwrap().1.lines().next().unwrap();
    assert!(out.contains(&format!("(wins in {moves})")), "{out}");
    let out = run(&home, &format!("review morris --board '{WON_IN_21}' --moves b4-a4"), "").1;
    assert!(out.contains("wins in 11"), "{out}");
}

#[test]
fn line_mode_says_whether_best_is_perfect_and_builds_on_a_command() {
    let home = home_with_tables();
    let out = run(&home, "--plain", "morris\ntables\nback\ntables build endgames\ncancel\n").1;
    let said = [
        "perfect only with up to 4 stones",
        "Tables of 2.6 GB",
        "tables build endgames (514 MB of disk",
        "Type cancel",
        "Stopped.",
    ];
    let places = said.map(|text| out.find(text).unwrap_or_else(|| panic!("no {text} in {out}")));
    assert!(places.is_sorted() && is_as_built(&home) && !table(&home, "6-6").exists(), "{out}");
}

#[test]
fn verify_prints_the_totals() {
    let (code, out, _) = run(home_with_tables(), "tables verify morris", "");
    let rows: Vec<Vec<_>> = out.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!((code, &rows[4][..]), (0, &["4-4", "33567089", "2330144", "15585737"][..]));
    assert!(out.contains("8 sound, 0 damaged"), "{out}");
}

#[test]
fn status_and_verify_name_the_command_when_nothing_is_built() {
    let home = home_with_tables();
    let (code, out, _) = run(&home, "tables status Nine-Stone --flying", "");
    assert!(
        code == 0 && out.contains("nothing") && out.contains("build morris --flying`"),
        "{out}"
    );
    let (code, _, err) = run(&home, "tables verify morris --flying", "");
    assert!(code == 1 && err.contains("build morris --flying`"), "{err}");
}

#[test]
fn a_damaged_table_is_named_not_used_and_made_again() {
    let damages: [fn(&mut Vec<u8>); 6] = [
        |bytes| bytes[20_000] ^= 1,
        |bytes| bytes.truncate(1000),
        |bytes| bytes.clear(),
        |bytes| bytes.push(0),
        |bytes| bytes[8] = 0,
        |bytes| bytes[9] = 1,
    ];
    for damage in damages {
        let (home, mut bytes) = (home_with_tables(), BUILT[0].1.clone());
        damage(&mut bytes);
        fs::write(table(&home, "3-3"), bytes).unwrap();
        let (code, _, err) = run(&home, "tables verify morris --max-stones 3", "");
        assert!(code == 1 && err.contains("3-3.wdl"), "{err}");
        let (code, out, err) = run(&home, "solve morris", WON);
        assert!(
            code == 0 && out == format!("{WON} win\n") && err.contains("3-3.wdl"),
            "{out}{err}"
        );
        assert!(is_as_built(&home));
    }
}

#[test]
fn a_table_of_a_newer_version_is_left_alone() {
    let (home, newer) = (home_with_tables(), b"BGMORRIS\x02 and whatever it holds");
    fs::write(table(&home, "3-3"), newer).unwrap();
    let (code, _, err) = run(&home, "tables build morris --max-stones 4", "");
    assert!(
        code == 1 && err.contains("3-3.wdl has version 2") && err.contains("left alone"),
        "{err}"
    );
    let (code, out, warning) = run(&home, "solve morris", WON);
    assert!(code == 0 && out == format!("{WON} win\n") && warning.contains("newer"), "{warning}");
    assert!(!(err + &warning).contains("again"));
    assert_eq!(run(&home, &format!("analyze morris --board '{WON}'"), "").0, 0);
    assert_eq!(fs::read(table(&home, "3-3")).unwrap(), newer);
}

#[test]
fn a_table_cut_short_while_it_is_in_use_ends_nothing() {
    let home = home_with_tables();
    let mut solve = command(home.path(), "solve morris");
    let solve = solve.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut solve = solve.spawn().unwrap();
    let mut input = solve.stdin.take().unwrap();
    let mut answers = BufReader::new(solve.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(input, "{WON}").unwrap();
    assert_eq!(answers.next().unwrap(), format!("{WON} win"));
    BUILT.iter().for_each(|(name, _)| fs::write(table(&home, name), "").unwrap());
    writeln!(input, "{FOUR_EACH}").unwrap();
    drop(input);
    let (answer, ended) = (answers.next(), solve.wait_with_output().unwrap());
    let right = run(home_with_tables(), "solve morris", FOUR_EACH).1;
    assert_eq!((ended.status.code(), answer.as_deref()), (Some(0), Some(right.trim_end())));
}

#[test]
fn a_table_cut_short_before_its_first_look_up_is_named_and_not_used() {
    let (home, board) = (home_with_tables(), FOUR_EACH.parse().unwrap());
    let tables = Machine::at(Home::at(home.path())).tables;
    let opened = tables.folder(false).open();
    fs::write(table(&home, "4-4"), &BUILT[3].1[..100]).unwrap();
    assert_eq!(opened.value(&board), None);
    assert!(
        tables
            .take_damage()
            .iter()
            .any(|damage| damage.to_string().contains("4-4.wdl has 100 bytes"))
    );
}

#[test]
fn a_killed_build_goes_on_where_it_stopped() {
    let home = TempDir::new().unwrap();
    let mut build = command(home.path(), "tables build morris --max-stones 6");
    let mut build = build.stderr(Stdio::null()).spawn().unwrap();
    while !table(&home, "3-3").exists() && build.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(2));
    }
    let (code, _, err) = run(&home, "tables build morris --max-stones 6", "");
    build.kill().unwrap();
    build.wait().unwrap();
    assert!(code == 1 && err.contains("another build"), "{err}");

    let written = || fs::metadata(table(&home, "3-3")).unwrap().modified().unwrap();
    let before = written();
    assert_eq!(run(&home, "tables build morris --max-stones 4 --threads 1", "").0, 0);
    assert!(written() == before && is_as_built(&home));
}

#[test]
fn solve_answers_the_good_lines_and_explains_the_others() {
    let lines = [
        "# a comment",
        &WON.to_lowercase(),
        "WW",
        "WW.W.W.W.BB.B.B......... w 0 0",
        "........................ w 9 9",
        "W....................... w 8 3",
    ];
    let (code, out, err) = run(home_with_tables(), "solve morris", &lines.join("\r\n"));
    assert_eq!((code, out), (2, format!("{WON} win\n")));
    let causes = ["line 3: ", "morris --max-stones 5`", "build morris`", "stones in hand"];
    assert!(err.lines().zip(causes).all(|(line, cause)| line.contains(cause)), "{err}");
    assert!(err.contains("4 lines"), "{err}");
}

#[test]
fn solve_works_where_nothing_can_be_written_and_build_says_why_not() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert_eq!(run(&file, "solve morris", WON).1, format!("{WON} win\n"));
    let (code, _, err) = run(&file, "tables build morris --max-stones 3", "");
    assert!(code == 1 && err.contains("cannot write"), "{err}");
}

#[test]
fn bad_arguments_are_refused() {
    let home = TempDir::new().unwrap();
    for arguments in
        ["build connect4", "build morris --max-stones 2", "status morris --max-stones 10"]
    {
        assert_eq!(run(&home, &format!("tables {arguments}"), "").0, 2, "{arguments}");
    }
}

#[test]
fn analyze_builds_the_small_tables_and_proves_every_move() {
    let home = TempDir::new().unwrap();
    let (_, out, _) = run(&home, &format!("analyze morris --board '{FOUR_EACH}' --json"), "");
    let analysis: serde_json::Value = serde_json::from_str(&out).unwrap();
    assert!(analysis["moves"].as_array().unwrap().iter().all(|entry| entry["result"].is_string()));
    assert!(is_as_built(&home));
}

#[test]
fn games_under_a_node_limit_are_the_same_before_and_after_the_small_tables_exist() {
    let results = [TempDir::new().unwrap(), home_with_tables()].map(|home| {
        let arena =
            format!("arena morris best hard --board '{FOUR_EACH}' --games 6 --nodes 50 --json");
        let report: serde_json::Value = serde_json::from_str(&run(&home, &arena, "").1).unwrap();
        ["wins", "draws", "mean_moves"].map(|field| report["players"][0][field].as_f64().unwrap())
    });
    assert_eq!(results[0], results[1]);
}

/// `best` against a `best` with 10,000 nodes, from won positions that have no distance: `WINS` of
/// each such table in `BOARDGAMES_HOME`. In a narrow win only one move wins, and it closes no mill.
#[test]
#[ignore = "needs large tables: it prints the figures of docs/figures.md"]
fn conversion_figures() {
    let machine = Machine::at(Home::at(std::env::var("BOARDGAMES_HOME").unwrap()));
    let wins = std::env::var("WINS").map_or(10, |count| count.parse().unwrap());
    for (flying, is_narrow) in [(false, false), (false, true), (true, false), (true, true)] {
        let tables = Arc::new(machine.tables.folder(flying).open());
        let start = |board| {
            let mut config = Config::default();
            (config.board, config.flying) = (board, flying);
            Morris::new(&config, 0).unwrap()
        };
        let is_wanted = |game: &Morris| {
            let state = game.view(Seat::First).state();
            let wins = |&step: &_| tables.value(&state.after(step).board()) == Some(Verdict::Loss);
            tables.value(&game.board()) == Some(Verdict::Win)
                && (!is_narrow
                    || state.captures().count() == 0 && state.moves().filter(wins).count() == 1)
        };
        let (mut chance, mut games, mut converted, mut longest) = (Chance::new(21), 0, 0, 0);
        let is_far = |of: &Subspace| of.in_hand() == [0, 0] && !tables.has_distances(*of);
        for subspace in tables.subspaces().filter(is_far) {
            let starts = (0..10_000).map(|_| start(subspace.sample(&mut chance)));
            for mut game in starts.filter(is_wanted).take(wins) {
                let board = game.board();
                let mut players = [0, 1].map(|seed| Engine::new(seed).with_tables(tables.clone()));
                while let Some(seat) = game.status().to_move() {
                    let mut budget = [Budget::default(), Budget::nodes(10_000)];
                    let (view, side) = (game.view(seat), seat.index());
                    longest = longest.max(view.earlier.len());
                    game.apply(players[side].choose(&view, &mut budget[side]).unwrap()).unwrap();
                }
                games += 1;
                match game.status().outcome() {
                    Some(Outcome::First) => converted += 1,
                    outcome => println!("{outcome:?} from {board}"),
                }
            }
        }
        println!(
            "flying {flying}, narrow {is_narrow}: {converted} of {games}, {longest} slides at most"
        );
    }
}

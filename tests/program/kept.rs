//! Nothing that a person wrote or played is lost.

use std::fs;

use serde_json::json;

use crate::play::{Home, Run, TWO};

/// The moves by which whoever starts wins at tic-tac-toe.
const WIN: &str = "1\n4\n2\n5\n3\n";
const NOTES: &str = "# Shopping\nmilk\n";
const LOG: &str = "scores/games.tsv";

impl Home {
    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// Plays tic-tac-toe between Ann and Bob.
    fn tictactoe(&self, flags: &str, typed: &str) -> Run {
        self.run(&format!("tictactoe {TWO} {flags}"), typed)
    }

    fn board(&self, record: &str) -> String {
        self.json(&format!("replay {record}"))["board"].as_str().unwrap().to_owned()
    }

    fn games_logged(&self) -> u64 {
        self.json("stats")["games"].as_u64().unwrap()
    }

    fn has_save(&self) -> bool {
        self.says("", "", &[]).contains("continue to go on with")
    }

    /// Runs with no room for a byte in any file, as on a full disk.
    #[cfg(unix)]
    fn run_without_room(&self, line: &str, typed: &str) -> String {
        let mut shell = assert_cmd::Command::new("sh");
        let script = format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {line} --lang en");
        shell.args(["-c", &script, crate::run::BINARY]).env("BOARDGAMES_HOME", self.path(""));
        String::from_utf8(shell.write_stdin(typed).output().unwrap().stderr).unwrap()
    }
}

#[test]
fn a_named_file_is_replaced_only_if_it_is_a_record_or_empty() {
    let home = Home::new();
    home.tictactoe("", "5\n");
    for (text, cause) in [
        (NOTES, "not a record"),
        ("# only a comment\n", "not a record"),
        ("\0\0\0", "not a record"),
        ("boardgames scores 1\n", "not a record"),
        ("boardgames record 3\n", "too new"),
    ] {
        home.write("notes.txt", text);
        for flags in ["--record notes.txt", "--record notes.txt --resume"] {
            let Run { code, out, err } = home.tictactoe(flags, WIN);
            assert!(code == 2 && out.is_empty(), "{text:?}");
            assert!(err.contains("notes.txt") && err.contains(cause), "{err}");
            assert_eq!(home.read("notes.txt"), text);
        }
    }
    for text in ["", "\r\n", "\u{feff}# mine\r\nBoardgames Record 1\r\ngame: greed\r\nmoves:"] {
        home.write("game.txt", text);
        assert_eq!(home.tictactoe("--record game.txt", WIN).code, 0, "{text:?}");
        assert_eq!(home.board("game.txt"), "XXX/OO./...");
    }
}

#[test]
fn the_next_game_of_a_match_moves_on_to_a_free_name() {
    let home = Home::new();
    home.write("game-2.txt", NOTES);
    home.write("game-3.txt/in a folder", NOTES);
    assert_eq!(home.tictactoe("--record game.txt", &format!("{WIN}again\n9\n")).code, 0);
    assert_eq!(home.read("game-2.txt"), NOTES);
    assert_eq!(home.board("game-4.txt"), ".../.../..X");
}

#[test]
fn the_arena_moves_on_to_a_free_name() {
    let home = Home::new();
    home.write("out/tictactoe-1v2-1.txt", NOTES);
    assert_eq!(home.run("arena tictactoe best best --games 2 --records out", "").code, 0);
    assert_eq!(home.read("out/tictactoe-1v2-1.txt"), NOTES);
    for record in ["out/tictactoe-1v2-1-2.txt", "out/tictactoe-1v2-2.txt"] {
        assert_eq!(home.json(&format!("replay {record}"))["outcome"], "draw");
    }
}

#[test]
fn a_resumed_match_keeps_the_records_of_its_earlier_games() {
    let home = Home::new();
    home.tictactoe("--record game.txt", &format!("{WIN}again\n9\n"));
    home.says("tictactoe --resume --record game.txt", "4\n8\n5\n7\nagain\n5\n", &["Bob wins"]);
    let boards = ["game.txt", "game-2.txt", "game-3.txt"].map(|record| home.board(record));
    assert_eq!(boards, ["XXX/OO./...", ".../OO./XXX", ".../.X./..."]);
}

#[test]
fn a_record_that_cannot_be_written_fails_the_run() {
    let home = Home::new();
    home.write("file", NOTES);
    let Run { code, out, err } = home.tictactoe("--record file/game.txt", WIN);
    assert!(code == 2 && out.is_empty() && err.contains("file/game.txt"), "{err}");
    if cfg!(target_os = "linux") {
        let Run { code, out, err } = home.tictactoe("--record /dev/full", WIN);
        assert!(code == 1 && out.contains("Ann wins") && err.contains("/dev/full"), "{err}");
        assert_eq!(home.games_logged(), 1);
    }
}

#[test]
fn the_save_stays_until_the_result_is_stored() {
    for folder in ["records", "scores"] {
        let home = Home::new();
        home.write(folder, "a file in the folder's place");
        let Run { err, .. } = home.tictactoe("", WIN);
        assert!(err.contains(home.path(folder).to_str().unwrap()), "{err}");
        assert!(home.has_save(), "{folder}");
        fs::remove_file(home.path(folder)).unwrap();
        home.says("--resume", "", &["Ann wins"]);
        assert_eq!(home.board(""), "XXX/OO./...");
        assert_eq!((home.games_logged(), home.has_save()), (1, false), "{folder}");
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_save_whole() {
    let home = Home::new();
    home.tictactoe("", "1\n4\n2\n5\n");
    let before = home.read("saves/tictactoe-1.txt");
    let err = home.run_without_room("--resume", "3\n");
    assert!(err.contains("Cannot save"), "{err}");
    assert_eq!(home.read("saves/tictactoe-1.txt"), before);
    home.says("--resume", "3\n", &["Ann wins"]);
    assert_eq!((home.games_logged(), home.has_save()), (1, false));
}

#[cfg(unix)]
#[test]
fn an_engine_resumes_in_its_own_folder_or_the_save_is_kept() {
    let bot = "while read -r request first rest; do case $request in
        isready) echo readyok;; legal) move=$first;; go) echo bestmove $move;; esac; done";
    for engine in ["sh bots/first.sh", "bots/first.sh"] {
        let home = Home::new();
        home.write("bots/first.sh", &format!("#!/bin/sh\n{bot}\n"));
        let runnable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
        fs::set_permissions(home.path("bots/first.sh"), runnable).unwrap();
        home.says(&format!("tictactoe --p1 human --p2 'exec:{engine}'"), "5\n", &[]);
        let resume_elsewhere = || {
            let mut command = assert_cmd::Command::from_std(home.command("--resume"));
            command.current_dir(home.path("saves")).write_stdin("9\n").assert()
        };

        fs::rename(home.path("bots"), home.path("moved")).unwrap();
        let err =
            String::from_utf8(resume_elsewhere().code(2).get_output().stderr.clone()).unwrap();
        assert!(err.contains(engine) && err.contains("stays saved"), "{err}");

        fs::rename(home.path("moved"), home.path("bots")).unwrap();
        resume_elsewhere().success();
        assert_eq!(home.board("saves/tictactoe-1.txt"), "OO./.X./..X");
        assert_eq!(home.games_logged(), 0);
    }
}

#[test]
fn a_game_is_counted_once_however_often_it_ends() {
    let home = Home::new();
    home.tictactoe("", &format!("{WIN}undo\n3\nundo\n"));
    home.says("--resume", "3\n", &["Ann wins"]);
    assert_eq!((home.games_logged(), home.has_save()), (1, false));
    home.tictactoe("", &format!("{WIN}undo\n3\nagain\n{WIN}"));
    assert_eq!(home.games_logged(), 3);
}

#[test]
fn a_restart_asks_nothing_and_leaves_the_game_among_the_saves() {
    let home = Home::new();
    home.tictactoe("", "1\n4\nrestart\n9\n");
    let boards = [1, 2].map(|number| home.board(&format!("saves/tictactoe-{number}.txt")));
    assert_eq!(boards, ["X../O../...", ".../.../..X"]);
}

#[test]
fn a_resumed_game_keeps_a_chosen_seed_on_restart() {
    for start in ["daily 2048", "2048 --seed 7"] {
        let home = Home::new();
        home.says(start, "left\nright\nup\n", &[]);
        home.says("--resume", "restart\nleft\nright\nup\n", &[]);
        let [first, second] = [1, 2].map(|number| {
            let save = home.read(&format!("saves/2048-{number}.txt"));
            let is_wanted = |line: &&str| line.starts_with("seed:") || line.starts_with("daily:");
            save.lines().filter(is_wanted).collect::<Vec<_>>().join("\n")
        });
        assert_eq!(first, second);
        assert_eq!(second.contains("daily:"), start.starts_with("daily"));
    }
}

#[test]
fn a_name_is_text_in_a_spreadsheet_and_reads_back_the_same() {
    for name in ["=1+1", "\"x", "\"x\"", "+1", "-x", "@x", "007", "'=x", "'t Hart", "a\"b"] {
        let home = Home::new();
        let names = shlex::try_quote(name).unwrap();
        home.says(&format!("tictactoe --p1 human --p2 human --names={names},{names}"), WIN, &[]);
        let log = home.read(LOG);
        let cell = log.lines().last().unwrap().split('\t').nth(3).unwrap();
        assert!(cell.starts_with(['\'', 'a']), "{cell}");
        let pairing = &home.json("stats")["pairings"][0];
        assert_eq!([&pairing["player"], &pairing["opponent"]], [name; 2]);
    }
}

#[test]
fn the_log_goes_on_after_an_editor_or_a_spreadsheet_has_saved_it() {
    fn quoted(log: &str) -> String {
        let line =
            |line: &str| format!("\"{}\"\r\n", line.replace('"', "\"\"").replace('\t', "\"\t\""));
        log.lines().map(line).collect()
    }
    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    }
    let ways: [fn(&str) -> Vec<u8>; 4] = [
        |log| utf16(log, u16::to_le_bytes),
        |log| utf16(log, u16::to_be_bytes),
        |log| quoted(log).into_bytes(),
        |log| utf16(&quoted(log), u16::to_le_bytes),
    ];
    for saved in ways {
        let home = Home::new();
        let play = || home.says("tictactoe --p1 human --p2 human --names 'Аня,\"B\"'", WIN, &[]);
        play();
        fs::write(home.path(LOG), saved(&home.read(LOG))).unwrap();
        assert_eq!(home.games_logged(), 1);
        play();
        let pairing = &home.json("stats")["pairings"][0];
        let mut names = ["player", "opponent"].map(|side| pairing[side].as_str().unwrap());
        names.sort_unstable();
        assert_eq!((names, &pairing["games"]), (["\"B\"", "Аня"], &json!(2)));
    }
}

#[test]
fn a_score_is_read_as_a_spreadsheet_writes_it_unless_that_is_ambiguous() {
    let home = Home::new();
    let stats = |value: &str| {
        let game = format!("\t2048\tstandard\tAnn \t Human\t\t\t{value}\tpoints\t\t9\t\tlost");
        home.write(LOG, &format!("boardgames scores 1\n{game}\n"));
        home.run("stats --json", "")
    };
    for value in ["1428", "1428.0", "1,428", "1.428", "1\u{a0}428", "1,428.00", "1 428,0"] {
        let solo = &stats(value).out.parse::<serde_json::Value>().unwrap()["solo"][0];
        let read = json!([solo["player"], solo["computer"], solo["best"]]);
        assert_eq!(read, json!(["Ann", false, 1428]), "{value}");
    }
    for value in ["5.000", "5,000", "14.28", "1428.5", ""] {
        assert!(stats(value).err.contains("line 2: not a game"), "{value}");
    }
}

#[test]
fn a_player_with_no_name_is_one_person_in_every_language() {
    let home = Home::new();
    for language in ["en", "ru"] {
        home.says(&format!("tictactoe --p1 human --p2 human --lang {language}"), WIN, &[]);
    }
    let pairing = &home.json("stats")["pairings"][0];
    assert_eq!(
        json!([pairing["player"], pairing["opponent"], pairing["games"]]),
        json!(["Player 1", "Player 2", 2])
    );
}

#[test]
fn an_arena_record_of_a_sprint_has_its_time() {
    let home = Home::new();
    let arena = "arena tetris medium --mode sprint --games 1 --seed 1 --records out";
    assert_eq!(home.run(arena, "").code, 0);
    let record = home.read("out/tetris-1-1.txt");
    let time = record.lines().find_map(|line| line.strip_prefix("time: ")).unwrap();
    assert!(time.parse::<f64>().unwrap() > 0.0, "{record}");
}

#[test]
fn a_hint_marks_the_save_before_it_is_shown() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    let home = Home::new();
    let mut command = home.command(&format!("tictactoe {TWO}"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"5\nhint\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("Hint: ")));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(home.read("saves/tictactoe-1.txt").contains("help: hints"));
}

/// Root can write any file, so a folder stands for another user's lock file that can only be read,
/// and a link to itself for one that cannot be opened.
#[cfg(unix)]
#[test]
fn a_lock_file_that_cannot_be_written_does_not_stop_saving() {
    let spoil: [fn(&std::path::Path); 2] = [
        |lock| fs::create_dir(lock).unwrap(),
        |lock| std::os::unix::fs::symlink(lock, lock).unwrap(),
    ];
    for spoil in spoil {
        let home = Home::new();
        fs::create_dir(home.path("saves")).unwrap();
        spoil(&home.path("saves/.tictactoe-1.lock"));
        home.says(&format!("tictactoe {TWO}"), "1\n4\n", &[]);
        home.says("--resume", "2\n5\n3\n", &["Ann wins"]);
        assert!(!home.has_save());
    }
}

#[test]
fn a_save_stops_growing_at_the_limit_of_a_record() {
    let home = Home::new();
    // The snake circles in a row that has no food.
    let start = "boardgames record 1\ngame: snake\nrule board: 8x6w:4,3:ll:0,0\nmoves:\n";
    home.write("saves/snake-1.txt", &format!("{start}tick*9999999\n"));
    let Run { code, err, .. } = home.run("--resume", "\n\n\n");
    assert!(code == 0 && err.contains("no more moves are stored"), "{err}");
    assert!(home.has_save());
}

#[test]
fn a_save_that_an_editor_left_without_its_last_line_ending_is_whole() {
    for typed in ["1\n4\n", "1\n4\n9\nundo\n"] {
        let home = Home::new();
        home.tictactoe("", typed);
        home.write("saves/tictactoe-1.txt", home.read("saves/tictactoe-1.txt").trim_end());
        home.says("--resume", "2\n5\n3\n", &["Ann wins"]);
    }
}

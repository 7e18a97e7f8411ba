//! Nothing that a person played in full screen is lost.

use std::fs;
use std::path::Path;

use rustix::process::Signal;
use tempfile::TempDir;

use super::pty::{PROGRAM, Pty, command};
use super::{TWO, playing};

/// The keys by which whoever starts wins at tic-tac-toe.
const WIN: &str = "14253";
const SAVE: &str = "saves/tictactoe-1.txt";

/// A file in the program's folder, or nothing if it is not there.
fn stored(pty: &Pty, path: &str) -> String {
    fs::read_to_string(pty.home.path().join(path)).unwrap_or_default()
}

fn games_logged(pty: &Pty) -> usize {
    stored(pty, "scores/games.tsv").matches("\ttictactoe\t").count()
}

/// Runs the program in `folder`, with the saves and scores of `earlier`.
fn run_after(earlier: &Pty, folder: &Path, arguments: &str) -> Pty {
    let home = format!("BOARDGAMES_HOME={}", earlier.home.path().display());
    let line = shlex::try_join([home.as_str(), PROGRAM]).unwrap();
    let mut start = command("env", &format!("{line} {arguments}"));
    start.cwd(folder);
    Pty::spawn(start)
}

fn playing_in(folder: &Path, arguments: &str) -> Pty {
    let mut start = command(PROGRAM, arguments);
    start.cwd(folder);
    let mut pty = Pty::spawn(start);
    pty.wait_for("q back");
    pty
}

#[track_caller]
fn win(pty: &mut Pty) {
    pty.send(WIN);
    pty.wait_for("Ann wins");
}

#[track_caller]
fn leave(pty: &mut Pty) -> u32 {
    pty.send("\x03");
    pty.exit_code()
}

#[test]
fn a_match_passes_over_other_files_and_keeps_its_records_when_resumed() {
    let folder = TempDir::new().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("game-2.txt"), "milk").unwrap();
    let mut pty = playing_in(folder.path(), &format!("tictactoe {TWO} --record game.txt"));
    win(&mut pty);
    pty.send("r9");
    pty.wait_for("Bob: 9");
    assert_eq!(leave(&mut pty), 0);

    let arguments = "tictactoe --resume --animation off --record game.txt";
    let mut resumed = run_after(&pty, folder.path(), arguments);
    resumed.wait_for("q back");
    resumed.send("4857");
    resumed.wait_for("Bob wins");
    assert_eq!(leave(&mut resumed), 0);
    assert!(
        read("game.txt").ends_with("1 4 2 5 3\n") && read("game-3.txt").ends_with("9 4 8 5 7\n")
    );
    assert_eq!(read("game-2.txt"), "milk");
}

#[test]
fn a_file_that_takes_the_records_place_is_kept_and_fails_the_run() {
    let folder = TempDir::new().unwrap();
    let mut pty = playing_in(folder.path(), &format!("tictactoe {TWO} --record game.txt"));
    fs::write(folder.path().join("game.txt"), "milk").unwrap();
    win(&mut pty);
    assert_eq!(leave(&mut pty), 1);
    assert!(String::from_utf8_lossy(&pty.output).contains("Cannot write the record game.txt"));
    assert_eq!(fs::read_to_string(folder.path().join("game.txt")).unwrap(), "milk");
}

#[test]
fn the_save_stays_until_the_result_is_stored() {
    let mut pty = playing("tictactoe");
    let records = pty.home.path().join("records");
    fs::write(&records, "a file in the folder's place").unwrap();
    win(&mut pty);
    leave(&mut pty);
    assert!(String::from_utf8_lossy(&pty.output).contains(records.to_str().unwrap()));
    assert!(stored(&pty, SAVE).contains("result: p1 wins"));

    fs::remove_file(&records).unwrap();
    run_after(&pty, pty.home.path(), "--resume").wait_for("Ann wins");
    assert!(stored(&pty, "records/tictactoe.txt").contains("result: p1 wins"));
    assert_eq!((games_logged(&pty), stored(&pty, SAVE).as_str()), (1, ""));
}

#[test]
fn an_engine_resumes_from_another_folder_or_the_save_is_kept() {
    let folder = TempDir::new().unwrap();
    let bot = "while read -r request first rest; do case $request in
        isready) echo readyok;; legal) move=$first;; go) echo bestmove $move;; esac; done";
    let write_bot = |text| fs::write(folder.path().join("bot.sh"), text).unwrap();
    write_bot(bot);
    let arguments = "tictactoe --p1 human --p2 'exec:sh bot.sh' --animation off";
    let mut pty = playing_in(folder.path(), arguments);
    pty.send("5");
    pty.wait_until("the answer", |pty| stored(pty, SAVE).contains("\n1 @"));
    leave(&mut pty);

    write_bot("exit 1");
    let mut refused = run_after(&pty, pty.home.path(), "--resume");
    assert_eq!(refused.exit_code(), 2);
    assert!(String::from_utf8_lossy(&refused.output).contains("stays saved"));

    write_bot(bot);
    let mut resumed = run_after(&pty, pty.home.path(), "--resume --animation off");
    resumed.wait_for("q back");
    resumed.send("9");
    resumed.wait_until("the answer", |_| stored(&pty, SAVE).contains("\n2 @"));
    assert_eq!(games_logged(&pty), 0);
}

#[test]
fn a_game_is_counted_once_however_often_it_ends() {
    let mut pty = playing("tictactoe");
    win(&mut pty);
    pty.send("u3");
    pty.wait_until("the second end", |pty| stored(pty, "records/tictactoe.txt").contains("undo"));
    leave(&mut pty);
    assert_eq!((games_logged(&pty), stored(&pty, SAVE).as_str()), (1, ""));
}

#[test]
fn a_resumed_daily_game_keeps_its_seed_on_restart() {
    let save = |pty: &Pty| stored(pty, "saves/2048-1.txt");
    let seed_and_day = |save: String| -> Vec<String> {
        let is_wanted = |line: &&str| line.starts_with("seed:") || line.starts_with("daily:");
        save.lines().filter(is_wanted).map(str::to_owned).collect()
    };
    let mut pty = Pty::run("daily 2048 --p1 human --animation off");
    pty.wait_for("q back");
    // An undo marks this game apart from the one that follows it.
    pty.send("adwsadu");
    pty.wait_until("an undo", |pty| save(pty).contains("undo"));
    leave(&mut pty);
    let before = seed_and_day(save(&pty));

    let mut resumed = run_after(&pty, pty.home.path(), "--resume --animation off");
    resumed.wait_for("q back");
    resumed.send("rradws");
    resumed.wait_until("a new save", |_| {
        let save = save(&pty);
        !save.is_empty() && !save.contains("undo")
    });
    assert_eq!((before.len(), seed_and_day(save(&pty))), (2, before));
}

#[test]
fn a_hint_marks_the_game_even_if_the_program_is_killed() {
    let mut pty = playing("tictactoe");
    pty.send("5hy");
    pty.wait_for("Hint: ");
    pty.signal(Signal::KILL);
    pty.exit_code();
    assert!(stored(&pty, SAVE).contains("help: hints"));
}

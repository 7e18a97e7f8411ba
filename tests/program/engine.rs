//! The engine protocol from both ends: `boardgames engine`, and `exec:` players that fail.
#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::run::{BINARY, assert_refused, json, run};
use boardgames_bench::Effort;
use boardgames_core::runtime::{AnyAgent, AnyView, GameKind, Rules};
use boardgames_core::{AgentError, Budget, GameId};
use boardgames_host::Machine;
use boardgames_host::home::Home;
use boardgames_session::Player;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(20);
const READY: &str = "echo readyok";

/// An engine in a shell script, with a child of its own. Both hold a named pipe open, so the pipe
/// ends only when all of the engine's processes have.
struct Script {
    folder: TempDir,
    pipe: Receiver<String>,
}

impl Script {
    /// The script runs `on_ready` for `isready` and `on_go` for `go`. It may write to the pipe, `>&3`.
    fn new(on_ready: &str, on_go: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let fifo = folder.path().join("pipe");
        assert!(Command::new("mkfifo").arg(&fifo).status().unwrap().success());
        let script = format!(
            "exec 3>'{}'
            sleep 60 &
            while read -r request rest; do
                case $request in
                    isready) {on_ready};;
                    go) {on_go};;
                    legal) set -- $rest;;
                esac
            done",
            fifo.display()
        );
        fs::write(folder.path().join("engine.sh"), script).unwrap();
        let (lines, pipe) = mpsc::channel();
        std::thread::spawn(move || {
            let reader = BufReader::new(fs::File::open(fifo).unwrap());
            reader.lines().try_for_each(|line| lines.send(line.unwrap()))
        });
        Self { folder, pipe }
    }

    fn player(&self) -> String {
        format!("exec:sh '{}'", self.folder.path().join("engine.sh").display())
    }

    fn assert_all_gone(&self) {
        assert_eq!(self.pipe.recv_timeout(PATIENCE), Err(RecvTimeoutError::Disconnected));
    }

    fn assert_forfeits(&self, options: &str, reason: &str) {
        let report =
            json(&format!("arena tictactoe \"{}\" random --games 1 {options}", self.player()));
        let [engine, other] = [0, 1].map(|place| &report["players"][place]);
        assert_eq!([&engine["forfeits"], &engine["losses"], &other["wins"]], [1, 1, 1]);
        let given = engine["first_forfeits"][0]["reason"].as_str().unwrap();
        assert!(given.contains(reason), "{given}");
        self.assert_all_gone();
    }
}

#[test]
fn a_crash_forfeits_with_its_last_words() {
    let script = Script::new(READY, "echo first >&2; echo out of memory >&2; exit 3");
    script.assert_forfeits("", "crashed (exit status: 3): out of memory");
    Script::new(READY, "kill -s KILL $$").assert_forfeits("", "crashed (signal: 9");
    Script::new("exit", ":").assert_forfeits("", "quit before the game was over");
}

#[test]
fn a_hang_forfeits() {
    Script::new("sleep 60", ":").assert_forfeits("--timeout-ms 500", "no readyok within 500 ms");
    let script = Script::new(READY, "trap '' TERM; echo 5; sleep 60");
    script.assert_forfeits("--move-ms 5", "no bestmove within 1005 ms; its last line was \"5\"");
}

#[test]
fn a_flood_forfeits() {
    Script::new(READY, "yes info").assert_forfeits("--timeout-ms 60000", "flooded: over 100000");
    Script::new(READY, "cat /dev/zero").assert_forfeits("", "flooded: a line is longer");
}

#[test]
fn a_bad_move_forfeits() {
    Script::new(READY, "echo bestmove 5").assert_forfeits("", "its move 5 is illegal");
    Script::new(READY, "echo bestmove e4").assert_forfeits("", "\"e4\" is not a cell");
    Script::new(READY, r"printf 'bestmove \377\n'").assert_forfeits("", "unreadable");
    Script::new(READY, r"printf 'error no \033[2Jbook\n'").assert_forfeits("", "up: no ?[2Jbook");
}

#[test]
fn a_forfeit_costs_one_game_only() {
    let report = json("arena connect4 exec:false random --games 4 --learn");
    assert_eq!([&report["games"], &report["players"][0]["forfeits"]], [4, 4]);
}

#[test]
fn chatter_and_an_ignored_quit_do_no_harm() {
    let script = Script::new(READY, r"echo info; seq 30000 >&2; printf 'BESTMOVE %s\r\n' $1");
    let report = json(&format!("arena tictactoe \"{}\" random --games 1", script.player()));
    assert_eq!(report["players"][0]["forfeits"], 0);
    script.assert_all_gone();
}

/// Whether a child inherits `signal` as ignored, as it does a hang-up under `nohup`.
fn is_ignored(signal: Signal) -> bool {
    let script = format!("kill -{} $$", signal.as_raw());
    Command::new("sh").args(["-c", &script]).status().unwrap().success()
}

#[test]
fn no_engine_outlives_a_killed_arena() {
    let signals = [Signal::INT, Signal::TERM, Signal::HUP, Signal::KILL];
    for signal in signals.into_iter().filter(|&signal| !is_ignored(signal)) {
        let script = Script::new(READY, "echo thinking >&3; sleep 60");
        let line = format!("arena ttt \"{}\" random --games 1 --move-ms 60000", script.player());
        let mut command = crate::run::command(&line);
        let mut arena = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        script.pipe.recv_timeout(PATIENCE).unwrap();
        kill_process(Pid::from_child(&arena), signal).unwrap();
        script.assert_all_gone();
        assert!(!arena.wait().unwrap().success());
    }
}

fn tictactoe_player(player: &Player, home: &TempDir) -> Box<dyn AnyAgent> {
    let machine = Machine::at(Home::at(home.path()));
    machine.agent(GameId::TicTacToe.into(), &Rules::new(), player, 0).unwrap()
}

fn tictactoe_after(moves: &str) -> AnyView {
    let mut game = GameKind::from(GameId::TicTacToe).start(&Rules::new(), 0).unwrap();
    moves.split_whitespace().for_each(|cell| game.play(cell).unwrap());
    game.view(game.status().to_move().unwrap())
}

#[test]
fn cancelling_ends_the_engine() {
    let script = Script::new(READY, "echo thinking >&3; sleep 60");
    let mut engine = tictactoe_player(&script.player().as_str().into(), &script.folder);
    let mut budget = Effort::Usual.budget(|| script.pipe.try_recv().is_ok());
    assert_eq!(engine.choose(&tictactoe_after(""), &mut budget), Err(AgentError::Stopped));
    script.assert_all_gone();
}

#[test]
fn an_engine_goes_on_after_a_cancel_and_an_undo() {
    let player = Player::Exec(format!("'{BINARY}' engine tictactoe"));
    let home = TempDir::new().unwrap();
    let mut engine = tictactoe_player(&player, &home);
    let mut reply =
        |moves: &str, mut budget: Budget<'_>| engine.choose(&tictactoe_after(moves), &mut budget);
    assert_eq!(reply("1", Effort::Usual.budget(|| true)), Err(AgentError::Stopped));
    assert_eq!(reply("1 5 2", Budget::default()).unwrap(), "3");
    assert_eq!(reply("1", Budget::default()).unwrap(), "5");
}

#[test]
fn our_engine_plays_every_game_as_its_player_does() {
    let games = GameId::ALL.iter().map(|id| (id.name(), "random", ""));
    for (game, player, options) in games.chain([("morris", "mcts", "--nodes 300 --flying")]) {
        let play = |first: &str| {
            let run = format!("arena {game} {first} random --games 2 --max-moves 120 {options}");
            let mut standing = json(&run)["players"][0].take();
            let fields = standing.as_object_mut().unwrap();
            fields.retain(|name, _| name != "name" && !name.ends_with("_ms"));
            standing
        };
        let outside = format!("\"exec:'{BINARY}' engine {game} --player {player}\"");
        assert_eq!(play(&outside), play(player), "{game}");
    }
}

#[test]
fn an_engine_is_not_shown_the_other_fleet() {
    let folder = tempfile::tempdir().unwrap();
    let (heard, records) = (folder.path().join("heard"), folder.path().display());
    let script = folder.path().join("spy.sh");
    let spy = format!("tee '{}' | '{BINARY}' engine battleships --player hunt", heard.display());
    fs::write(&script, spy).unwrap();
    let player = format!("\"exec:sh '{}'\"", script.display());
    json(&format!("arena battleships {player} hunt --games 1 --records '{records}'"));

    let record = fs::read_to_string(folder.path().join("battleships-1v2-1.txt")).unwrap();
    let moves: Vec<_> = record.split_once("moves:").unwrap().1.split_whitespace().collect();
    let (own, hidden) = (&moves[..5], &moves[5..10]);
    let heard = fs::read_to_string(heard).unwrap();
    let views: String = heard.lines().filter(|line| line.starts_with("position")).collect();
    assert!(own.iter().all(|ship| views.contains(ship)));
    assert!(hidden.iter().all(|ship| own.contains(ship) || !views.contains(ship)), "{hidden:?}");
    let end = heard.lines().find(|line| line.starts_with("gameover")).unwrap();
    assert!(hidden.iter().all(|ship| end.contains(ship)));
}

#[test]
fn the_python_bot_plays() {
    if !crate::run::has_python() {
        return eprintln!("skipped: there is no python3");
    }
    let bot = concat!("\"exec:python3 '", env!("CARGO_MANIFEST_DIR"), "/examples/bot.py'\"");
    let play =
        |game: &str| json(&format!("arena {game} {bot} random --learn"))["players"][0].take();
    let count = |standing: &Value, name: &str| standing[name].as_u64().unwrap();
    let standing = play("tictactoe");
    assert_eq!(count(&standing, "forfeits"), 0);
    assert!(count(&standing, "wins") > 5 * count(&standing, "losses"), "{standing}");
    assert_eq!(count(&play("battleships --games 2"), "forfeits"), 0);
}

#[test]
fn a_person_can_type_to_the_engine() {
    let typed =
        "\u{feff}ISREADY\r\n\nposition startpos moves 41,4141\ngo nodes 500\nquit\nisready\n";
    let answers = run("engine Connect-Four --player hard", typed);
    assert_eq!(answers, (0, "readyok\nbestmove 4\n".to_owned(), String::new()));
}

#[test]
fn a_bad_request_is_answered_and_the_engine_reads_on() {
    for (request, cause) in [
        ("uci", "is not a request"),
        ("boardgames 2", "speaks version 1"),
        ("newgame morris", "plays tictactoe"),
        (r#"newgame tictactoe 1 {"flying":true}"#, "no option"),
        (r#"position {"board":"XXX/XXX/..."}"#, "no view"),
        ("position startpos moves 1 1", "move 2, 1, is illegal"),
        ("position startpos moves 1 4 2 5 3\ngo", "the game is over"),
    ] {
        let typed = format!("{request}\ngo\nposition startpos moves 1\ngo\n");
        let (code, stdout, _) = run("engine tictactoe", &typed);
        let lines: Vec<_> = stdout.lines().collect();
        assert!(lines[0].starts_with("error ") && lines[0].contains(cause), "{stdout}");
        assert_eq!(lines[1..], ["error there is no position: send one first", "bestmove 5"]);
        assert_eq!(code, 2);
    }
}

#[test]
fn a_command_that_cannot_run_is_refused_at_once() {
    assert_refused("arena tictactoe exec:no-such-engine random", "no program \"no-such-engine\"");
    assert_refused("arena tictactoe exec: random", "needs a command");
    assert_refused("engine tictactoe --player nobody", "no computer player");
}

//! Time played, pauses, and the steps of real-time games.

use boardgames_core::GameId;
use boardgames_session::{Command, Leaving, Surroundings};
use serde_json::json;

use crate::table::{FIRST, Table, against, people, plain, play};

fn millis(table: &Table) -> u128 {
    table.played().details.played.as_millis()
}

fn by_line(game: GameId) -> Table {
    Table::within(against(game, "human"), Surroundings { steps_by_line: true, ..plain() })
}

#[test]
fn time_counts_only_while_the_game_is_neither_paused_nor_over() {
    let mut table = Table::new(against(GameId::TicTacToe, "human"));
    for (wait, command, total) in [
        (500, play("1"), 0),
        (500, Command::Pause(false), 0),
        (100, Command::Pause(false), 0),
        (200, play("4"), 300),
        (40, Command::Pause(true), 340),
        (9000, Command::Pause(true), 340),
        (9000, Command::Pause(false), 340),
        (60, play("2 5 3"), 400),
        (9000, Command::Pause(true), 400),
        (9000, Command::Restart(Leaving::Kept), 0),
        (70, play("1"), 70),
    ] {
        table.wait(wait);
        table.send(command.clone());
        assert_eq!(millis(&table), total, "after {command:?}");
    }
}

#[test]
fn a_pause_asks_for_the_game_to_be_stored() {
    let mut table = Table::new(against(GameId::TicTacToe, "human"));
    assert_eq!(table.send(Command::Pause(true)).told(), "Marked");
}

#[test]
fn a_real_time_game_counts_its_steps_and_not_the_clock() {
    let mut table = Table::new(people(GameId::Snake, json!({"wrap": true})));
    table.send(Command::Pause(false));
    for command in [Command::Tick, play("up"), Command::Tick, Command::Pause(true)] {
        table.wait(9000);
        table.send(command);
    }
    assert_eq!((table.moves(), millis(&table)), ("tick up tick".into(), 250));
}

#[test]
fn without_a_clock_each_line_is_a_step() {
    let mut table = by_line(GameId::Snake);
    for line in ["", "up", "tick", "nonsense"] {
        table.enter(line);
    }
    assert_eq!(table.moves(), "tick up tick tick");
    let mut timed = Table::new(against(GameId::Snake, "human"));
    timed.enter("");
    timed.enter("up");
    assert_eq!(timed.moves(), "up");
}

#[test]
fn a_line_of_tetris_lets_the_piece_fall_a_row_unless_it_was_dropped() {
    let mut table = by_line(GameId::Tetris);
    table.enter("drop");
    table.enter("left");
    assert_eq!(table.moves(), format!("drop left{}", " tick".repeat(60)));
}

#[test]
fn the_computers_keys_take_time() {
    let mut table = Table::new(against(GameId::Tetris, "human"));
    table.send(Command::Autoplay);
    table.handle(FIRST, play("left"));
    assert_eq!(table.moves(), "left tick tick tick");
}

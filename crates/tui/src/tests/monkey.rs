//! Random keys, clicks, resizes and waits must never panic.
//!
//! `MONKEY_EVENTS` sets how many each screen gets.

use boardgames_core::{Chance, GameId};
use boardgames_host::Start;
use boardgames_host::settings::{KeySet, Language, Settings, Theme};
use boardgames_session::explore::Explorer;
use boardgames_session::practice::{Course, Topic};
use boardgames_session::{Labels, Player, Setup};
use crossterm::event::{
    Event, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::{Rig, between_people, usual};

/// No `q`: leaving is tested elsewhere, and here would starve the screen under test.
const KEYS: &str = "left right up down left right up down enter enter enter space space esc tab backspace \
    home end pageup pagedown f1 0 1 2 3 4 5 6 7 8 9 a c d e f h i j k l m o p r s t u v w x y z : ? + - b g n , . delete Ж 字";
const SIZES: [(u16, u16); 9] =
    [(80, 24), (80, 24), (81, 25), (80, 24), (160, 50), (80, 70), (250, 24), (20, 5), (0, 0)];
/// Each run starts afresh after this many events, in case it has wandered off.
const RUN: usize = 500;

fn thrash(start: impl Fn() -> Start, seed: u64) {
    thrash_rig(|flags| Rig::new(start(), flags), seed);
}

pub(super) fn thrash_rig(open: impl Fn(&dyn Fn(&mut Settings)) -> Rig, seed: u64) {
    let events = std::env::var("MONKEY_EVENTS").map_or(2 * RUN, |count| count.parse().unwrap());
    let (mut chance, keys) = (Chance::new(seed), KEYS.split_whitespace().collect::<Vec<_>>());
    for run in 0..events.div_ceil(RUN) {
        let mut rig = open(&|settings| {
            settings.theme = [Theme::Dark, Theme::None][run % 2];
            settings.key_set = KeySet::ALL[(run + seed as usize) % 2];
            settings.language = [Language::English, Language::Russian, Language::English][run % 3];
        });
        let has_games = rig.folder.path().join("history").exists();
        for _ in 0..RUN {
            match chance.below(100) {
                0 => rig.send(Event::Resize(
                    SIZES[chance.below(SIZES.len())].0,
                    SIZES[chance.below(SIZES.len())].1,
                )),
                1..=3 if rig.size.0 < 80 || rig.size.1 < 24 => rig.send(Event::Resize(80, 24)),
                1..=25 => rig.send(Event::Mouse(mouse(&mut chance, rig.size))),
                26..=27 => rig.key(keys[chance.below(8)], KeyEventKind::Release),
                _ => rig.press(keys[chance.below(keys.len())]),
            }
            // An export would write in the working directory, so its question is cancelled.
            if has_games && asks_for_a_file(&mut rig) {
                rig.press("esc");
            }
            rig.wait([0, 10, 60, 400][chance.below(4)]);
            if chance.below(4) == 0 {
                assert_eq!(
                    rig.screen().lines().count(),
                    usize::from(rig.size.1 * rig.size.0.min(1))
                );
            }
        }
    }
}

fn asks_for_a_file(rig: &mut Rig) -> bool {
    let screen = rig.screen();
    ["Export to>", "Записать в>"].iter().any(|prompt| screen.contains(prompt))
}

fn mouse(chance: &mut Chance, (w, h): (u16, u16)) -> MouseEvent {
    use MouseButton::{Left, Right};
    use MouseEventKind::*;
    let kind =
        [Down(Left), Down(Left), Up(Left), Down(Right), Moved, Drag(Left), ScrollUp, ScrollDown]
            [chance.below(8)];
    let [column, row] = [w, h].map(|side| chance.below(usize::from(side) + 2) as u16);
    MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }
}

#[test]
fn the_games_survive() {
    let odd_sizes = [
        (GameId::Battleships, r#"{"size": "8x16", "salvo": true}"#),
        (GameId::Battleships, r#"{"size": "16x2", "fleet": "6,1", "practice": "edges"}"#),
        (GameId::Snake, r#"{"size": "60x40", "wrap": true}"#),
        (GameId::Greed, r#"{"size": "2x1"}"#),
        (GameId::Greed, r#"{"size": "100x30"}"#),
        (GameId::Pipes, r#"{"size": "30x30", "wrap": true}"#),
        (GameId::Pipes, r#"{"mode": "flow"}"#),
        (GameId::Connect4, r#"{"size": "9x8"}"#),
        (GameId::Connect4, r#"{"size": "4x4"}"#),
        (GameId::Tetris, r#"{"mode": "dig", "half-turn": true}"#),
    ];
    for (seed, (game, rules)) in
        (0..).zip(GameId::ALL.iter().map(|&game| (game, "{}")).chain(odd_sizes))
    {
        let second = if seed % 2 == 0 { Player::Human } else { Player::Builtin("random".into()) };
        let setup = Setup { players: [Player::Human, second], ..between_people(game, rules) };
        thrash(|| Start::Play(setup.clone(), None), seed);
    }
}

#[test]
fn the_analysis_board_survives() {
    for (seed, game) in (0..).zip(Explorer::games()) {
        let explorer = Explorer::at_start(game, Labels::default()).unwrap();
        thrash(|| Start::Explore(Box::new(explorer.clone())), seed);
    }
}

#[test]
fn the_history_the_saves_and_the_scores_survive() {
    for (seed, page) in (0..).zip(["history", "saves", "scores"]) {
        let open = |flags: &dyn Fn(&mut Settings)| {
            let mut rig = Rig::with_games(flags);
            rig.send(Event::Paste(page.into()));
            rig.press("enter");
            rig
        };
        thrash_rig(open, seed);
    }
}

#[test]
fn the_menus_survive() {
    thrash(|| Start::Launcher, 1);
    thrash(|| Start::Puzzles, 2);
    thrash(|| Start::SetUp(usual(GameId::TicTacToe), None), 3);
    thrash(|| Start::SetUp(usual(GameId::Connect4), None), 4);
}

#[test]
fn the_puzzles_and_the_lessons_survive() {
    let daily = Topic::Daily(boardgames_host::clock::today());
    for (seed, (game, topic)) in (0..).zip([
        (GameId::Connect4, Topic::Lesson(boardgames_core::puzzles::Theme::DoubleThreat)),
        (GameId::Morris, Topic::Rated),
        (GameId::Battleships, daily),
    ]) {
        thrash(|| Start::Practise(Course::Of(game.into(), topic)), seed);
    }
}

#[test]
fn the_reviews_survive() {
    for (seed, &game) in (0..).zip(GameId::ALL) {
        thrash(|| super::review::random_game(game, 30), seed);
    }
}

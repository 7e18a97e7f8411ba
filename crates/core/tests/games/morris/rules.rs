//! Morris's rules against a plain model that knows only the sixteen lines.

use std::collections::{BTreeMap, BTreeSet};

use boardgames_core::games::morris::{Action, Board, Config, DrawRule, Illegal, Morris, Point};
use boardgames_core::search::Position;
use boardgames_core::{Chance, Game, Outcome, Seat, Status};
use proptest::prelude::*;

const LINES: [[&str; 3]; 16] = [
    ["a7", "d7", "g7"],
    ["b6", "d6", "f6"],
    ["c5", "d5", "e5"],
    ["a4", "b4", "c4"],
    ["e4", "f4", "g4"],
    ["c3", "d3", "e3"],
    ["b2", "d2", "f2"],
    ["a1", "d1", "g1"],
    ["a7", "a4", "a1"],
    ["b6", "b4", "b2"],
    ["c5", "c4", "c3"],
    ["d7", "d6", "d5"],
    ["d3", "d2", "d1"],
    ["e5", "e4", "e3"],
    ["f6", "f4", "f2"],
    ["g7", "g4", "g1"],
];

type Stones = BTreeSet<&'static str>;

#[derive(Clone)]
struct Model {
    stones: [Stones; 2],
    hands: [usize; 2],
    turn: usize,
    config: Config,
    seen: BTreeMap<([Stones; 2], usize), u32>,
    slides: u32,
}

fn points() -> Stones {
    LINES.into_iter().flatten().collect()
}

fn in_mill(stones: &Stones, point: &str) -> bool {
    LINES
        .iter()
        .any(|line| line.contains(&point) && line.iter().all(|point| stones.contains(point)))
}

fn adjacent(a: &str, b: &str) -> bool {
    LINES.iter().flat_map(|line| line.windows(2)).any(|pair| pair == [a, b] || pair == [b, a])
}

impl Model {
    fn new(config: &Config) -> Self {
        let board = config.board;
        let stones = Seat::BOTH.map(|seat| {
            points()
                .into_iter()
                .filter(|name| board.stone(name.parse().unwrap()) == Some(seat))
                .collect::<Stones>()
        });
        let (hands, turn) =
            (Seat::BOTH.map(|seat| board.in_hand(seat) as usize), board.to_move().index());
        Self {
            seen: [((stones.clone(), turn), 1)].into(),
            stones,
            hands,
            turn,
            config: config.clone(),
            slides: 0,
        }
    }

    /// Each move's notation, with the stones of both sides after it.
    fn moves(&self) -> BTreeMap<String, (Stones, Stones)> {
        let (own, other) = (&self.stones[self.turn], &self.stones[1 - self.turn]);
        let sources = if self.hands[self.turn] > 0 {
            vec![None]
        } else {
            own.iter().copied().map(Some).collect()
        };
        let mut moves = BTreeMap::new();
        for (from, to) in
            sources.into_iter().flat_map(|from| points().into_iter().map(move |to| (from, to)))
        {
            let reaches =
                from.is_none_or(|from| adjacent(from, to) || self.config.flying && own.len() == 3);
            if !reaches || own.contains(to) || other.contains(to) {
                continue;
            }
            let after: Stones =
                own.iter().copied().filter(|&stone| Some(stone) != from).chain([to]).collect();
            let path = from.map_or(to.to_owned(), |from| format!("{from}-{to}"));
            if !in_mill(&after, to) || other.is_empty() {
                moves.insert(path, (after, other.clone()));
                continue;
            }
            let any =
                self.config.take_from_mills || other.iter().all(|stone| in_mill(other, stone));
            for &taken in other.iter().filter(|stone| any || !in_mill(other, stone)) {
                moves.insert(format!("{path}x{taken}"), (after.clone(), other - &[taken].into()));
            }
        }
        moves
    }

    fn play(&mut self, step: &str) {
        (self.stones[self.turn], self.stones[1 - self.turn]) = self.moves()[step].clone();
        self.hands[self.turn] = self.hands[self.turn].saturating_sub(1);
        self.turn = 1 - self.turn;
        self.slides += 1;
        if step.contains('x') || !step.contains('-') {
            (self.slides, self.seen) = (0, BTreeMap::new());
        }
        *self.seen.entry((self.stones.clone(), self.turn)).or_default() += 1;
    }

    fn status(&self) -> Status {
        let beaten = |side: usize| self.stones[side].len() + self.hands[side] < 3;
        let stuck = self.moves().is_empty().then_some(self.turn);
        match (0..2).find(|&side| beaten(side)).or(stuck) {
            Some(loser) => Status::Over(Outcome::win_for(Seat::BOTH[1 - loser])),
            None if self.slides >= 100 || self.seen.values().any(|&times| times >= 3) => {
                Status::Over(Outcome::Draw)
            }
            None => Status::ToMove(Seat::BOTH[self.turn]),
        }
    }
}

fn config(board: Board, flying: bool, take_from_mills: bool) -> Config {
    let mut config = Config::default();
    (config.board, config.flying, config.take_from_mills) = (board, flying, take_from_mills);
    config
}

/// The game in which those stones stand and `rest` gives the side to move and the hands.
fn game(white: &str, black: &str, rest: &str, flying: bool, take_from_mills: bool) -> Morris {
    let symbol = |point: Point| match point.to_string() {
        name if white.contains(&name) => 'W',
        name if black.contains(&name) => 'B',
        _ => '.',
    };
    let board = format!("{} {rest}", Point::all().map(symbol).collect::<String>());
    Morris::new(&config(board.parse().unwrap(), flying, take_from_mills), 0).unwrap()
}

fn play(game: &mut Morris, moves: &str) -> Result<(), Illegal> {
    moves.split(' ').try_for_each(|step| game.apply(step.parse().unwrap()))
}

fn names(moves: impl IntoIterator<Item = Action>) -> Vec<String> {
    let mut names: Vec<_> = moves.into_iter().map(|step| step.to_string()).collect();
    names.sort();
    names
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]
    #[test]
    fn random_games_follow_the_model(seed: u64, flying: bool, take_from_mills: bool, set_up: bool) {
        let mut chance = Chance::new(seed);
        let mut symbols = ["W".repeat(3 + chance.below(5)), "B".repeat(3 + chance.below(5)), ".".repeat(24)].concat().into_bytes();
        chance.shuffle(&mut symbols[..24]);
        let board = format!("{} b {} {}", String::from_utf8_lossy(&symbols[..24]), chance.below(3), chance.below(3));
        let config = config(if set_up { board.parse().unwrap() } else { Board::default() }, flying, take_from_mills);
        let (mut game, mut model) = (Morris::new(&config, 0).unwrap(), Model::new(&config));
        let all: Vec<_> = Point::all().collect();
        while let Status::ToMove(seat) = model.status() {
            prop_assert_eq!(game.status(), model.status());
            let (view, legal) = (game.view(seat), model.moves().into_keys().collect::<Vec<_>>());
            prop_assert_eq!(&names(Morris::legal(&view)), &legal);
            let removals: Vec<_> = legal.iter().filter(|step| step.contains('x')).cloned().collect();
            prop_assert_eq!(names(view.state().captures()), removals);
            for _ in 0..20 {
                let mut maybe = || all.get(chance.below(48)).copied();
                let step = Action { from: maybe(), take: maybe(), to: all[chance.below(24)] };
                prop_assert_eq!(view.check(step).is_ok(), legal.contains(&step.to_string()));
            }
            let step = view.state().random_move(&mut chance);
            game.apply(step).unwrap();
            model.play(&step.to_string());
        }
        prop_assert_eq!(game.status(), model.status());
    }
}

#[test]
fn a_mill_protects_its_stones_only_while_one_stands_outside() {
    let mut all_in_mills = game("a7 d7 g4", "a1 d1 g1", "w 0 0", false, false);
    assert_eq!(play(&mut all_in_mills, "g4-g7xd1"), Ok(()));
    for (take_from_mills, answer) in [(false, Err(Illegal::Protected)), (true, Ok(()))] {
        let mut one_outside = game("a7 d7 g4", "a1 d1 g1 c3", "w 0 0", false, take_from_mills);
        assert_eq!(play(&mut one_outside, "g4-g7xd1"), answer);
    }
}

#[test]
fn a_mill_with_the_last_stone_removes_before_sliding_begins() {
    let mut game = game("a7 d6 f4 c3", "a1 d1 b4", "b 0 1", false, false);
    assert_eq!(play(&mut game, "g1"), Err(Illegal::RemovalMissing));
    assert_eq!(play(&mut game, "g1xc3 a4"), Err(Illegal::HandEmpty));
    assert_eq!(play(&mut game, "a7-a4"), Ok(()));
}

#[test]
fn a_side_that_is_blocked_as_placing_ends_loses_under_every_variant() {
    for (flying, take_from_mills) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut game = game("a7 g7 a1 g1", "d7 a4 g4", "b 0 1", flying, take_from_mills);
        play(&mut game, "d1").unwrap();
        assert_eq!(game.status(), Status::Over(Outcome::Second));
    }
}

#[test]
fn three_blocked_stones_lose_unless_they_fly() {
    let blocked = |flying| game("a7 g7 a1", "d7 a4 g4 d1", "w 0 0", flying, false).status();
    assert_eq!(blocked(false), Status::Over(Outcome::Second));
    assert_eq!(blocked(true), Status::ToMove(Seat::First));
}

#[test]
fn shuffling_back_and_forth_is_a_draw_with_its_reason() {
    let mut game = game("a7 c5 e3", "g1 b2 f6", "w 0 0", false, false);
    play(&mut game, "a7-d7 g1-d1 d7-a7 d1-g1 a7-d7 g1-d1 d7-a7").unwrap();
    assert_eq!(game.view(Seat::First).drawn_by(), None);
    play(&mut game, "d1-g1").unwrap();
    assert_eq!(game.status(), Status::Over(Outcome::Draw));
    assert_eq!(game.view(Seat::First).drawn_by(), Some(DrawRule::Repetition));
}

#[test]
fn a_hundred_slides_without_a_removal_are_a_draw() {
    let (mut game, mut chance) =
        (game("a7 c5 e3", "g1 b2 f6", "w 0 0", true, false), Chance::new(1));
    for _ in 0..100 {
        let mut moves = Morris::legal(&game.view(Seat::First));
        moves.retain(|step| step.take.is_none());
        game.apply(moves[chance.below(moves.len())]).unwrap();
    }
    assert_eq!(game.view(Seat::First).drawn_by(), Some(DrawRule::NoRemoval));
}

//! The puzzle of Pipes: its rules, its notation, its solver, its generator and its hints.

use std::collections::BTreeSet;

use boardgames_core::games::Direction;
use boardgames_core::games::pipes::net::{self, Board, Reason, Unsolved};
use boardgames_core::games::pipes::{
    Action, Cell, Config, Difficulty, Illegal, Pipes, Tile, Turn, View,
};
use boardgames_core::{Budget, Chance, Game, Listed, Outcome, Seat, Size, Value};
use serde_json::json;

fn start(rules: serde_json::Value, seed: u64) -> Result<Pipes, String> {
    let config: Config = serde_json::from_value(rules).map_err(|cause| cause.to_string())?;
    Pipes::new(&config, seed).map_err(|cause| cause.to_string())
}

fn view(game: &Pipes) -> net::View {
    let View::Net(view) = game.view(Seat::First) else { panic!("not a puzzle") };
    view
}

fn generate(size: &str, wraps: bool, difficulty: Difficulty, seed: u64) -> Board {
    Board::generate(size.parse().unwrap(), wraps, difficulty, seed).unwrap()
}

/// Counts solutions by trying every position of every tile, in reading order. It shares nothing
/// with the solver, and prunes only where a pipe meets a wall or a tile that is already placed.
fn count_solutions(board: &Board, placed: &mut Vec<Tile>) -> usize {
    let width = board.size().width();
    let number = |(row, column): (usize, usize)| row * width + column;
    let cell = |number: usize| (number / width, number % width);
    let Some(&tile) = board.grid().get(cell(placed.len())) else {
        let mut reached = vec![0];
        for next in 0..placed.len() {
            let Some(&at) = reached.get(next) else { return 0 };
            for side in placed[at].sides() {
                let to = number(board.neighbour(cell(at), side).unwrap());
                reached.extend((!reached.contains(&to)).then_some(to));
            }
        }
        let ends: usize = placed.iter().map(|tile| tile.sides().count()).sum();
        return usize::from(ends == 2 * (placed.len() - 1));
    };
    let mut positions: Vec<_> =
        Turn::ALL.map(|turn| tile.turned(turn)).into_iter().chain([tile]).collect();
    positions.sort_by_key(|tile| tile.bits());
    positions.dedup();
    let here = cell(placed.len());
    let mut count = 0;
    for position in positions {
        placed.push(position);
        let fits = |side: Direction| match board.neighbour(here, side) {
            None => !position.reaches(side),
            Some(next) => placed
                .get(number(next))
                .is_none_or(|other| other.reaches(side.opposite()) == position.reaches(side)),
        };
        if Direction::ALL.into_iter().all(fits) {
            count += count_solutions(board, placed);
        }
        placed.pop();
    }
    count
}

#[test]
fn small_puzzles_have_one_solution_by_brute_force() {
    let walled = ["2x1", "1x5", "2x2", "2x6", "3x3", "5x4", "6x6"].map(|size| (size, false));
    for (size, wraps) in walled.into_iter().chain(["3x3", "4x3", "5x5"].map(|size| (size, true))) {
        for (difficulty, seed) in Difficulty::ALL.iter().copied().cycle().zip(0..45) {
            let board = generate(size, wraps, difficulty, seed);
            assert_eq!(count_solutions(&board, &mut Vec::new()), 1, "{board}");
            assert!(!board.is_solved() && board.grade().unwrap() <= difficulty, "{board}");
        }
    }
}

/// The tiles of a random spanning tree, scrambled, and sometimes with two of them swapped.
fn unchecked_puzzle(size: Size, wraps: bool, chance: &mut Chance) -> Board {
    let id = |tiles: &[u8]| {
        let digits: String = tiles.iter().map(|bits| format!("{bits:x}")).collect();
        format!("{size}{}:{digits}", if wraps { "w" } else { "" }).parse::<Board>().unwrap()
    };
    let mut tiles = vec![0; size.area()];
    let (blank, mut groups) = (id(&tiles), Vec::from_iter(0..size.area()));
    while groups.iter().any(|&group| group != groups[0]) {
        let (from, side) = (chance.below(tiles.len()), Direction::ALL[chance.below(4)]);
        let next = blank.neighbour((from / size.width(), from % size.width()), side);
        let to = next.map_or(from, |(row, column)| row * size.width() + column);
        let (kept, merged) = (groups[from], groups[to]);
        if kept != merged {
            groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
            tiles[from] |= Tile::end(side).bits();
            tiles[to] |= Tile::end(side.opposite()).bits();
        }
    }
    if chance.below(2) == 0 {
        tiles.swap(chance.below(size.area()), chance.below(size.area()));
    }
    id(&tiles)
}

#[test]
fn the_solver_agrees_with_brute_force() {
    let (mut chance, mut seen) = (Chance::new(1), [0; 3]);
    for _ in 0..1500 {
        let size = Size::new(1 + chance.below(5), 1 + chance.below(5)).unwrap();
        let board = unchecked_puzzle(size, chance.below(2) == 0, &mut chance);
        let count = count_solutions(&board, &mut Vec::new());
        seen[count.min(2)] += 1;
        let solved = board.solve(&mut Budget::default()).map(|solved| solved.is_solved());
        assert_eq!(
            solved,
            if count == 0 { Err(Unsolved::NoSolution) } else { Ok(true) },
            "{board}"
        );
        assert!(board.grade().is_none() || count == 1, "{board} has {count} solutions");
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn puzzles_need_the_reasoning_asked_for() {
    for (size, wraps) in [("7x7", false), ("11x9", false), ("11x9", true), ("25x25", true)] {
        for (difficulty, seed) in Difficulty::ALL.iter().copied().cycle().zip(0..15) {
            assert_eq!(generate(size, wraps, difficulty, seed).grade(), Some(difficulty), "{size}");
        }
    }
}

#[test]
fn the_largest_puzzle_is_made_and_solved() {
    let board = generate("200x200", false, Difficulty::Medium, 1);
    assert!(board.solve(&mut Budget::default()).unwrap().is_solved());
    assert_eq!(board.solve(&mut Budget::nodes(100)), Err(Unsolved::Stopped));
}

/// Every stored game depends on these.
#[test]
fn seeds_are_pinned() {
    let made =
        [(false, "easy"), (false, "medium"), (false, "hard"), (true, "easy"), (true, "hard")]
            .map(|(wrap, level)| json!({"size": "7x6", "wrap": wrap, "difficulty": level}))
            .map(|rules| view(&start(rules, 1).unwrap()).board.to_string());
    assert_eq!(
        made,
        [
            "7x6:ca1211358a7b6ba157d75da794d153776484846356",
            "7x6:86462438bded1a167d6856e9bdee24ab858255d191",
            "7x6:1b19a514b3e57242eb2c36be5e32c76b671281b164",
            "7x6w:b442b6d9258e931c7dbb1b66d14c57eb825862c42c",
            "7x6w:53141828dbe36e29a316ca99ee7d8e6b84d642d22e"
        ]
    );
}

#[test]
fn tiles_turn_lock_and_carry_water() {
    let mut game = start(json!({"board": "3x1:1a1"}), 0).unwrap();
    let mut play = |action: &str| game.apply(action.parse().unwrap()).map(|()| view(&game));
    let water = |view: net::View| Vec::from_iter(view.board.water());
    assert_eq!(water(play("lock:b1").unwrap()), [false, true, false]);
    assert_eq!(play("cw:b1"), Err(Illegal::Locked));
    assert!(!play("LOCK:B1").unwrap().is_locked((0, 1)));
    assert_eq!(water(play("ccw:b1").unwrap()), [true, true, false]);
    assert_eq!(play("cw:c1").unwrap().board.to_string(), "3x1:158");
    assert_eq!(play("cw:d1"), Err(Illegal::OffBoard));
    assert_eq!(play("tick"), Err(Illegal::NotInNet));
    assert_eq!(play("cw:c1").unwrap().turns, 3);
    assert_eq!(play("cw:c1"), Err(Illegal::GameOver));
    assert_eq!((game.status().outcome(), game.score()), (Some(Outcome::Won), Some(27)));
}

#[test]
fn a_loop_or_a_barrier_in_the_way_is_no_solution() {
    for (id, solved) in
        [("2x2:8836", true), ("2x2:9c36", false), ("2x2:883v6", false), ("2x1w:55", false)]
    {
        assert_eq!(id.parse::<Board>().unwrap().is_solved(), solved, "{id}");
    }
}

#[test]
fn game_ids_are_read_as_people_copy_them() {
    for (typed, id) in [
        ("\u{feff} 2X2 : 8V8 36\r\n", "2x2:8v836"),
        ("2:8836", "2x2:8836"),
        ("2x2wb0.5a:88hv36", "2x2w:88vh36"),
        ("2x2:88v3h6", "2x2:8836"),
    ] {
        assert_eq!(typed.parse::<Board>().unwrap().to_string(), id);
    }
}

#[test]
fn bad_set_ups_say_why() {
    for (rules, cause) in [
        (json!({"board": "2x2:883"}), "needs 4 tiles, not 3"),
        (json!({"board": "2x2:88366v"}), "needs 4 tiles, not 5"),
        (json!({"board": "2x2:v8836"}), "hex digit"),
        (json!({"board": "5x5#12345"}), "random seed"),
        (json!({"board": "201x1:1"}), "limit of 200"),
        (json!({"board": "2x2:5555"}), "no solution"),
        (json!({"board": "2x2:8836", "size": "3x3"}), "leave the size out"),
        (json!({"board": "2x2:8836", "wrap": true}), "does not wrap"),
        (json!({"board": "2x2:8836", "mode": "flow"}), "a puzzle of net"),
        (json!({"size": "1x1"}), "nothing to join"),
        (json!({"size": "2x9", "wrap": true}), "too small to wrap"),
    ] {
        let error = start(rules, 0).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn cells_are_named_as_in_a_spreadsheet() {
    for (name, index) in [("a1", (0, 0)), ("z3", (2, 25)), ("aa10", (9, 26)), ("gr200", (199, 199))]
    {
        assert_eq!(name.parse::<Cell>().unwrap().coordinates(), index);
        assert_eq!(Cell::at(index.0, index.1).unwrap().to_string(), name);
    }
    for wrong in ["", "a", "1", "a0", "gs1", "a201", "é1", "a1b", &format!("{}1", "z".repeat(99))]
    {
        assert!(wrong.parse::<Cell>().is_err(), "{wrong}");
    }
}

/// Follows hints to the end, and gives them.
fn follow_hints(game: &mut Pipes) -> Vec<net::Hint> {
    let next = || {
        let hint = view(game).hint(&mut Budget::default())?;
        game.apply(hint.action).unwrap();
        Some(hint)
    };
    let hints = std::iter::from_fn(next).take(1000).collect();
    assert_eq!(game.status().outcome(), Some(Outcome::Won));
    hints
}

#[test]
fn hints_turn_each_wrong_tile_once_for_a_reason_within_the_grade() {
    let mut given = BTreeSet::new();
    let deepest =
        [("easy", Reason::DeadEnds), ("medium", Reason::Island), ("hard", Reason::Lookahead)];
    for ((difficulty, deepest), seed) in deepest.into_iter().cycle().zip(0..30) {
        let mut game =
            start(json!({"difficulty": difficulty, "wrap": seed % 2 == 0}), seed).unwrap();
        let puzzle = view(&game).board;
        let solved = puzzle.solve(&mut Budget::default()).unwrap();
        let wrong =
            puzzle.grid().iter().zip(solved.grid()).filter(|(now, then)| now != then).count();
        let hints = follow_hints(&mut game);
        assert_eq!(hints.len(), wrong);
        for hint in hints {
            assert!(
                hint.reason <= deepest && hint.tile == solved.grid()[hint.cell.coordinates()],
                "{hint:?}"
            );
            given.insert(hint.reason);
        }
    }
    assert_eq!(Vec::from_iter(given), Reason::ALL[..6]);
}

#[test]
fn hints_free_the_wrong_locks_first_and_no_others() {
    for seed in 0..20 {
        let (mut game, mut chance) =
            (start(json!({"size": "6x6"}), seed).unwrap(), Chance::new(seed));
        let puzzle = view(&game).board;
        let solved = puzzle.solve(&mut Budget::default()).unwrap();
        for _ in 0..8 {
            game.apply(Action::Lock(Cell::at(chance.below(6), chance.below(6)).unwrap())).unwrap();
        }
        let mut wrong = view(&game).locked;
        wrong.retain(|cell| puzzle.grid()[cell.coordinates()] != solved.grid()[cell.coordinates()]);
        let hints = follow_hints(&mut game);
        let (freeing, turning) = hints.split_at(wrong.len());
        assert!(
            freeing
                .iter()
                .all(|hint| hint.action == Action::Lock(hint.cell) && wrong.contains(&hint.cell))
        );
        assert!(turning.iter().all(|hint| matches!(hint.action, Action::Turn(..))));
    }
}

#[test]
fn hints_finish_a_puzzle_with_several_solutions() {
    let mut chance = Chance::new(2);
    let puzzles =
        std::iter::repeat_with(|| unchecked_puzzle(Size::new(4, 4).unwrap(), true, &mut chance));
    let mut guesses = 0;
    for board in puzzles.filter(|board| count_solutions(board, &mut Vec::new()) > 1).take(20) {
        let mut game =
            start(json!({"board": board.to_string().replace(['1', '2'], "8")}), 0).unwrap();
        guesses +=
            follow_hints(&mut game).iter().filter(|hint| hint.reason == Reason::Search).count();
    }
    assert!(guesses > 0);
}

#[test]
fn stronger_agents_need_fewer_turns() {
    let turns = ["easy", "medium", "best"].map(|name| {
        let (mut game, mut agent) = (start(json!({}), 3).unwrap(), Pipes::agent(name, 0).unwrap());
        while let Ok(action) = agent.choose(&game.view(Seat::First), &mut Budget::default()) {
            game.apply(action).unwrap();
        }
        assert_eq!(game.status().outcome(), Some(Outcome::Won));
        view(&game).turns
    });
    assert!(turns[0] > turns[1] && turns[1] > turns[2], "{turns:?}");
}

#[test]
fn the_analyst_tells_right_turns_from_wrong() {
    let game = start(json!({"board": "3x1:1a1"}), 0).unwrap();
    let analysis =
        Pipes::analyst().unwrap().analyze(&game.view(Seat::First), &mut Budget::default()).unwrap();
    for (action, worth) in
        [("cw:a1", -1), ("lock:a1", 0), ("ccw:b1", 1), ("cw:c1", 0), ("lock:c1", -1)]
    {
        assert_eq!(
            analysis.value_of(&action.parse().unwrap()),
            Some(Value::Estimate(worth)),
            "{action}"
        );
    }
    assert_eq!(analysis.value_of(&analysis.best), Some(Value::Estimate(1)));
}

#[test]
fn an_agent_solves_a_puzzle_once_and_again_only_when_it_is_disturbed() {
    let mut game = start(json!({"size": "12x10"}), 1).unwrap();
    let (mut agent, mut searches) = (Pipes::agent("best", 1).unwrap(), 0);
    for step in 0.. {
        if let Some(meddling) = [(10, "cw:a1"), (20, "lock:b2")].iter().find(|it| it.0 == step) {
            game.apply(meddling.1.parse().unwrap()).unwrap();
        }
        let Some(hint) = view(&game).hint(&mut Budget::default()) else { break };
        let mut budget = Budget::default();
        assert_eq!(agent.choose(&game.view(Seat::First), &mut budget).unwrap(), hint.action);
        searches += usize::from(budget.spent() > 0);
        game.apply(hint.action).unwrap();
    }
    assert!(view(&game).is_solved() && view(&game).turns > 50);
    assert!((3..=4).contains(&searches), "{searches}");
}

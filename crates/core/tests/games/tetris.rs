//! Tetris against a plain model of its movement, and the guideline's timing and scoring.

use boardgames_core::games::tetris::{
    Action, Block, Board, Ending, Falling, Illegal, Piece, Spin, Tetris, View,
};
use boardgames_core::{Budget, Chance, Game, Listed, Outcome, Seat};
use serde_json::{Value, json};

fn start(rules: Value, seed: u64) -> Tetris {
    Tetris::new(&serde_json::from_value(rules).unwrap(), seed).unwrap()
}

/// Plays moves such as `cw tick*30`.
fn play(game: &mut Tetris, moves: &str) -> View {
    for word in moves.split_whitespace() {
        let (action, times) = word.split_once('*').unwrap_or((word, "1"));
        (0..times.parse().unwrap()).for_each(|_| game.apply(action.parse().unwrap()).unwrap());
    }
    game.view(Seat::First)
}

fn after(board: &str, queue: &str, moves: &str) -> Tetris {
    let mut game = start(json!({"board": board, "queue": queue}), 0);
    play(&mut game, moves);
    game
}

type Xy = (i8, i8);

/// The rotation system in its other form: cells turn about a pivot, and a kick is the difference
/// of two facings' offsets. It shares no table with the engine.
#[derive(Clone, Copy)]
struct Model {
    piece: Piece,
    facing: usize,
    pivot: Xy,
}

impl Model {
    fn cells(self) -> Vec<Xy> {
        let arms = match self.piece {
            Piece::I => [(-1, 0), (1, 0), (2, 0)],
            Piece::O => [(1, 0), (0, 1), (1, 1)],
            Piece::T => [(-1, 0), (1, 0), (0, 1)],
            Piece::S => [(-1, 0), (0, 1), (1, 1)],
            Piece::Z => [(1, 0), (0, 1), (-1, 1)],
            Piece::J => [(-1, 0), (1, 0), (-1, 1)],
            Piece::L => [(-1, 0), (1, 0), (1, 1)],
        };
        let turn = |arm| (0..self.facing).fold(arm, |(x, y): Xy, _| (y, -x));
        let cells = arms.into_iter().chain([(0, 0)]).map(turn);
        sorted(cells.map(|(x, y)| (self.pivot.0 + x, self.pivot.1 + y)))
    }

    fn offsets(self) -> [Xy; 5] {
        match (self.piece, self.facing) {
            (Piece::O, facing) => [[(0, 0), (0, -1), (-1, -1), (-1, 0)][facing]; 5],
            (Piece::I, 0) => [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
            (Piece::I, 1) => [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
            (Piece::I, 2) => [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
            (Piece::I, _) => [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
            (_, 1) => [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
            (_, 3) => [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
            _ => [(0, 0); 5],
        }
    }

    fn moved(self, (right, up): Xy, locked: &[Xy]) -> Option<Self> {
        let moved = Self { pivot: (self.pivot.0 + right, self.pivot.1 + up), ..self };
        let free = |cell: &Xy| (0..10).contains(&cell.0) && cell.1 >= 0 && !locked.contains(cell);
        moved.cells().iter().all(free).then_some(moved)
    }

    fn after(self, action: Action, locked: &[Xy]) -> Self {
        let turned = |quarters: usize| {
            let to = Self { facing: (self.facing + quarters) % 4, ..self };
            let mut pairs = self.offsets().into_iter().zip(to.offsets());
            pairs.find_map(|(a, b)| to.moved((a.0 - b.0, a.1 - b.1), locked))
        };
        let moved = match action {
            Action::Left => self.moved((-1, 0), locked),
            Action::Right => self.moved((1, 0), locked),
            Action::Down => self.moved((0, -1), locked),
            Action::Clockwise => turned(1),
            Action::Anticlockwise => turned(3),
            _ => self.moved((0, -1), locked).map(|lower| lower.after(action, locked)),
        };
        moved.unwrap_or(self)
    }
}

fn sorted(cells: impl IntoIterator<Item = Xy>) -> Vec<Xy> {
    let mut cells: Vec<_> = cells.into_iter().collect();
    cells.sort_unstable();
    cells
}

fn locked_cells(board: &Board) -> Vec<Xy> {
    let grid = board.grid();
    let locked = grid.indexed_iter().filter(|(_, locked)| **locked);
    sorted(locked.map(|((row, column), _)| (column as i8, 39 - row as i8)))
}

#[test]
fn movement_and_clearing_match_the_model() {
    let (mut chance, mut lines) = (Chance::new(1), 0);
    for seed in 0..400 {
        // Rows that grow sparser towards the top give overhangs to kick under.
        let mut row = |sparseness: usize| {
            let gap = chance.below(10);
            let mut open = |x| x == gap || chance.below(10) < sparseness;
            (0..10).map(|x| if open(x) { '.' } else { '#' }).collect::<String>()
        };
        let rows: Vec<_> = [9, 8, 6, 3, 0, 0].map(&mut row).into();
        let mut game = start(json!({"board": rows[seed as usize % 6..].join("/")}), seed);
        for _ in 0..3 {
            let (view, mut locked) = (game.view(Seat::First), locked_cells(game.board()));
            let mut model = Model { piece: view.piece.unwrap().piece(), facing: 0, pivot: (4, 19) };
            for action in (0..30).map(|_| Action::ALL[chance.below(6)]) {
                model = model.after(action, &locked);
                game.apply(action).unwrap();
                assert_eq!(sorted(game.view(Seat::First).piece.unwrap().cells()), model.cells());
            }
            let landed = model.after(Action::Drop, &locked).cells();
            assert_eq!(sorted(game.view(Seat::First).ghost().unwrap().cells()), landed);

            locked.extend(landed);
            let is_full = |y: &i8| locked.iter().filter(|cell| cell.1 == *y).count() == 10;
            let full: Vec<i8> = (0..40).filter(is_full).collect();
            let fallen = |&(x, y): &Xy| (x, y - full.iter().filter(|&&row| row < y).count() as i8);
            let left = sorted(locked.iter().filter(|cell| !full.contains(&cell.1)).map(fallen));
            game.apply(Action::Drop).unwrap();
            assert_eq!(locked_cells(game.board()), left);
            assert!(
                game.view(Seat::First)
                    .last_lock
                    .unwrap()
                    .cleared_rows()
                    .map(|y| y as i8)
                    .eq(full.clone())
            );
            lines += full.len();
        }
    }
    assert!(lines > 10, "the games must clear lines, not {lines}");
}

#[test]
fn every_bag_is_a_permutation_and_the_preview_is_true() {
    for seed in 0..100 {
        let mut game = start(json!({}), seed);
        let mut dealt = Vec::new();
        let mut view = game.view(Seat::First);
        while let Some(piece) = view.piece {
            dealt.push(piece.piece());
            let next = play(&mut game, ["left*4 drop", "drop", "right*4 drop"][dealt.len() % 3]);
            assert!(next.piece.is_none_or(|piece| piece.piece() == view.queue.pieces()[0]));
            view = next;
        }
        assert!(dealt.len() >= 14);
        for bag in dealt.chunks_exact_mut(7) {
            bag.sort_unstable();
            assert_eq!(bag, Piece::ALL);
        }
    }
}

#[test]
fn a_game_made_from_a_view_plays_on_as_far_as_the_preview_reaches() {
    let mut game = start(json!({"level": 7}), 4);
    let mut copy = Tetris::from_view(play(&mut game, "hold drop cw tick*20"), 99).unwrap();
    let [real, made] = [&mut game, &mut copy].map(|game| play(game, "left tick*200 drop hold"));
    assert_eq!((real.board, real.piece, real.timers), (made.board, made.piece, made.timers));

    let mut overlapping = made;
    overlapping.piece = overlapping.last_lock.map(|lock| lock.piece);
    assert!(Tetris::from_view(overlapping, 0).is_err());
}

#[test]
fn hold_works_once_a_piece() {
    let mut game = after("", "TIO", "cw left hold");
    assert_eq!(game.apply(Action::Hold), Err(Illegal::AlreadyHeld));
    let view = play(&mut game, "drop hold");
    assert_eq!((view.piece, view.hold), ("T:0:3,18".parse().ok(), Some(Piece::O)));
}

#[test]
fn gravity_follows_the_guideline() {
    for (level, ticks, rows) in [(1, 59, 0), (1, 60, 1), (1, 600, 10), (10, 60, 15), (20, 1, 19)] {
        let mut game = start(json!({"level": level, "queue": "T"}), 0);
        let piece = play(&mut game, &format!("tick*{ticks}")).piece.unwrap();
        assert_eq!(19 - piece.bottom(), rows, "level {level} after {ticks} ticks");
    }
}

#[test]
fn a_piece_locks_after_half_a_second_and_at_most_15_resets() {
    let ticks_to_lock = |queue: &str, each_round: &str| {
        let mut game = after("", queue, "sink");
        let mut ticks = 0;
        while game.view(Seat::First).last_lock.is_none() && ticks < 10_000 {
            ticks = play(&mut game, if ticks % 10 == 9 { each_round } else { "tick" }).ticks;
        }
        ticks
    };
    assert_eq!(ticks_to_lock("O", "tick"), 30);
    assert_eq!(ticks_to_lock("O", "tick down sink"), 30);
    assert_eq!(ticks_to_lock("O", "tick cw"), 15 * 10 + 30);
    for piece in Piece::ALL {
        assert!(ticks_to_lock(piece.name(), "tick cw") < 300, "{piece} spins for ever");
    }
    assert!(after("", "O", "left*4 sink tick*29 left tick").view(Seat::First).last_lock.is_some());
}

#[test]
fn a_new_lowest_row_gives_the_resets_back() {
    let mut game = after("....##....", "O", "sink cw*15 tick*29");
    assert_eq!(play(&mut game, "left*2 down").timers.resets, 0);
    assert!(play(&mut game, "tick*29").board.rows().len() == 1);
}

/// The points of the last lock, with its lines and its spin.
fn scored(game: &Tetris) -> (u64, u32, Option<Spin>) {
    let lock = game.view(Seat::First).last_lock.unwrap();
    (lock.points, lock.clear.lines, lock.clear.spin)
}

#[test]
fn drops_score_by_the_row() {
    assert_eq!(after("", "O", "down*2 drop").score(), Some(2 + 2 * 17));
    assert_eq!(after("", "O", "tick*60 sink down drop").score(), Some(18));
}

#[test]
fn t_spins_need_three_corners_and_a_turn_as_the_last_movement() {
    let slot = "...#....../###...####/####.#####";
    assert_eq!(scored(&after(slot, "T", "cw sink cw drop")), (1200, 2, Some(Spin::Full)));
    assert_eq!(scored(&after(slot, "T", "cw drop")), (100, 1, None));
    let open = "#........./###...####/####.#####";
    assert_eq!(scored(&after(open, "T", "cw sink cw drop")), (300, 2, None));
    let wall = after(".#########", "T", "left*3 sink cw drop");
    assert_eq!(scored(&wall), (200, 1, Some(Spin::Mini)));
    let deep = "##......../#........./#.########/#..#######/#.########";
    let triple = after(deep, "T", "sink left*2 cw drop");
    assert_eq!(scored(&triple), (1600, 3, Some(Spin::Full)));
}

#[test]
fn back_to_back_combos_and_perfect_clears_add_up() {
    let four = "cw right*4 drop";
    let mut game = after(&["#########."; 8].join("/"), "II", four);
    assert_eq!(scored(&game).0, 800);
    play(&mut game, four);
    assert_eq!(scored(&game).0, 1200 + 50 + 3200);

    let mut game = after(&["#########."; 9].join("/"), "IOI", four);
    play(&mut game, &format!("drop {four}"));
    assert_eq!(scored(&game).0, 1200, "a piece that clears nothing ends the combo alone");

    let mut game = start(json!({"board": "###....###", "queue": "I", "level": 3}), 0);
    play(&mut game, "drop");
    assert_eq!(scored(&game).0, 3 * (100 + 800));
}

#[test]
fn modes_set_the_level_and_the_end() {
    let two_lines = "left*4 drop left*2 drop drop right*2 drop right*4 drop ";
    for (mode, level, ending) in [("marathon", 5, None), ("sprint", 1, Some(Ending::LinesCleared))]
    {
        let mut game = start(json!({"mode": mode, "queue": "O".repeat(100)}), 0);
        let view = play(&mut game, &two_lines.repeat(20));
        assert_eq!((view.lines, view.level, view.ending), (40, level, ending));
    }
    let mut game = start(json!({"mode": "ultra"}), 0);
    assert_eq!(play(&mut game, "tick*7199").ending, None);
    assert_eq!(play(&mut game, "tick").elapsed().as_millis(), 120_000);
    assert_eq!((game.status().outcome(), game.tick()), (Some(Outcome::Won), None));
}

#[test]
fn the_game_is_lost_by_block_out_or_lock_out() {
    let ending = |rows, moves| after(&vec!["....##...."; rows].join("/"), "OO", moves);
    let ending = |rows, moves| ending(rows, moves).view(Seat::First).ending;
    assert_eq!(ending(18, "drop"), None);
    assert_eq!(ending(19, "drop"), Some(Ending::BlockOut));
    assert_eq!(ending(20, "left drop"), Some(Ending::LockOut));
    assert_eq!(ending(21, ""), Some(Ending::BlockOut));
}

#[test]
fn blocks_keep_their_piece_when_rows_fall() {
    let blocks = after("###...####/#.########", "T", "drop").blocks();
    assert_eq!(blocks[[38, 4]], Some(Block::From(Piece::T)));
    assert_eq!((blocks[[39, 0]], blocks.iter().flatten().count()), (Some(Block::Given), 10));
}

#[test]
fn the_half_turn_is_legal_only_by_its_rule() {
    let mut game = start(json!({}), 0);
    assert_eq!(game.apply(Action::HalfTurn), Err(Illegal::NoHalfTurn));
    let legal = Tetris::legal(&game.view(Seat::First));
    let names: Vec<_> = legal.iter().map(|key| key.name()).collect();
    assert_eq!(names.join(" "), "left right cw ccw down sink drop hold tick");
}

#[test]
fn a_half_turn_is_two_quarters_in_the_air_and_keeps_its_rows_and_columns_when_cramped() {
    let bounds = |view: View| {
        let cells = view.piece.unwrap().cells();
        [cells.map(|cell| cell.0), cells.map(|cell| cell.1)]
            .map(|at| (at.into_iter().min(), at.into_iter().max()))
    };
    for piece in Piece::ALL {
        let after =
            |moves: &str| play(&mut start(json!({"half-turn": true, "queue": piece}), 0), moves);
        assert_eq!(after("half").piece, after("cw cw").piece);
        for cramped in ["sink", "cw left*5", "ccw right*5"] {
            let (before, turned) = (after(cramped), after(&format!("{cramped} half")));
            let [from, to] = [&before, &turned].map(|view| view.piece.unwrap().facing() as usize);
            assert_eq!((to, bounds(turned)), ((from + 2) % 4, bounds(before)), "{piece} {cramped}");
        }
    }
}

#[test]
fn a_view_of_the_first_release_is_read() {
    let view = start(json!({}), 0).view(Seat::First);
    let mut written = json!(view);
    written.as_object_mut().unwrap().retain(|key, _| key != "garbage" && key != "half_turn");
    assert_eq!(serde_json::from_value::<View>(written).unwrap(), view);
}

#[test]
fn garbage_rises_as_it_clears_and_every_agent_but_easy_digs_it_all() {
    for (seed, name) in [(0, "medium"), (1, "hard"), (2, "best")] {
        let mut game = start(json!({"mode": "dig", "garbage": 18}), seed);
        assert_eq!(game.view(Seat::First).queue, start(json!({}), seed).view(Seat::First).queue);
        let mut agent = Tetris::agent(name, seed).unwrap();
        while let Ok(key) = agent.choose(&game.view(Seat::First), &mut Budget::default()) {
            game.apply(key).unwrap();
            let (view, blocks) = (game.view(Seat::First), game.blocks());
            let rows = blocks.rows().into_iter().rev();
            let given = rows.map(|row| row.iter().filter(|&&it| it == Some(Block::Given)).count());
            let lying = view.garbage.min(10) as usize;
            assert!(given.enumerate().all(|(y, cells)| cells == if y < lying { 9 } else { 0 }));
            assert!(view.last_lock.is_none_or(|lock| lock.number < 150), "{name} does not dig");
        }
        let view = game.view(Seat::First);
        assert_eq!((view.ending, view.garbage), (Some(Ending::GarbageCleared), 0), "{name}");
    }
}

#[test]
fn no_gap_of_garbage_is_under_another_and_too_much_is_refused() {
    for seed in 0..50 {
        let game = start(json!({"garbage": 100}), seed);
        assert_eq!(game.board().rows().len(), 10);
        assert!(game.board().rows().windows(2).all(|pair| pair[0] != pair[1]));
    }
    let tall = ["#........."; 31].join("/");
    for rules in
        [json!({"garbage": 0}), json!({"garbage": 101}), json!({"mode": "dig", "board": tall})]
    {
        assert!(Tetris::new(&serde_json::from_value(rules).unwrap(), 0).is_err());
    }
}

#[test]
fn a_finesse_fault_is_a_piece_that_took_more_presses_than_it_needed() {
    for (piece, moves, faults) in [
        ("T", "", 0),
        ("T", "left*9", 0),
        ("T", "left*2", 0),
        ("T", "left*3 right", 0),
        ("T", "left right", 1),
        ("T", "right*4 left", 0),
        ("T", "right*3", 1),
        ("T", "cw*3", 1),
        ("T", "cw cw", 0),
        ("T", "left right hold", 0),
        ("O", "cw", 1),
        ("S", "cw left", 1),
        ("S", "ccw", 0),
        ("T", "sink left right", 0),
    ] {
        let game = after("", piece, &format!("{moves} drop"));
        assert_eq!(game.finesse_faults(), faults, "{piece} {moves}");
    }
    let mut game = start(json!({"half-turn": true, "queue": "TT"}), 0);
    play(&mut game, "half drop cw cw drop");
    assert_eq!(game.finesse_faults(), 1);
    assert_eq!(after("", "T", "left right"), after("", "T", ""));
}

#[test]
fn impossible_notation_is_refused() {
    for text in ["##########", "###", "#####x....", &["#........."; 41].join("/")] {
        assert!(text.parse::<Board>().is_err(), "{text}");
    }
    assert_eq!("........../#.........".parse::<Board>().unwrap().to_string(), "#.........");
    for text in ["T:0:8,0", "T:0:127,127", "T:1:3,3", "X:0:3,3", "T"] {
        assert!(text.parse::<Falling>().is_err(), "{text}");
    }
}

/// Every stored game depends on these values.
#[test]
fn a_seed_is_pinned() {
    let mut game = start(json!({}), 1);
    let previews = ["", "drop*5"].map(|moves| play(&mut game, moves).queue.to_string());
    assert_eq!(previews, ["OIJLZ", "SIOLJ"]);
}

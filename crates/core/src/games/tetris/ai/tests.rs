//! The fast representation against the plain rules.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::features::{self, OF_STACK};
use super::reach::{CollisionMap, Covered, Gravity};
use super::stack::Stack;
use super::ten_by_ten::{Well, choices};
use super::weights::{GUIDELINE, TEN_BY_TEN};
use crate::games::tetris::{Board, Facing, Falling, Piece, Spin, Turn};
use crate::{Chance, Trainer};

/// A ragged board with overhangs, holes and nearly full rows, up to `rows` high.
fn ragged(seed: u64, rows: usize) -> Board {
    let (mut chance, mut board) = (Chance::new(seed), Board::default());
    let height = chance.below(rows + 1);
    for row in &mut board.rows[..height] {
        let cells = [u64::MAX, chance.bits(), chance.bits() & chance.bits(), 0][chance.below(4)];
        *row = cells as u16 & 0x3ff & !(1 << chance.below(Board::WIDTH));
    }
    board
}

fn places(board: &Board, piece: Piece) -> impl Iterator<Item = Falling> {
    let in_column = move |(facing, x)| (-2..40).map(move |y| Falling { piece, facing, x, y });
    let columns = Facing::ALL.into_iter().flat_map(|facing| (-2..10).map(move |x| (facing, x)));
    columns.flat_map(in_column).filter(|&place| board.fits(place))
}

fn sorted_cells(piece: Falling) -> [(i8, i8); 4] {
    let mut cells = piece.cells();
    cells.sort_unstable();
    cells
}

/// Every way to lock that shifts, turns and sinking lead to.
fn plain_landings(
    board: &Board,
    start: Falling,
    gravity: Gravity,
    half_turn: bool,
) -> HashSet<(Falling, Option<Spin>)> {
    let (mut seen, mut open) = (HashSet::new(), vec![(start, None)]);
    while let Some((piece, spin)) = open.pop() {
        let in_the_air = board.landed(piece) != piece;
        if !seen.insert((piece, spin)) {
            continue;
        }
        open.extend(in_the_air.then(|| (board.landed(piece), None)));
        if gravity == Gravity::Slow || !in_the_air {
            let shifts = [board.shifted_left(piece), board.shifted_right(piece)];
            open.extend(shifts.into_iter().flatten().map(|shifted| (shifted, None)));
            let ways = [Turn::Clockwise, Turn::Anticlockwise];
            open.extend(ways.into_iter().filter_map(|way| board.turned(piece, way)));
            open.extend(board.half_turned(piece).filter(|_| half_turn));
        }
    }
    // An O covers the same cells however it is turned.
    seen.retain(|&(piece, _)| piece.piece != Piece::O || piece.facing == Facing::Up);
    seen.retain(|&(piece, _)| board.landed(piece) == piece);
    seen
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn pieces_move_and_lock_as_on_the_board(seed: u64, kind in 0..7_usize) {
        let (board, kind) = (ragged(seed, Board::ROWS), Piece::ALL[kind]);
        let collisions = CollisionMap::new(&Stack::of(&board), kind, false);
        prop_assert_eq!(collisions.entered(kind), board.entered(kind));
        let (mut covered, mut cells) = (Covered::default(), HashSet::new());
        for piece in places(&board, kind) {
            prop_assert_eq!(collisions.landed(piece), board.landed(piece));
            for way in [Turn::Clockwise, Turn::Anticlockwise] {
                prop_assert_eq!(collisions.turned(piece, way), board.turned(piece, way));
            }
            if kind != Piece::O {
                prop_assert_eq!(covered.insert(piece), cells.insert(sorted_cells(piece)));
            }
            let (mut stack, mut board) = (Stack::of(&board), board);
            prop_assert_eq!(stack.lock(piece).lines, board.lock(piece).count_ones());
            prop_assert_eq!(stack, Stack::of(&board));
        }
    }

    #[test]
    fn the_landings_are_those_that_keys_reach(seed: u64, half_turn: bool) {
        let (board, mut reached) = (ragged(seed, Board::HEIGHT), Vec::new());
        for start in Piece::ALL.into_iter().filter_map(|kind| board.entered(kind)) {
            for gravity in [Gravity::Slow, Gravity::Instant] {
                CollisionMap::new(&Stack::of(&board), start.piece, half_turn).landings((start, None), gravity, &mut reached);
                let found: HashSet<_> = reached.iter().map(|place| (place.piece, place.spin)).collect();
                prop_assert_eq!(found, plain_landings(&board, start, gravity, half_turn));
            }
        }
    }

    /// The vector code that the machine picks is compared with the portable code too.
    #[test]
    fn the_small_well_offers_each_straight_drop_that_stays_inside(seed: u64, kind in 0..7_usize) {
        let (board, kind) = (ragged(seed, 10), Piece::ALL[kind]);
        let drops = places(&board, kind).filter(|piece| piece.y == 20).map(|piece| board.landed(piece));
        let inside = drops.map(sorted_cells).filter(|cells| cells.iter().all(|&(_, y)| y < 10));
        let well = Well { weights: &TEN_BY_TEN, height: 10, looks_ahead: false };
        let offered = choices(&well, &Stack::of(&board), kind);
        let cells: HashSet<_> = offered.iter().map(|choice| sorted_cells(choice.piece)).collect();
        prop_assert_eq!(cells, inside.collect());
        for choice in offered {
            let mut stack = Stack::of(&board);
            let reward = TEN_BY_TEN.shared.reward(choice.piece, None, stack.lock(choice.piece));
            prop_assert_eq!(choice.value, reward + TEN_BY_TEN.stack_value(&stack, 10));
        }
    }
}

#[test]
fn the_features_of_a_stack_are_as_counted_by_hand() {
    let board = "##......../#.#..####./#########./##.######.".parse().unwrap();
    let found: Vec<_> = OF_STACK.into_iter().zip(features::of_stack(&Stack::of(&board))).collect();
    let expected = [
        ("row-transitions", 6),
        ("column-transitions", 4),
        ("holes", 2),
        ("hole-depth", 3),
        ("rows-with-holes", 4),
        ("wells", 0),
        ("deepest-well", 6),
        ("diversity", 3),
        ("bumps", 6),
        ("cliffs", 1),
        ("rise-to-the-walls", 2),
        ("height", 4),
        ("danger", 0),
        ("ready-rows", 0),
        ("ready-rows-at-a-wall", 0),
        ("low-wall", 0),
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_piece_has_a_place_in_the_well_only_on_fitting_ground_with_room_above() {
    let found = |heights: [usize; Board::WIDTH]| {
        let mut board = Board::default();
        for (x, height) in heights.into_iter().enumerate() {
            board.rows[..height].iter_mut().for_each(|row| *row |= 1 << x);
        }
        features::of_well(&Stack::of(&board), 6)
    };
    assert_eq!(found([2, 2, 3, 5, 5, 4, 4, 1, 2, 0]), [2, 4, 4, 2, -2, 5]);
    assert_eq!(found([1, 0, 3, 0, 3, 0, 3, 0, 3, 0]), [0, 2, 0, 0, -1, 0]);
    assert_eq!(found([0, 2, 5, 5, 0, 3, 0, 3, 0, 3]), [0, 0, 2, 0, 0, 4]);
}

#[test]
fn the_built_in_weights_name_the_features_that_training_writes() {
    let names = |text: &str| text.replace(|c: char| c.is_ascii_digit() || c == '-', "");
    let untrained = |trainer: fn(u64) -> Trainer| names(&trainer(0).to_string());
    assert_eq!(names(include_str!("guideline.weights")), untrained(super::trainer));
    assert_eq!(names(include_str!("ten_by_ten.weights")), untrained(super::ten_by_ten_trainer));
    let stack_value = |board: &str| GUIDELINE.stack_value(&Stack::of(&board.parse().unwrap()));
    assert!(stack_value("##......../#########.") > stack_value("##......../#.#######."));
}

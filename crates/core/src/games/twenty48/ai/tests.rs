//! The fast representation against the plain rules.

use proptest::array::uniform16;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::deepening::{Purpose, Root};
use super::endgame::{self, WON, renumbered};
use super::formation::Formation;
use super::line_weights::Weights;
use super::lines::TRAINED;
use super::network::Judge;
use super::packed::{MAX_RANK, Packed, Slider, turned_way};
use super::search::{Cache, Evaluator, LOST, Pruning, Search};
use super::{EndgameTrainer, expert, golomb, sparse};
use crate::games::Direction;
use crate::games::twenty48::Board;
use crate::{Budget, Chance};

/// Boards with gaps and equal tiles, of ranks up to `top`.
fn boards(top: u8) -> impl Strategy<Value = Board> {
    let ranks = uniform16(prop_oneof![Just(0), 1..=3_u8, top - 2..=top, 1..=top]);
    ranks.prop_map(|exponents| Board { exponents })
}

/// For each two cells, how their tiles compare.
fn order(ranks: [u8; 16]) -> Vec<std::cmp::Ordering> {
    ranks.iter().chain(&[0]).flat_map(|a| ranks.map(|b| a.cmp(&b))).collect()
}

/// Expectimax by the plain rules, with no cache and no pruning.
fn plain_cost(board: Board, depth: u8, loss: f64, evaluator: &impl Fn(Board) -> f64) -> f64 {
    if depth == 0 {
        return evaluator(board);
    }
    let empty = || (0..16).filter(|&cell| board.exponents[cell] == 0);
    let with_tile = |cell: usize, rank: u8| {
        let mut board = board;
        board.exponents[cell] = rank;
        let slid = Direction::ALL.into_iter().filter_map(|direction| board.slide(direction));
        let cost = |(after, _)| plain_cost(after, depth.saturating_sub(rank), loss, evaluator);
        slid.map(cost).fold(loss, f64::min)
    };
    let sum: f64 = empty().map(|cell| 0.9 * with_tile(cell, 1) + 0.1 * with_tile(cell, 2)).sum();
    sum / empty().count() as f64
}

fn assert_searches_plainly(
    fast: &impl Evaluator,
    plain: impl Fn(Board) -> f64,
    board: Board,
    depth: u8,
) {
    let (mut cache, packed) = (Cache::new(8), Packed::of(&board));
    let nothing = Pruning { margin: 1 << 29, share: 0.0, reduction_cells: u32::MAX };
    let mut search = Search::new(fast, &mut cache, nothing, packed);
    let found = search.expected_cost(packed, depth, &mut Budget::default()).unwrap();
    let expected = plain_cost(board, depth, search.loss.into(), &plain);
    assert!(
        (f64::from(found) - expected).abs() <= 1e-5 * expected.abs() + 0.01,
        "{found}, {expected}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_tables_slide_as_the_rules_do(board in boards(MAX_RANK - 1)) {
        let packed = Packed::of(&board);
        let plain = Direction::ALL.map(|way| board.slide(way).map_or(packed, |(to, _)| Packed::of(&to)));
        prop_assert_eq!(Slider::new().slid(packed), plain);
        prop_assert_eq!(TRAINED.moves(packed).map(|(after, _)| after), plain);
    }

    #[test]
    fn tiles_above_32768_keep_their_order_and_their_moves(board in boards(19)) {
        let packed = Packed::of(&board);
        prop_assert_eq!(order(packed.ranks()), order(board.exponents));
        for (direction, after) in Direction::ALL.into_iter().zip(Slider::new().slid(packed)) {
            let plain = board.slide(direction).map_or(board, |(to, _)| to);
            prop_assert_eq!(after.ranks().map(|rank| rank == 0), plain.exponents.map(|rank| rank == 0));
        }
    }

    #[test]
    fn an_endgame_keeps_the_order_of_its_tiles(mut board in boards(8), mut large in vec(7..=MAX_RANK, 5)) {
        large.sort_unstable_by(|a, b| b.cmp(a));
        board.exponents[..5].copy_from_slice(&large);
        if let Some(endgame) = renumbered(Packed::of(&board)) {
            prop_assert_eq!(order(endgame.ranks()), order(board.exponents));
            prop_assert_eq!(&endgame.ranks()[..3], [13, 12, 11]);
        }
    }

    #[test]
    fn the_symmetries_are_the_turns_of_a_board_and_of_its_mirror_image(board in boards(MAX_RANK)) {
        let moved = |ranks: [u8; 16], from: fn(usize) -> usize| std::array::from_fn(|cell| ranks[from(cell)]);
        let turns = std::iter::successors(Some(board.exponents), |&ranks| {
            Some(moved(ranks, |cell| cell % 4 * 4 + 3 - cell / 4))
        });
        let mut plain: Vec<_> = turns.take(4).flat_map(|ranks| [ranks, moved(ranks, |cell| cell ^ 3)]).collect();
        let mut fast = Packed::of(&board).symmetries().map(Packed::ranks);
        plain.sort_unstable();
        fast.sort_unstable();
        prop_assert_eq!(plain, fast);
    }

    #[test]
    fn a_move_turns_with_its_board(board in boards(MAX_RANK - 1), symmetry in 0..8_usize, way in 0..4_usize) {
        let (board, slider) = (Packed::of(&board), Slider::new());
        let slid_first = slider.slid(board)[way].symmetries()[symmetry];
        prop_assert_eq!(slider.slid(board.symmetries()[symmetry])[turned_way(symmetry, way)], slid_first);
    }

    #[test]
    fn the_search_is_expectimax(mut board in boards(10), depth in 1..=2_u8) {
        board.exponents[5] = 0;
        let weights = Weights::trained();
        let by_lines = |board: Board| {
            let cost = |index: usize, cells: [usize; 4]| {
                weights.costs(cells.map(|cell| board.exponents[cell]))[[0, 1, 1, 0][index]]
            };
            let both = |i| cost(i, [0, 1, 2, 3].map(|j| 4 * i + j)) + cost(i, [0, 4, 8, 12].map(|j| i + j));
            f64::from((0..4).map(both).sum::<i32>())
        };
        assert_searches_plainly(&*TRAINED, by_lines, board, depth);
        let judge = Judge::new();
        assert_searches_plainly(&judge, |board| judge.cost(Packed::of(&board)).into(), board, depth);
        let by_network = |board| endgame::TRAINED.cost(Packed::of(&board)).into();
        assert_searches_plainly(&*endgame::TRAINED, by_network, board, depth);
    }

    #[test]
    fn the_value_network_judges_a_board_alike_in_every_corner(mut board in boards(8)) {
        board.exponents[..2].copy_from_slice(&[14, 13]);
        let judge = Judge::new();
        let costs = Packed::of(&board).symmetries().map(|turned| judge.cost(turned));
        prop_assert_eq!(costs, [costs[0]; 8]);
    }

    #[test]
    fn a_sparse_table_comes_back_whole(runs in vec((0..300_usize, any::<i16>()), 0..20)) {
        let mut weights = [0; 6000];
        runs.iter().fold(0, |at, &(gap, weight)| {
            weights[at + gap] = weight;
            at + gap
        });
        let mut decoded = [0; 6000];
        sparse::decode(&sparse::encode(&weights), &mut decoded);
        prop_assert_eq!(decoded, weights);
    }
}

#[test]
fn the_network_prefers_a_chain_that_can_merge() {
    let cost = |board: &str| endgame::TRAINED.cost(Packed::of(&board.parse().unwrap()));
    let chain = cost("8192 4096 2048 1024/64 128 256 512/32 16 4 2/2 0 0 0");
    let broken = cost("8192 4096 2048 1024/512 64 256 128/32 16 4 2/2 0 0 0");
    assert!(chain + WON / 10 < broken, "{chain}, {broken}");
}

#[test]
fn two_rounds_of_training_learn_to_win_some_endgames() {
    let wins: Vec<f64> = EndgameTrainer::new(0).take(2).collect();
    assert!(wins[0] < wins[1], "{wins:?}");
}

/// Training seeks a fixed point: a board costs the mean of what the best move after each new tile
/// leaves.
#[test]
fn the_value_network_agrees_with_itself_one_move_on_and_plays_long() {
    let (judge, mut chance) = (Judge::new(), Chance::new(1));
    let (mut board, mut losses, mut costs, mut errors) = (Packed(0x1), 0, 0.0, 0.0);
    for _ in 0..20_000 {
        let cost = judge.cost(board) as f32;
        costs += cost;
        errors += (cost - judge.cost_after_next_move(board, LOST)).abs();
        let before = board.with_new_tile(&mut chance);
        let legal = judge.moves(before).into_iter().filter(|&(after, _)| after != before);
        let best = legal.min_by_key(|&(_, cost)| cost);
        losses += u32::from(best.is_none());
        board = best.map_or(Packed(0x1), |(after, _)| after);
    }
    assert!(losses <= 2 && errors < costs / 5.0, "{losses}, {errors}, {costs}");
}

#[test]
fn best_thinks_hard_when_in_danger_early_in_a_game() {
    let (judge, slider, mut cache) = (Judge::new(), Slider::new(), Cache::new(16));
    let mut play = |board: Packed| {
        let (slid, mut budget) = (slider.slid(board), Budget::default());
        let root = Root { board, symmetry: 0, legal: slid.map(|after| after != board) };
        let way = expert::choose(root, None, &judge, (&mut cache, &mut budget));
        (slid[way], budget.spent())
    };
    let (_, crowded) =
        play(Packed::of(&"1024 512 128 32/16 256 32 4/2 16 8 4/4 0 0 2".parse().unwrap()));
    let (mut board, mut chance, mut nodes) = (Packed(0x1), Chance::new(1), [0; 900]);
    for spent in &mut nodes {
        (board, *spent) = play(board.with_new_tile(&mut chance));
    }
    nodes.sort_unstable();
    let median = nodes[nodes.len() / 2];
    assert!(crowded > 100_000 && median < 10_000, "{crowded}, {median}");
}

#[test]
fn best_leaves_the_formation_of_a_128_when_it_is_risky() {
    let board = Packed::of(&"128 512 8192 16384/16 128 2048 4096/2 8 4 8/2 8 0 2".parse().unwrap());
    let legal = Slider::new().slid(board).map(|after| after != board);
    let (formation, purpose) = (Formation::of(board).unwrap(), Purpose::Play { halvings: 5 });
    let fresh = (&mut Cache::new(16), &mut Budget::default());
    let ranking = expert::in_formation(formation, legal, None, purpose, fresh);
    assert!(expert::is_hopeful(formation, &ranking, Purpose::Analysis));
    let fresh = (&mut Cache::new(16), &mut Budget::default());
    let chosen = expert::choose(Root { board, symmetry: 0, legal }, None, &Judge::new(), fresh);
    assert_ne!(chosen, ranking.moves[0].way);
}

#[test]
fn vectors_come_back_whole() {
    let vectors = [[0, 0, 0], [1, -1, 0], [i16::MAX, i16::MIN, 7], [0, 0, 0], [0, 0, -8]];
    assert_eq!(golomb::decode(&golomb::encode(&vectors), vectors.len()), vectors);
}

//! `Puct`: what it finds, and what it hands its evaluator.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};

use boardgames_core::games::connect4::{Column, Connect4};
use boardgames_core::search::{Leaf, Puct, Visits, playouts};
use boardgames_core::{Budget, Game};

use super::maze::Maze;

fn total(visits: &[Visits<Column>]) -> u32 {
    visits.iter().map(|it| it.visits).sum()
}

#[test]
fn it_finds_the_best_result_across_extra_turns() {
    for (maze, batch) in Maze::many().take(100).zip([1, 8].into_iter().cycle()) {
        let (maze, known) = (Maze { room: 14, ..maze }, &mut HashMap::new());
        let worths = Maze::legal(&maze).into_iter().map(|it| maze.worth(it, known).signum());
        let Some(best) = worths.max() else { continue };
        let mut search = Puct::new(playouts(1)).batch(batch);
        let found = search.search(&maze, &mut Budget::nodes(5000)).unwrap()[0];
        assert_eq!(maze.worth(found.action, known).signum(), best, "{maze:?}");
        assert!((found.value - f64::from(best)).abs() < 0.1, "{found:?} in {maze:?}");
    }
}

#[test]
fn visits_follow_the_priors_where_values_are_level() {
    let by_column = |leaves: &mut [Leaf<Connect4>]| {
        let priors = leaves.iter_mut().flat_map(|leaf| &mut leaf.priors);
        priors.for_each(|(column, prior)| *prior = 1.0 + column.index() as f32);
    };
    let visits = |mut search: Puct<_, _>, nodes| {
        search.search(&Connect4::default(), &mut Budget::nodes(nodes)).unwrap()
    };
    let plain = visits(Puct::new(by_column), 280);
    assert_eq!(total(&plain), 280);
    assert!(plain.iter().all(|it| it.visits.abs_diff(10 * (it.action.index() as u32 + 1)) <= 1));
    assert_eq!(visits(Puct::new(by_column), 0)[0].action.index(), 6);

    let noisy = [1, 1, 2].map(|seed| visits(Puct::new(by_column).noise(0.25, seed), 280));
    assert!(noisy[0] == noisy[1] && noisy[0] != noisy[2] && noisy[0] != plain);
}

#[test]
fn batches_are_full_and_leave_no_virtual_loss() {
    let mut sizes = Vec::new();
    let mut search = Puct::new(|leaves: &mut [Leaf<Connect4>]| sizes.push(leaves.len())).batch(16);
    let visits = search.search(&Connect4::default(), &mut Budget::nodes(500)).unwrap();
    assert!(total(&visits) == 500 && visits.iter().all(|it| it.value == 0.0), "{visits:?}");
    assert_eq!((sizes.iter().sum::<usize>(), sizes.iter().max()), (501, Some(&16)));
    assert!(sizes.len() < 45, "{sizes:?}");
}

#[test]
fn the_tree_is_kept_below_the_new_root_and_only_there() {
    let judged = Cell::new(0);
    let mut search =
        Puct::new(|leaves: &mut [Leaf<Connect4>]| judged.set(judged.get() + leaves.len()));
    let mut look = |game: &Connect4, nodes| search.search(game, &mut Budget::nodes(nodes)).unwrap();
    let mut game = Connect4::default();
    let mut visits = look(&game, 1000);
    for _ in 0..2 {
        game.apply(visits[0].action).unwrap();
        let kept = look(&game, 0);
        assert_eq!((total(&kept), judged.get()), (visits[0].visits - 1, 1001));
        assert_eq!(kept.iter().map(|it| it.action.index()).collect::<HashSet<_>>().len(), 7);
        visits = kept;
    }
    assert_eq!(total(&look(&game, 50)), total(&visits) + 50);
    assert_eq!(total(&look(&Connect4::default(), 0)), 0);
}

#[test]
fn an_evaluator_that_gives_nonsense_is_named_and_may_recover() {
    let faults: [fn(&mut Leaf<Connect4>); 3] =
        [|it| it.value = f32::NAN, |it| it.priors[0].1 = -0.5, |it| it.priors.clear()];
    for fault in faults {
        let mut calls = 0;
        let mut search = Puct::new(|leaves: &mut [Leaf<Connect4>]| {
            calls += 1;
            leaves.iter_mut().filter(|_| calls == 3).for_each(fault);
        });
        let mut look = || search.search(&Connect4::default(), &mut Budget::nodes(20));
        assert!(look().unwrap_err().to_string().contains("the evaluator gave"));
        assert_eq!(total(&look().unwrap()), 20);
    }
}

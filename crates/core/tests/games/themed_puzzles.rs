//! Puzzles by theme against a plain minimax over the full rules.

use boardgames_core::games::battleships::Battleships;
use boardgames_core::games::connect4::Connect4;
use boardgames_core::games::morris::Morris;
use boardgames_core::games::tictactoe::TicTacToe;
use boardgames_core::puzzles::{Aim, Goal, Maker, Puzzle, Recipe, Theme, Try};
use boardgames_core::runtime::GameKind;
use boardgames_core::{Budget, Game, GameId, Seat, Verdict};

/// What the attacker is after: the game, or else a lead in stones.
struct Model<G> {
    attacker: Seat,
    target: i32,
    lead: fn(&G, Seat) -> i32,
}

fn successors<G: Game>(game: &G) -> impl Iterator<Item = G> {
    let moves = game.status().to_move().map_or(Vec::new(), |seat| G::legal(&game.view(seat)));
    moves.into_iter().map(|action| after(game, &action.to_string()))
}

fn after<G: Game>(game: &G, action: &str) -> G {
    let mut next = game.clone();
    next.apply(action.parse().unwrap()).unwrap();
    next
}

impl<G: Game> Model<G> {
    fn verdict(&self, game: &G) -> Option<Verdict> {
        game.status().outcome().map(|outcome| outcome.verdict(self.attacker))
    }

    /// Whether the attacker gets there with at most `moves` more, whoever is to move.
    fn succeeds(&self, game: &G, moves: u32) -> bool {
        let leads = |game: &G| {
            (self.lead)(game, self.attacker) >= self.target
                && self.verdict(game) != Some(Verdict::Loss)
        };
        match game.status().to_move() {
            None => self.verdict(game) == Some(Verdict::Win),
            Some(seat) if seat == self.attacker => {
                moves > 0 && successors(game).any(|next| self.succeeds(&next, moves - 1))
            }
            Some(_) => {
                leads(game) && successors(game).all(|next| leads(&next))
                    || moves > 0 && successors(game).all(|next| self.succeeds(&next, moves))
            }
        }
    }

    /// Every legal move is listed and rightly judged, down the whole tree.
    fn check(&self, game: &G, tries: &[Try], goal: Goal) {
        assert_eq!(tries.len(), successors(game).count());
        for tried in tries {
            let next = after(game, &tried.action);
            let is_right = match goal.aim.is_defence() {
                true => !self.succeeds(&next, goal.within),
                false => self.succeeds(&next, goal.within - 1),
            };
            assert_eq!(tried.is_right, is_right, "{} in {game:?}", tried.action);
            let end = tried.then.iter().fold(next, |game, action| after(&game, action));
            if !tried.next.is_empty() {
                self.check(&end, &tried.next, Goal { within: goal.within - 1, ..goal });
            } else if is_right != goal.aim.is_defence() {
                assert!(self.succeeds(&end, 0), "the line of {tried:?} stops short");
            }
        }
    }
}

fn found(id: GameId, recipe: Recipe, seed: u64) -> Puzzle {
    Maker::of(id.into()).unwrap().find(recipe, seed, &mut Budget::nodes(2_000_000_000)).unwrap()
}

/// Checks a puzzle of every recipe and daily goal that is no longer than `longest`.
fn check_all<G: Game>(id: GameId, longest: u32, lead: fn(&G, Seat) -> i32) {
    let maker = Maker::of(id.into()).unwrap();
    let daily = maker.daily.map(|goal| Recipe { theme: Theme::Other, goal });
    let recipes = maker.recipes.iter().chain(&daily).filter(|it| it.goal.within <= longest);
    for (seed, &recipe) in (0..).zip(recipes) {
        let (puzzle, Goal { aim, within }) = (found(id, recipe, seed), recipe.goal);
        assert!([Theme::Other, puzzle.theme].contains(&recipe.theme));
        let start = puzzle.start(id.into()).unwrap();
        let (game, solver) = (start.downcast::<G>().unwrap(), start.status().to_move().unwrap());
        let attacker = if aim.is_defence() { solver.other() } else { solver };
        let target = match aim {
            Aim::Stone | Aim::Keep => lead(game, attacker) + 1,
            Aim::TwoStones => lead(game, attacker) + 2,
            _ => i32::MAX,
        };
        let model = Model { attacker, target, lead };
        model.check(game, &puzzle.tries, recipe.goal);
        assert!(aim.is_defence() || !model.succeeds(game, within - 1), "{puzzle:?} is shorter");
        let right = puzzle.tries.iter().filter(|it| it.is_right);
        let mut ideas: Vec<_> = right.map(|it| it.action.split('x').next()).collect();
        ideas.dedup();
        assert_eq!(ideas.len(), 1, "{puzzle:?}");
        let proven_again = maker.prove(puzzle.abridged(), &mut Budget::unlimited());
        assert_eq!(proven_again, Some(puzzle));
    }
}

#[test]
fn every_answer_in_connect_four_and_tic_tac_toe_is_right() {
    check_all::<Connect4>(GameId::Connect4, 4, |_, _| 0);
    check_all::<TicTacToe>(GameId::TicTacToe, 4, |_, _| 0);
}

#[test]
fn every_answer_in_morris_is_right() {
    check_all::<Morris>(GameId::Morris, 3, |game, seat| {
        let board = game.view(seat).board;
        let stones = |seat| (board.on_board(seat) + board.in_hand(seat)) as i32;
        stones(seat) - stones(seat.other())
    });
}

#[test]
fn the_sure_cell_of_a_battleships_puzzle_holds_a_ship() {
    let goal = Goal { aim: Aim::Hit, within: 1 };
    for seed in 0..3 {
        let puzzle = found(GameId::Battleships, Recipe { theme: Theme::Other, goal }, seed);
        let mut game = puzzle.start(GameId::Battleships.into()).unwrap();
        game.play(&puzzle.solution()[0]).unwrap();
        let view = game.downcast::<Battleships>().unwrap().view(Seat::First);
        let report = view.shots().last().unwrap().report;
        assert_ne!(report, boardgames_core::games::battleships::Report::Miss);
    }
}

#[test]
fn puzzles_of_one_length_differ_in_rating_and_those_asked_for_follow_the_rating() {
    for id in [GameId::Connect4, GameId::Morris] {
        let (kind, budget) = (GameKind::from(id), &mut Budget::unlimited());
        let maker = Maker::of(kind).unwrap();
        let recipe = *maker.recipes.iter().find(|it| it.goal.within == 2).unwrap();
        let mut levels: Vec<_> =
            (0..8).map(|seed| found(id, recipe, seed).judged(kind, budget).level).collect();
        levels.dedup();
        assert!(levels.len() > 2, "{levels:?}");
        let [low, high] = [600.0, 1500.0].map(|rating| {
            let near = |seed| maker.find_near(kind, maker.recipes, rating, seed, budget).unwrap();
            (0..5).map(near).map(|puzzle| puzzle.rating.unwrap()).sum::<u32>() / 5
        });
        assert!(low < 850 && high > low + 400, "{id}: {low}, {high}");
    }
}

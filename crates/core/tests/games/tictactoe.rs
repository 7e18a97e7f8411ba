//! Tic-tac-toe's rules and players against a plain model, in every position that play can reach.

use std::collections::{BTreeMap, BTreeSet};

use boardgames_core::games::tictactoe::{Cell, TicTacToe};
use boardgames_core::{Agent, Budget, Game, Listed, Outcome, Seat, Status, Verdict};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
const CENTRE: usize = 4;
const CORNERS: [usize; 4] = [0, 2, 6, 8];
const EDGES: [usize; 4] = [1, 3, 5, 7];

type Cells = BTreeSet<usize>;

/// The board as nine characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Model([char; 9]);

impl Model {
    const EMPTY: Self = Self(['.'; 9]);

    fn cells(self, mark: char) -> Cells {
        (0..9).filter(|&cell| self.0[cell] == mark).collect()
    }

    /// The mark of the side to move, then the other.
    fn marks(self) -> (char, char) {
        if self.cells('X').len() == self.cells('O').len() { ('X', 'O') } else { ('O', 'X') }
    }

    fn with(mut self, cell: usize, mark: char) -> Self {
        self.0[cell] = mark;
        self
    }

    fn after(self, cell: usize) -> Self {
        self.with(cell, self.marks().0)
    }

    fn has_line(self, mark: char) -> bool {
        LINES.iter().any(|line| line.iter().all(|&cell| self.0[cell] == mark))
    }

    fn status(self) -> Status {
        match self.marks().0 {
            _ if self.has_line('X') => Status::Over(Outcome::First),
            _ if self.has_line('O') => Status::Over(Outcome::Second),
            _ if self.cells('.').is_empty() => Status::Over(Outcome::Draw),
            'X' => Status::ToMove(Seat::First),
            _ => Status::ToMove(Seat::Second),
        }
    }

    fn legal(self) -> Cells {
        if self.status().outcome().is_some() { Cells::new() } else { self.cells('.') }
    }

    fn winning_cells(self, mark: char) -> Cells {
        self.cells('.').into_iter().filter(|&cell| self.with(cell, mark).has_line(mark)).collect()
    }
}

/// Every position, as the model and as the game that the same moves give.
fn positions() -> BTreeMap<Model, TicTacToe> {
    let (mut found, mut pending) = (BTreeMap::new(), vec![(Model::EMPTY, TicTacToe::default())]);
    while let Some((model, game)) = pending.pop() {
        if found.insert(model, game).is_none() {
            pending.extend(model.legal().into_iter().map(|cell| {
                let mut next = game;
                next.apply(Cell::new(cell).unwrap()).unwrap();
                (model.after(cell), next)
            }));
        }
    }
    found
}

fn unfinished_positions() -> impl Iterator<Item = (Model, TicTacToe)> {
    positions().into_iter().filter(|(model, _)| !model.legal().is_empty())
}

fn choose(agent: &mut dyn Agent<TicTacToe>, game: &TicTacToe) -> Cell {
    agent.choose(&game.view(Seat::First), &mut Budget::default()).unwrap()
}

/// The cells that an agent chooses from. It is asked so often that none is likely to be missed.
fn choices(agent: &mut dyn Agent<TicTacToe>, game: &TicTacToe) -> Cells {
    let asks = 20 * TicTacToe::legal(&game.view(Seat::First)).len();
    (0..asks).map(|_| choose(agent, game).index()).collect()
}

fn assert_chooses_from(name: &str, expected: impl Fn(Model) -> Cells) {
    let mut agent = TicTacToe::agent(name, 1).unwrap();
    for (model, game) in unfinished_positions() {
        assert_eq!(choices(&mut *agent, &game), expected(model), "{name} in {}", game.board());
    }
}

/// The first of `rules` that names a free cell, or else every free cell.
fn first_that_applies(model: Model, rules: impl IntoIterator<Item = Cells>) -> Cells {
    let free = model.cells('.');
    rules.into_iter().map(|rule| &rule & &free).find(|cells| !cells.is_empty()).unwrap_or(free)
}

#[test]
fn the_rules_match_the_model_in_all_5478_positions() {
    let positions = positions();
    assert_eq!(positions.len(), 5_478);
    for (model, game) in positions {
        assert_eq!(game.status(), model.status());
        assert_eq!(game.board().to_string().replace('/', ""), String::from_iter(model.0));
        assert_eq!(game.board().to_string().parse(), Ok(game.board()));
        let legal = TicTacToe::legal(&game.view(Seat::First));
        assert_eq!(legal.iter().map(|cell| cell.index()).collect::<Cells>(), model.legal());
        for cell in (0..9).filter(|cell| !model.legal().contains(cell)) {
            let mut tried = game;
            assert!(tried.apply(Cell::new(cell).unwrap()).is_err() && tried == game);
        }
        let in_line = |line: &[usize; 3]| line.iter().all(|&cell| model.0[cell] == model.marks().1);
        let marked = game.board().winning_cells().into_iter().map(|(row, column)| 3 * row + column);
        assert_eq!(
            marked.collect::<Cells>(),
            LINES.into_iter().filter(in_line).flatten().collect()
        );
    }
}

#[test]
fn there_are_255168_games() {
    fn count(game: TicTacToe, ends: &mut [u32; 3]) {
        if let Some(outcome) = game.status().outcome() {
            ends[outcome.verdict(Seat::First) as usize] += 1;
        }
        for cell in TicTacToe::legal(&game.view(Seat::First)) {
            let mut next = game;
            next.apply(cell).unwrap();
            count(next, ends);
        }
    }
    let mut ends = [0; 3];
    count(TicTacToe::default(), &mut ends);
    assert_eq!(ends, [77_904, 46_080, 131_184]);
    assert_eq!(ends.iter().sum::<u32>(), 255_168);
}

#[test]
fn blocker_wins_else_blocks_else_plays_anywhere() {
    assert_chooses_from("blocker", |model| {
        let (own, other) = model.marks();
        first_that_applies(model, [model.winning_cells(own), model.winning_cells(other)])
    });
}

#[test]
fn classic_follows_its_list() {
    let opposite = |cell: usize| 8 - cell;
    let beside = |a: usize, b: usize| (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3) == 1;
    let select = |cells: [usize; 4], keep: &dyn Fn(usize) -> bool| -> Cells {
        cells.into_iter().filter(|&cell| keep(cell)).collect()
    };
    assert_chooses_from("classic", |model| {
        let (own, other) = model.marks();
        let mut rules = vec![model.winning_cells(own), model.winning_cells(other), [CENTRE].into()];
        let theirs = |cells| Vec::from_iter(select(cells, &|cell| model.0[cell] == other));
        if model.0[CENTRE] == own {
            rules.push(match (&theirs(CORNERS)[..], &theirs(EDGES)[..]) {
                (&[one, another], []) if one == opposite(another) => EDGES.into(),
                (&[corner], &[edge]) if !beside(corner, edge) => {
                    select(CORNERS, &|cell| beside(cell, edge) && cell != opposite(corner))
                }
                (&[corner], []) => select(CORNERS, &|cell| cell != opposite(corner)),
                _ => Cells::new(),
            });
            let open = |edge| model.0[opposite(edge)] == '.';
            let by_own = |edge| CORNERS.iter().any(|&at| model.0[at] == own && beside(at, edge));
            let preferred = select(EDGES, &|edge| open(edge) && by_own(edge));
            rules.extend([CORNERS.into(), preferred, select(EDGES, &open)]);
        } else if model.cells(own).is_empty() {
            // Later, a free cell opposite the other side's last move is always a block.
            rules.push(CORNERS.into());
        }
        first_that_applies(model, rules)
    });
}

#[test]
fn minimax_takes_any_quickest_win_or_slowest_loss() {
    // A position's worth to the side to move: a win is worth more the more cells it leaves free.
    let mut worth = BTreeMap::<Model, i32>::new();
    let mut fullest_first: Vec<_> = positions().into_keys().collect();
    fullest_first.sort_by_key(|model| model.cells('.').len());
    for model in fullest_first {
        let lost = model.has_line(model.marks().1);
        let at_end = if lost { -1 - model.cells('.').len() as i32 } else { 0 };
        let best = model.legal().into_iter().map(|cell| -worth[&model.after(cell)]).max();
        worth.insert(model, best.unwrap_or(at_end));
    }
    assert_chooses_from("minimax", |model| {
        let keeps_worth = |&cell: &usize| -worth[&model.after(cell)] == worth[&model];
        model.legal().into_iter().filter(keeps_worth).collect()
    });
}

/// The worst result for `seat` over all of the agent's choices and all replies.
fn worst_result(name: &str, seat: Seat) -> Verdict {
    let (mut agent, positions) = (TicTacToe::agent(name, 1).unwrap(), positions());
    let (mut worst, mut pending) = (Verdict::Win, BTreeSet::from([Model::EMPTY]));
    // A mark sorts after a free cell, so a position is taken only after all that lead to it.
    while let Some(model) = pending.pop_first() {
        let cells = match model.status() {
            Status::Over(outcome) => {
                worst = worst.min(outcome.verdict(seat));
                continue;
            }
            Status::ToMove(mover) if mover == seat => choices(&mut *agent, &positions[&model]),
            Status::ToMove(_) => model.legal(),
        };
        pending.extend(cells.into_iter().map(|cell| model.after(cell)));
    }
    worst
}

#[test]
fn the_perfect_players_lose_no_line_of_play_from_either_side() {
    for seat in Seat::BOTH {
        for name in ["newell-simon", "minimax", "best"] {
            assert_eq!(worst_result(name, seat), Verdict::Draw, "{name}");
        }
        assert_eq!(worst_result("blocker", seat), Verdict::Loss);
    }
}

#[test]
fn every_level_takes_a_win_in_one() {
    for name in ["easy", "medium", "hard", "best"] {
        let mut agent = TicTacToe::agent(name, 1).unwrap();
        for (model, game) in unfinished_positions() {
            let wins = model.winning_cells(model.marks().0);
            assert!(
                wins.is_empty() || wins.contains(&choose(&mut *agent, &game).index()),
                "{name}"
            );
        }
    }
}

/// The wins and losses of `name` in games that it starts every other time.
fn duel(name: &str, rival: &str) -> (usize, usize) {
    let mut agents =
        [(name, 1), (rival, 2)].map(|(name, seed)| TicTacToe::agent(name, seed).unwrap());
    let mut play = |own: Seat| {
        let mut game = TicTacToe::default();
        while let Status::ToMove(seat) = game.status() {
            game.apply(choose(&mut *agents[usize::from(seat != own)], &game)).unwrap();
        }
        game.status().outcome().unwrap().verdict(own)
    };
    let verdicts: Vec<_> = (0..1_000).map(|game| play(Seat::BOTH[game % 2])).collect();
    let count = |verdict| verdicts.iter().filter(|&&each| each == verdict).count();
    (count(Verdict::Win), count(Verdict::Loss))
}

#[test]
fn each_level_wins_more_and_loses_less_than_the_one_below() {
    let levels = ["random", "easy", "medium", "hard", "best"];
    for pair in levels.windows(2) {
        let (wins, losses) = duel(pair[1], pair[0]);
        assert!(wins > 2 * losses, "{pair:?}: {wins} to {losses}");
    }
    let against_blocker = levels.map(|level| duel(level, "blocker"));
    let rises =
        |lower: &(usize, usize), upper: &(usize, usize)| lower.0 < upper.0 && lower.1 > upper.1;
    assert!(against_blocker.is_sorted_by(rises), "{against_blocker:?}");
}

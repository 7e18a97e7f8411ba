//! The arena with agents and a game that are not the catalogue's.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use boardgames_bench::{Arena, Effort, Entrant, Estimate, Hypothesis, Played, Report};
use boardgames_core::games::Direction;
use boardgames_core::games::greed::Greed;
use boardgames_core::games::tictactoe::{Cell, Illegal, TicTacToe, View};
use boardgames_core::{
    Agent, AgentError, Budget, Chance, Game, Measure, Outcome, Random, Seat, SetupError, Status,
};

/// An agent that is a function of its budget.
struct Scripted<F>(F);

impl<F: FnMut(&mut Budget<'_>) -> &'static str + Send> Agent<TicTacToe> for Scripted<F> {
    fn choose(&mut self, _: &View, budget: &mut Budget<'_>) -> Result<Cell, AgentError> {
        Ok(self.0(budget).parse().unwrap())
    }
}

fn against_random(entrant: Entrant<TicTacToe>) -> Arena<TicTacToe> {
    Arena::new([entrant, Entrant::new("random", Random::new)])
}

#[test]
fn an_illegal_move_forfeits_with_the_rule_that_it_broke() {
    let centre = Entrant::new("centre", |_| Scripted(|_: &mut Budget<'_>| "5"));
    let report = against_random(centre).games(20).run().unwrap();
    assert_eq!([report.players()[0].forfeits, report.players()[1].results.wins], [20, 20]);
    let notes =
        "centre forfeited 20 of its games\n  game 1: its move 5 is illegal: the cell is taken";
    assert!(report.to_string().contains(notes), "{report}");
}

#[test]
fn a_time_limit_and_a_stop_both_end_a_search() {
    let stop = Arc::new(AtomicBool::new(false));
    let thinker = |stops: bool| {
        let stop = Arc::clone(&stop);
        Entrant::new("thinker", move |_| {
            let stop = Arc::clone(&stop);
            Scripted(move |budget: &mut Budget<'_>| {
                stop.store(stops, Ordering::Relaxed);
                while budget.spend(1).is_ok() {}
                "5"
            })
        })
    };
    let report = against_random(thinker(false)).games(1).effort(Effort::MoveMs(5)).run().unwrap();
    assert!(report.players()[0].max_move_ms > 4.0);

    let report = against_random(thinker(true)).run_with(&stop, |_| {}).unwrap();
    assert!(report.is_interrupted() && report.total_games() == 0);
    assert!(report.to_string().starts_with("tictactoe: 0 of 100 games"));
}

/// Plays the first free cell, and panics at one stage of its life.
struct Buggy(&'static str);

impl Buggy {
    fn reach(&self, stage: &str) {
        assert!(self.0 != stage, "a bug in {stage}");
    }
}

impl Agent<TicTacToe> for Buggy {
    fn choose(&mut self, view: &View, _: &mut Budget<'_>) -> Result<Cell, AgentError> {
        self.reach("choose");
        Ok(TicTacToe::legal(view)[0])
    }

    fn game_over(&mut self, _: &TicTacToe, _: Seat) {
        self.reach("game_over");
    }
}

#[test]
fn a_panic_forfeits_that_game_and_the_run_goes_on() {
    for stage in ["new", "choose", "game_over"] {
        let made = AtomicU64::new(0);
        let buggy = Entrant::new("buggy", move |_| {
            let agent = Buggy(if made.fetch_add(1, Ordering::Relaxed) == 3 { stage } else { "" });
            agent.reach("new");
            agent
        });
        let report = against_random(buggy).games(20).run().unwrap();
        let buggy = &report.players()[0];
        assert_eq!((buggy.forfeits, buggy.results.games()), (1, 20), "{stage}");
        assert_eq!(buggy.first_forfeits[0].reason, format!("it panicked: a bug in {stage}"));
    }
}

#[test]
fn a_move_that_overruns_its_time_is_reported_and_stands() {
    let sleeper = || {
        Entrant::new("sleeper", |_| {
            Scripted(|_: &mut Budget<'_>| {
                std::thread::sleep(Duration::from_millis(8));
                "5"
            })
        })
    };
    let run = |ms| against_random(sleeper()).games(1).effort(Effort::MoveMs(ms)).run().unwrap();
    let report = run(1);
    // Its first move is played. Its second is late too, and illegal.
    assert_eq!(
        (report.players()[0].overruns, report.players()[0].moves.mean().unwrap().value),
        (2, 1.0)
    );
    assert!(report.to_string().contains("sleeper overran its time in 2 of its moves"), "{report}");
    assert_eq!(run(600_000).players()[0].overruns, 0);
}

/// Plays the free cell that is `index` from the first, or the last one.
struct Fixed(usize);

impl Agent<TicTacToe> for Fixed {
    fn choose(&mut self, view: &View, _: &mut Budget<'_>) -> Result<Cell, AgentError> {
        let legal = TicTacToe::legal(view);
        Ok(legal[self.0.min(legal.len() - 1)])
    }
}

fn fixed_players() -> Arena<TicTacToe> {
    Arena::new([0, 1].map(|index| Entrant::new("fixed", move |_| Fixed(index))))
}

#[test]
fn two_games_repeated_tell_no_more_than_two_games() {
    let [once, repeated] = [2, 400].map(|games| fixed_players().games(games).run().unwrap());
    assert_eq!((once.distinct_games(), repeated.distinct_games()), (Some(2), Some(2)));
    assert_eq!(repeated.points(0), once.points(0));
    assert_eq!(repeated.pairings()[0].points(), once.points(0));
    let table = repeated.to_string();
    assert!(
        table.contains("distinct games: 2 of the 400") && table.contains("an --opening"),
        "{table}"
    );

    let tested = fixed_players().games(400).sprt(0.0, 50.0).run().unwrap();
    assert_eq!((tested.sprt().unwrap().accepted, tested.games()), (None, 400));
}

#[test]
fn distinct_games_are_those_with_other_moves() {
    let seen = Mutex::new(BTreeSet::new());
    let arena = fixed_players().games(400).opening(2).keep_moves(true);
    let note = |played: Played<TicTacToe>| {
        seen.lock().unwrap().insert(format!("{:?}", played.moves));
    };
    let report = arena.run_with(&AtomicBool::new(false), note).unwrap();
    let seen = seen.into_inner().unwrap().len() as u64;
    assert!((100..=144).contains(&seen), "{seen}");
    assert_eq!(report.distinct_games(), Some(seen));
}

#[test]
fn a_sequential_test_shows_the_games_that_it_counts_and_no_others() {
    let run = |threads| {
        let arena =
            against_random(Entrant::builtin("easy").unwrap()).games(100_000).sprt(0.0, 50.0);
        let shown = Mutex::new(Vec::new());
        let note =
            |played: Played<_>| shown.lock().unwrap().push((played.number, played.sprt.unwrap()));
        let arena = arena.threads(NonZeroUsize::new(threads).unwrap());
        let report = arena.run_with(&AtomicBool::new(false), note).unwrap();
        (report, shown.into_inner().unwrap())
    };
    let (report, shown) = run(8);
    assert_eq!(report.sprt().unwrap().accepted, Some(Hypothesis::H1));
    assert!(!report.is_interrupted() && report.games() < 400);
    assert!(shown.iter().map(|&(number, _)| number).eq(1..=report.games()));
    assert_eq!(shown.iter().filter(|(_, sprt)| sprt.accepted.is_some()).count(), 2);
    assert_eq!(shown.last().map(|&(_, sprt)| sprt), report.sprt());
    assert_eq!(run(1).1, shown);
}

#[test]
fn the_difference_of_solo_players_is_taken_seed_by_seed() {
    let players = ["random", "easy"].map(|name| Entrant::<Greed>::builtin(name).unwrap());
    let gaps = Mutex::new([0.0; 30]);
    let note = |played: Played<Greed>| {
        let score = played.game.score().unwrap() as f64;
        gaps.lock().unwrap()[played.number as usize - 1] += [-score, score][played.players[0]];
    };
    let report = Arena::new(players).games(30).run_with(&AtomicBool::new(false), note).unwrap();
    let gaps = gaps.into_inner().unwrap();
    let mean = gaps.iter().sum::<f64>() / 30.0;
    let variance = gaps.iter().map(|gap| (gap - mean).powi(2)).sum::<f64>() / 29.0;
    let (found, expected) = (report.difference(1, 0).unwrap(), Estimate::mean(mean, variance, 30));
    assert!(
        (found.low - expected.low).abs() + (found.high - expected.high).abs() < 1e-6,
        "{found:?}"
    );
    assert_eq!(report.difference(0, 1).unwrap().value, -found.value);
    assert_eq!(report.difference(0, 2), None);
}

/// Notes, at the end of each game, its seat and how many games it has seen.
struct Diarist {
    games: u32,
    diary: Arc<Mutex<Vec<(Seat, u32)>>>,
}

impl Agent<TicTacToe> for Diarist {
    fn choose(&mut self, view: &View, _: &mut Budget<'_>) -> Result<Cell, AgentError> {
        Ok(TicTacToe::legal(view)[0])
    }

    fn game_over(&mut self, _: &TicTacToe, seat: Seat) {
        self.games += 1;
        self.diary.lock().unwrap().push((seat, self.games));
    }
}

#[test]
fn only_learning_keeps_an_agent_from_game_to_game() {
    let diary_of = |learn| {
        let diary = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&diary);
        let diarist = Entrant::new("diarist", move |_| Diarist { games: 0, diary: shared.clone() });
        against_random(diarist).games(3).learn(learn).run().unwrap();
        diary.lock().unwrap().clone()
    };
    assert_eq!(diary_of(true), [(Seat::First, 1), (Seat::Second, 2), (Seat::First, 3)]);
    assert!(diary_of(false).iter().map(|&(_, games)| games).eq([1, 1, 1]));
}

/// A solo game of one move, whose score is the roll of a die.
#[derive(Clone, Debug)]
struct Die {
    pips: u64,
    rolled: bool,
}

impl Game for Die {
    const NAME: &'static str = "die";
    type Config = ();
    type Action = Direction;
    type View = ();
    type Error = Illegal;

    fn new((): &(), seed: u64) -> Result<Self, SetupError> {
        Ok(Self { pips: 1 + Chance::new(seed).below(6) as u64, rolled: false })
    }

    fn seats((): &()) -> &'static [Seat] {
        &Seat::SOLO
    }

    fn status(&self) -> Status {
        if self.rolled { Status::Over(Outcome::Won) } else { Status::ToMove(Seat::First) }
    }

    fn view(&self, _: Seat) {}

    fn legal((): &()) -> Vec<Direction> {
        vec![Direction::Up]
    }

    fn apply(&mut self, _: Direction) -> Result<(), Illegal> {
        self.rolled = true;
        Ok(())
    }

    fn score(&self) -> Option<u64> {
        Some(100 * self.pips)
    }

    fn measures(&self) -> Vec<Measure> {
        vec![
            Measure::count("pips", self.pips),
            Measure::share("of_most", self.pips, 6),
            Measure::reached("six", self.pips == 6),
        ]
    }
}

#[test]
fn a_solo_games_measures_are_averaged_and_shown() {
    let arena = Arena::<Die>::new([Entrant::new("a", Random::new), Entrant::new("a", Random::new)]);
    let report = arena.games(600).run().unwrap();
    assert_eq!(report.distinct_games(), Some(600));
    let player = &report.players()[0];
    let means = player.measures.iter().map(|measure| measure.mean().unwrap());
    for (mean, truth) in means.zip([3.5, 3.5 / 6.0, 1.0 / 6.0]) {
        assert!(mean.low < truth && truth < mean.high && mean.high < 1.5 * truth, "{mean:?}");
    }
    assert_eq!(Report::from_json(&report.to_json()).as_ref(), Ok(&report));

    let (table, sixes) = (report.to_string(), player.scores.iter().next_back().unwrap().1);
    let share = format!("{:.1}% (", sixes as f64 / 6.0);
    assert!(table.lines().any(|row| row.starts_with("six") && row.contains(&share)), "{table}");
    let bin = ["600-649".to_owned(), sixes.to_string()];
    let histogram = table.split_once("score of a #2\n").unwrap().1;
    assert!(histogram.lines().last().unwrap().split_whitespace().take(2).eq(&bin), "{table}");
}

//! The arena with agents and a game that are not the catalogue's.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use boardgames_bench::{Arena, Effort, Entrant, Report};
use boardgames_core::games::Direction;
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

#[test]
#[should_panic(expected = "a bug in the agent")]
fn a_panic_ends_the_run() {
    let buggy =
        Entrant::new("buggy", |_| Scripted(|_: &mut Budget<'_>| panic!("a bug in the agent")));
    let _ = against_random(buggy).games(1_000_000_000).run();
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

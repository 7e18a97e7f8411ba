//! Finding puzzles in random games.

use super::proof::{Material, Prover};
use super::puzzle::{Aim, Goal, Puzzle};
use super::theme::Theme;
use crate::knowledge::{Case, Knowledge, Motif};
use crate::rules::{self, Rules};
use crate::runtime::GameKind;
use crate::search::{Position, Searchable};
use crate::{Budget, Chance, Exhausted, Listed, Seat, Value, Verdict};

/// A random game is left after this many moves.
const MOST_PLIES: usize = 120;
/// With fewer moves than this to choose from, guessing is too easy.
const FEWEST_CHOICES: usize = 3;
/// More are asked where any theme will do. Some themes need a board that is nearly full.
const FEWEST_IN_ANY_THEME: usize = 5;
/// A win is looked for in this many of a game's last positions, beyond the length of the win.
const LAST_POSITIONS: usize = 12;

/// A kind of puzzle that a game has plenty of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// What it is about. [`Theme::Other`] stands for any.
    pub theme: Theme,
    /// What it asks.
    pub goal: Goal,
}

impl Recipe {
    /// The recipe of those parts.
    pub const fn new(theme: Theme, aim: Aim, within: u32) -> Self {
        Self { theme, goal: Goal { aim, within } }
    }
}

/// How a game makes puzzles.
#[derive(Clone, Copy, Debug)]
pub struct Maker {
    /// What there is to practise. A theme's first recipe is its plainest.
    pub recipes: &'static [Recipe],
    /// The goal of the daily puzzle, from Monday to Sunday.
    pub daily: [Goal; 7],
    pub(crate) find: fn(Recipe, u64, &mut Budget<'_>) -> Result<Puzzle, Exhausted>,
    pub(crate) prove: fn(Puzzle, &mut Budget<'_>) -> Option<Puzzle>,
}

impl Maker {
    /// That of a game, if it has one.
    pub fn of(kind: GameKind) -> Option<Self> {
        with_game!(kind.id()?, G => G::maker())
    }

    /// A puzzle of that recipe. With [`Theme::Other`], `seed` fixes its position for ever.
    ///
    /// # Errors
    /// If the budget runs out first. Set a limit where the recipe is not one of the game's.
    pub fn find(
        self,
        recipe: Recipe,
        seed: u64,
        budget: &mut Budget<'_>,
    ) -> Result<Puzzle, Exhausted> {
        (self.find)(recipe, seed, budget)
    }

    /// `puzzle` with its tries and its theme, unless it has no solution or the budget runs out.
    pub fn prove(self, puzzle: Puzzle, budget: &mut Budget<'_>) -> Option<Puzzle> {
        let puzzle = if puzzle.tries.is_empty() { (self.prove)(puzzle, budget)? } else { puzzle };
        puzzle.tries.iter().any(|it| it.is_right).then_some(puzzle)
    }

    /// The themes of its recipes.
    pub fn themes(self) -> impl Iterator<Item = Theme> {
        let same_theme = |one: &Recipe, other: &Recipe| one.theme == other.theme;
        self.recipes.chunk_by(same_theme).map(|recipes| recipes[0].theme)
    }
}

/// A game whose puzzles are found by search.
pub(crate) trait Tactical: Listed + Knowledge + Searchable<Position: Material> {
    /// The config that starts from `position`.
    fn config(position: &Self::Position) -> Self::Config;

    /// Whether the side to move is proven to win, however long that takes. A game that cannot tell
    /// looks one move past a defence's goal instead.
    fn is_won(_: &Self::Position, _: &mut Budget<'_>) -> Result<bool, Exhausted> {
        Ok(false)
    }

    /// The motif of a puzzle's lines, as the coach sees it.
    fn motif(&self, case: &Case<'_>) -> Option<Motif> {
        self.explain(case).map(|lesson| lesson.motif).or(case.plain)
    }
}

/// The maker of a [`Tactical`] game.
pub(crate) const fn by_search<G: Tactical>(recipes: &'static [Recipe], daily: [Goal; 7]) -> Maker {
    Maker { recipes, daily, find: find::<G>, prove: prove::<G> }
}

fn open<G: Tactical>(rules: &Rules) -> Option<(G, G::Position)> {
    let game = G::new(&rules::config::<G>(rules).ok()?, 0).ok()?;
    let position = G::position(&game.view(Seat::First));
    Some((game, position))
}

fn find<G: Tactical>(
    Recipe { theme, goal }: Recipe,
    seed: u64,
    budget: &mut Budget<'_>,
) -> Result<Puzzle, Exhausted> {
    let (mut chance, (_, start)) = (Chance::new(seed), open::<G>(&Rules::new()).ok_or(Exhausted)?);
    loop {
        budget.spend(1)?;
        let mut positions = random_game(start, &mut chance, budget)?;
        if matches!(goal.aim, Aim::Win | Aim::Hold) {
            let kept = 2 * goal.within as usize + LAST_POSITIONS;
            positions.drain(..positions.len().saturating_sub(kept));
        }
        chance.shuffle(&mut positions);
        let fewest = if theme == Theme::Other { FEWEST_IN_ANY_THEME } else { FEWEST_CHOICES };
        for position in positions.into_iter().filter(|it| it.moves().count() >= fewest) {
            let Some(answer) = answer(&position, goal, budget)? else { continue };
            let found =
                prove::<G>(Puzzle::new(rules::of::<G>(&G::config(&position)), goal), budget);
            if let Some(puzzle) = found.filter(|it| [Theme::Other, it.theme].contains(&theme))
                && !(goal.aim == Aim::Hold && G::is_won(&position.after(answer), budget)?)
            {
                return Ok(puzzle);
            }
        }
    }
}

/// The move that meets `goal`, if there is one idea that does and the goal is no longer than needed.
fn answer<P: Material>(
    position: &P,
    goal: Goal,
    budget: &mut Budget<'_>,
) -> Result<Option<P::Move>, Exhausted> {
    let Goal { aim, within } = goal;
    let can = |aim, moves, budget: &mut Budget<'_>| {
        Prover::new(position, aim, budget).reaches(position, moves)
    };
    // Nobody should be asked to defend or to take a stone who can do better than that.
    if aim != Aim::Win && can(Aim::Win, 2, budget)?
        || aim.is_defence() && can(Aim::Stone, 1, budget)?
        || !aim.is_defence() && can(aim, within - 1, budget)?
    {
        return Ok(None);
    }
    let mut prover = Prover::new(position, aim, budget);
    let Some(&answer) = prover.only_idea(position, goal)?.first() else { return Ok(None) };
    let shorter = Goal { within: within - 1, ..goal };
    let is_flawed = aim.is_defence()
        && (!prover.only_idea(position, shorter)?.is_empty()
            || prover.reaches(&position.after(answer), within + 1)?);
    Ok((!is_flawed).then_some(answer))
}

fn prove<G: Tactical>(mut puzzle: Puzzle, budget: &mut Budget<'_>) -> Option<Puzzle> {
    let ((game, position), goal) = (open::<G>(&puzzle.rules)?, puzzle.goal);
    if goal.within == 0 || position.verdict().is_some() || !puzzle.moves.is_empty() {
        return None;
    }
    puzzle.tries = Prover::new(&position, goal.aim, budget).tries(&position, goal).ok()?;
    // The coach compares the solution with a wrong move.
    let Some(tempting) = puzzle.tempting() else { return Some(puzzle) };
    let line = if goal.aim.is_defence() { tempting.line() } else { vec![tempting.action.clone()] };
    let plain = match (goal.aim, goal.within) {
        (Aim::Win, 1) => Some(Motif::MissedWin),
        (Aim::Hold, 1) => Some(Motif::AllowedWin),
        _ => None,
    };
    let (best_line, played) = (&puzzle.solution(), Value::Estimate(0));
    let motif = game.motif(&Case { line: &line, best_line, played, goal: &[], plain });
    Some(Puzzle { theme: motif.map_or(Theme::Other, Theme::from), ..puzzle })
}

/// The unfinished positions of a random game between players who mostly see one move ahead: they
/// take what is offered, and offer nothing.
fn random_game<P: Material>(
    mut position: P,
    chance: &mut Chance,
    budget: &mut Budget<'_>,
) -> Result<Vec<P>, Exhausted> {
    /// One move in this many overlooks the reply's captures.
    const CARELESS: usize = 4;
    let mut positions = Vec::new();
    while position.verdict().is_none() && positions.len() < MOST_PLIES {
        positions.push(position);
        let mut steps: Vec<_> = position.moves().collect();
        budget.spend(steps.len() as u64)?;
        chance.shuffle(&mut steps);
        let is_careful = chance.below(CARELESS) != 0;
        let worth = |after: &P| {
            let is_open = after.verdict().is_none();
            let loses = |reply| after.after(reply).verdict() == Some(Verdict::Loss);
            let is_safe = !is_open || !after.moves().any(loses);
            let offers = is_open && is_careful && after.captures().next().is_some();
            (is_safe, -after.material() - i32::from(offers))
        };
        let best = steps.iter().map(|&step| position.after(step)).max_by_key(worth);
        position = best.expect("an unfinished game has a move");
    }
    Ok(positions)
}

//! How much a move lost against the best one.

use crate::knowledge::Knowledge;
use crate::{Analysis, Seat, Value, Verdict};

/// A shot is a mistake if it had under this share of the best one's chance.
const POOR_SHOT: f64 = 0.5;
/// A win or loss within this many plies is plain to see.
const NEAR: u32 = 8;
/// A win that takes more plies than this is hard to see.
const FAR: u32 = 20;
/// An estimated move that loses this many margins is a blunder, and earns nothing towards accuracy.
const BLUNDER_MARGINS: f64 = 4.0;
/// An estimate this many times past a decided game is taken for its result.
const SURE: i32 = 5;
/// The estimate that shows as about a third of a won game.
const LEAD_SCALE: i32 = 100;

/// How bad a mistake was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// A distant win let go for a draw, or a small estimated loss.
    Inaccuracy,
    /// The result got worse by one step.
    Mistake,
    /// A win turned into a loss, an end overlooked within a few moves, or a large estimated loss.
    Blunder,
}

impl Severity {
    /// Its stable name.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// A move's value set against the best one's.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grade {
    /// `None` if the move was no mistake.
    pub severity: Option<Severity>,
    /// From 0 to 1, what it earns towards accuracy; `None` where no move could lose anything.
    pub credit: Option<f32>,
    /// From -1 to 1, how well the mover stood before the move. Alone, that is always 1.
    pub before: f32,
    /// The same after it.
    pub after: f32,
    /// Whether `before` and `after` say who is winning, and so compare from move to move.
    pub is_contest: bool,
}

impl Grade {
    pub fn new<A>(
        analysis: &Analysis<A>,
        played: Value,
        best: Value,
        knowledge: &dyn Knowledge,
        is_solo: bool,
    ) -> Self {
        let (margin, decided) = (knowledge.mistake_margin(), knowledge.decided_at());
        let margins = |value| in_margins(value, margin, decided);
        let mut loss = margins(best) - margins(played);
        if is_only_slower(played, best, decided) {
            loss = 0.0;
        } else if loss >= 2.0 * margins(Value::Estimate(i32::MAX)) {
            // From as good as won to as good as lost.
            loss = loss.max(BLUNDER_MARGINS);
        }
        let severity = severity(played, best, loss);
        let (credit, before, after) = match (played, best) {
            (Value::Chance(played), Value::Chance(best)) => (played / best, best, played),
            _ if is_solo => (1.0 - loss / BLUNDER_MARGINS, 1.0, 1.0 - loss.clamp(0.0, 2.0)),
            _ => {
                let lead = |value| (in_margins(value, LEAD_SCALE, i32::MAX) / 3.0).tanh();
                (1.0 - loss / BLUNDER_MARGINS, lead(best), lead(played))
            }
        };
        let is_at_stake = analysis.moves.iter().any(|entry| margins(entry.value) < margins(best));
        Self {
            severity,
            credit: is_at_stake.then_some(credit.clamp(0.0, 1.0) as f32),
            before: before as f32,
            after: after as f32,
            is_contest: !is_solo && !matches!(best, Value::Chance(_)),
        }
    }

    /// [`after`](Self::after) as the first seat sees it.
    pub fn standing(&self, mover: Seat) -> f32 {
        self.after * [1.0, -1.0][mover.index()]
    }
}

/// Whether one move is proven to end as the other's estimate all but says it does too. A win in one
/// move is never to be put off.
fn is_only_slower(played: Value, best: Value, decided: i32) -> bool {
    let sure = decided.saturating_mul(SURE);
    match (played, best) {
        (Value::Estimate(lead), Value::Proven { verdict: Verdict::Win, plies }) => {
            lead > sure && plies != Some(1)
        }
        (Value::Proven { verdict: Verdict::Loss, .. }, Value::Estimate(lead)) => lead < -sure,
        _ => false,
    }
}

/// `loss` is in margins.
fn severity(played: Value, best: Value, loss: f64) -> Option<Severity> {
    use Verdict::{Loss, Win};
    let by_size = |size: f64| match size {
        BLUNDER_MARGINS.. => Some(Severity::Blunder),
        2.0.. => Some(Severity::Mistake),
        1.0.. => Some(Severity::Inaccuracy),
        _ => None,
    };
    match (played, best) {
        _ if loss <= 0.0 => None,
        (Value::Proven { verdict: Loss, .. }, Value::Proven { verdict: Win, .. })
        | (Value::Proven { verdict: Loss, plies: Some(..=NEAR) }, _)
        | (_, Value::Proven { verdict: Win, plies: Some(..=NEAR) }) => Some(Severity::Blunder),
        (_, Value::Proven { verdict: Win, plies: Some(plies) }) if plies > FAR => {
            Some(Severity::Inaccuracy)
        }
        (Value::Proven { verdict: Loss, .. }, _) | (_, Value::Proven { verdict: Win, .. }) => {
            Some(Severity::Mistake)
        }
        (Value::Chance(played), Value::Chance(best)) if played >= POOR_SHOT * best => None,
        (Value::Chance(played), Value::Chance(best)) => by_size(POOR_SHOT * best / played),
        _ => by_size(loss),
    }
}

/// A value in multiples of the game's margin for a mistake.
fn in_margins(value: Value, margin: i32, decided: i32) -> f64 {
    const DECISIVE: f64 = 1e4;
    match value {
        Value::Proven { verdict: Verdict::Win, .. } => DECISIVE,
        Value::Proven { verdict: Verdict::Draw, .. } => 0.0,
        Value::Proven { verdict: Verdict::Loss, .. } => -DECISIVE,
        Value::Estimate(points) => f64::from(points.clamp(-decided, decided)) / f64::from(margin),
        Value::Chance(chance) => chance,
    }
}

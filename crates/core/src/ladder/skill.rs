//! The dial: how a setting becomes a way of playing.

/// The settings from one of a game's marks on the dial to the next.
pub(super) const MARK_SPACING: u16 = 100;

/// How well a level plays. Its effort is counted in nodes, so the machine's speed changes nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Skill {
    /// How far it looks ahead. With 2.25 it looks three moves ahead on a quarter of its turns.
    pub plies: f64,
    /// How far it may misjudge a move, in the units of the game's evaluation.
    pub noise: f64,
    /// How prone it is to overlook the other side's threats, from 0 to 1.
    pub oversight: f64,
    /// The share of its turns on which it also calculates as `best` does.
    pub care: f64,
    /// The mean effort for that.
    pub nodes: f64,
}

impl Skill {
    /// Fills the fields that the weaker marks leave out.
    pub const NO_CALCULATION: Self =
        Self { plies: 1.0, noise: 0.0, oversight: 0.0, care: 0.0, nodes: 0.0 };

    /// The skill at `setting`, by linear interpolation between `marks`.
    pub(super) fn at(marks: &[Self], setting: u16) -> Self {
        let mark = |index: u16| marks[usize::from(index).min(marks.len() - 1)];
        let (low, high) = (mark(setting / MARK_SPACING), mark(setting / MARK_SPACING + 1));
        let share = f64::from(setting % MARK_SPACING) / f64::from(MARK_SPACING);
        let blend = |field: fn(Self) -> f64| field(low) + (field(high) - field(low)) * share;
        Self {
            plies: blend(|skill| skill.plies),
            noise: blend(|skill| skill.noise),
            oversight: blend(|skill| skill.oversight),
            care: blend(|skill| skill.care),
            nodes: blend(|skill| skill.nodes),
        }
    }
}

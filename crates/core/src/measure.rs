//! What a solo game achieves besides its score.

/// One figure of a game, from [`Game::measures`](crate::Game::measures).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measure {
    /// Its name in tables and in JSON, such as `lines` or `reached_2048`.
    pub name: &'static str,
    /// Its value in this game.
    pub value: f64,
    /// Whether the value is a share from 0 to 1, to be shown as a percentage.
    pub is_share: bool,
}

impl Measure {
    /// A number of things, such as lines cleared.
    pub fn count(name: &'static str, count: u64) -> Self {
        Self { name, value: count as f64, is_share: false }
    }

    /// The share that `part` is of `whole`, such as the cells eaten of a field. All of nothing is
    /// 1.
    pub fn share(name: &'static str, part: u64, whole: u64) -> Self {
        let value = if part >= whole { 1.0 } else { part as f64 / whole as f64 };
        Self { name, value, is_share: true }
    }

    /// Whether something happened. Its mean is the share of games in which it did.
    pub fn reached(name: &'static str, reached: bool) -> Self {
        Self::share(name, reached.into(), 1)
    }
}

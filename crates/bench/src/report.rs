//! The results of a run, and how the reports of its shards are joined.

use boardgames_core::printable::fit;
use serde_json::{Value, json};

use crate::plan::{MAX_GAMES, MAX_PLAYERS, Plan};
use crate::shard::Shards;
use crate::{Estimate, Pairing, Shard, Standing};

/// The results of a run or of some of its shards. `Display` prints them as tables.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub(crate) plan: Plan,
    pub(crate) shards: Shards,
    pub(crate) players: Vec<Standing>,
    pub(crate) pairings: Vec<Pairing>,
}

/// Why a report cannot be read or merged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReportError {
    /// It is not the JSON of a report, for this reason.
    #[error("it is not what `arena --json` prints: {0}")]
    Unreadable(String),
    /// A later release wrote it, in this version of the format.
    #[error("it has version {0}, which this release cannot read: upgrade")]
    Version(u64),
    /// Its counts contradict each other.
    #[error("its players or counts do not add up, as if it was edited: run that shard again")]
    Inconsistent,
    /// It is of another run.
    #[error("it is of another run: its {setting} is {found}, not {expected}")]
    Mismatch {
        /// The first setting that differs.
        setting: String,
        /// Its value in the report that was to be added.
        found: String,
        /// Its value so far.
        expected: String,
    },
    /// Both reports hold the games of this shard.
    #[error("it overlaps the others in shard {0}: give each shard once")]
    Overlap(Shard),
}

impl Report {
    pub(crate) fn empty(plan: Plan, shard: Shard) -> Self {
        let standing = |name: &String| Standing { name: name.clone(), ..Standing::default() };
        let pairing = |players: Vec<usize>| {
            Some(Pairing { players: players.try_into().ok()?, ..Pairing::default() })
        };
        Self {
            players: plan.players.iter().map(standing).collect(),
            pairings: plan.matches().into_iter().filter_map(pairing).collect(),
            shards: shard.into(),
            plan,
        }
    }

    /// Each player's results, in the order given.
    pub fn players(&self) -> &[Standing] {
        &self.players
    }

    /// The match of each two players. A solo game has none.
    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    /// The share of the points that the player at that place took from all the others.
    /// [`Estimate::elo`] makes it a difference in Elo. `None` if it played nobody.
    pub fn points(&self, player: usize) -> Option<Estimate> {
        self.against_all(player).points()
    }

    fn against_all(&self, player: usize) -> Pairing {
        let mut all = Pairing::default();
        self.pairings.iter().filter_map(|each| each.seen_by(player)).for_each(|own| all.add(&own));
        all
    }

    /// The games played, over all matches.
    pub fn total_games(&self) -> u64 {
        self.players.iter().map(|player| player.as_first.games()).sum()
    }

    /// The games played for each match.
    pub fn games(&self) -> u64 {
        self.total_games() / self.plan.matches().len() as u64
    }

    /// Whether a run was stopped before it had played all the games of its shard.
    pub fn is_interrupted(&self) -> bool {
        self.games() < self.games_due()
    }

    /// The shards of the run that are not in this report.
    pub fn missing_shards(&self) -> Vec<Shard> {
        self.shards.missing().collect()
    }

    /// Adds the report of other shards of the same run.
    ///
    /// # Errors
    /// If it is of another run or shares a shard with this one, which is then unchanged.
    pub fn merge(&mut self, other: Self) -> Result<(), ReportError> {
        let (own, theirs) = (json!(self.plan), json!(other.plan));
        let mut settings = own.as_object().into_iter().flatten();
        if let Some((name, value)) = settings.find(|&(name, value)| theirs[name] != *value) {
            return Err(mismatch(name, &theirs[name], value));
        }
        match (self.shards.of, other.shards.of) {
            (1, _) => return Err(ReportError::Overlap(other.first_shard())),
            (_, 1) => return Err(ReportError::Overlap(self.first_shard())),
            (own, theirs) if own != theirs => {
                return Err(mismatch("number of shards", &theirs.into(), &own.into()));
            }
            _ => {}
        }
        if let Some(shard) = self.shards.shared_with(&other.shards) {
            return Err(ReportError::Overlap(shard));
        }
        self.shards.add(other.shards.clone());
        self.add(other);
        Ok(())
    }

    /// Adds the counts of other games under the same plan.
    pub(crate) fn add(&mut self, other: Self) {
        self.players.iter_mut().zip(other.players).for_each(|(own, more)| own.add(more));
        self.pairings.iter_mut().zip(&other.pairings).for_each(|(own, more)| own.add(more));
    }

    fn first_shard(&self) -> Shard {
        self.shards.iter().next().unwrap_or(Shard::WHOLE)
    }

    /// The games of each match in the shards that this report covers.
    fn games_due(&self) -> u64 {
        self.shards.iter().map(|shard| self.plan.games_in(shard)).sum()
    }

    /// Whether a run could have given this report.
    pub(crate) fn is_consistent(&self) -> bool {
        let Self { plan, players, pairings, shards } = self;
        let (seats, rivals) = if plan.solo { (1, 1) } else { (2, players.len().saturating_sub(1)) };
        let within_limits = (1..=MAX_GAMES).contains(&plan.games)
            && (seats..=MAX_PLAYERS).contains(&players.len())
            && players.iter().map(|player| &player.name).eq(&plan.players)
            && shards.is_valid();
        if !within_limits {
            return false;
        }
        let due = self.games_due();
        let expected = Self::empty(plan.clone(), Shard::WHOLE).pairings;
        let pairing_fits = |pairing: &Pairing| {
            let games = pairing.results.games();
            games <= due && pairing.pairs.iter().all(|&pairs| pairs <= games / 2)
        };
        let player_fits = |(place, player): (usize, &Standing)| {
            player.is_consistent()
                && player.results.games() <= due * rivals as u64
                && (plan.solo || player.results == self.against_all(place).results)
        };
        pairings.iter().map(|pairing| pairing.players).eq(expected.iter().map(|it| it.players))
            && pairings.iter().all(pairing_fits)
            && players.iter().enumerate().all(player_fits)
    }
}

fn mismatch(setting: &str, found: &Value, expected: &Value) -> ReportError {
    let [found, expected] = [found, expected].map(|value| fit(&value.to_string(), 100));
    ReportError::Mismatch { setting: setting.to_owned(), found, expected }
}

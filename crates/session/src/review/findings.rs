//! The judgements of a review as they come in.

use std::cmp::Reverse;

use boardgames_core::Seat;
use boardgames_core::coach::{self, Judgement, MOST_DECISIONS};
use boardgames_core::puzzles::{Maker, Puzzle};

use crate::daily::Date;
use crate::played::PlayedGame;
use crate::player::Player;
use crate::progress::{Event, Fact, Progress};
use crate::texts::Language;
use crate::tr;

/// The judgements of a game's decisions so far. They come in from the last to the first.
#[derive(Clone, Debug)]
pub struct Findings {
    judgements: Vec<Judgement>,
    /// The index of the earliest judgement that is no draft.
    settled_from: usize,
    done: usize,
    all: usize,
}

impl Findings {
    /// None yet, of so many decisions.
    pub fn new(decisions: usize) -> Self {
        Self { judgements: Vec::new(), settled_from: usize::MAX, done: 0, all: decisions }
    }

    /// Takes what the coach made of the next decision, if anything.
    pub fn add(&mut self, judgement: Option<Judgement>) {
        if let Some(judgement) = judgement {
            let place = self.judgements.partition_point(|other| other.index < judgement.index);
            let is_drafted =
                self.judgements.get(place).is_some_and(|it| it.index == judgement.index);
            self.settled_from = judgement.index;
            self.judgements.splice(place..place + usize::from(is_drafted), [judgement]);
        }
        self.done += 1;
    }

    /// Takes a quick judgement, which stands until the real one is added.
    pub fn draft(&mut self, judgement: Judgement) {
        if self.judgements.first().is_none_or(|first| judgement.index < first.index) {
            self.judgements.insert(0, judgement);
        }
    }

    /// Whether `judgement` will stand: it is no draft, or else it is proven.
    pub fn is_settled(&self, judgement: &Judgement) -> bool {
        judgement.index >= self.settled_from || judgement.is_proven()
    }

    /// The judgements so far, in the order of play.
    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    /// Those of them that are mistakes.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = &Judgement> {
        self.judgements.iter().filter(|judgement| judgement.mistake.is_some())
    }

    /// From 0 to 100, how well `seat` has played so far; `None` until one of its moves is judged.
    pub fn accuracy(&self, seat: Seat) -> Option<f32> {
        coach::accuracy(&self.judgements, seat)
    }

    /// The mistake by one of `seats` that decided the most.
    pub fn turning_point(&self, seats: &[Seat]) -> Option<&Judgement> {
        coach::turning_point(&self.judgements, seats)
    }

    /// The worst settled mistakes of the people who played `whole`, as events of the day `today`,
    /// but for those that the `progress` has. A game that nobody here played has none.
    pub fn as_puzzles(
        &self,
        whole: &PlayedGame,
        progress: impl FnOnce() -> Progress,
        today: Date,
    ) -> Vec<Event> {
        const MOST_PUZZLES: usize = 3;
        let PlayedGame { entry, game, details } = whole;
        if details.date.is_none() || entry.is_secret() || Maker::of(**entry).is_none() {
            return Vec::new();
        }
        let is_own = |seat: Seat| details.seats[seat.index()].player == Player::Human;
        let mut own: Vec<_> =
            self.mistakes().filter(|it| is_own(it.seat) && self.is_settled(it)).collect();
        // Of equal ones, the later are nearer to their consequences and so easier to learn from.
        own.sort_by_key(|it| Reverse((it.mistake.as_ref().map(|it| it.severity), it.index)));
        let (progress, puzzles) =
            (progress(), own.iter().filter_map(|it| Puzzle::of_mistake(game, it)));
        let new = puzzles.take(MOST_PUZZLES).filter(|puzzle| !progress.has_seen(*entry, puzzle));
        new.map(|puzzle| Event {
            date: today,
            game: entry.name().into(),
            fact: Fact::Mistake { puzzle },
        })
        .collect()
    }

    /// The standing after each decision, in the order of play; `None` where it is still to come.
    pub fn standings(&self) -> Vec<Option<f32>> {
        let judged = self.judgements.iter().map(|judgement| Some(judgement.standing));
        std::iter::repeat_n(None, self.all - self.done.max(judged.len())).chain(judged).collect()
    }

    /// Whether earlier decisions may have been left out.
    pub fn is_partial(&self) -> bool {
        self.all == MOST_DECISIONS
    }

    /// How far the review has come, or once it is complete how many mistakes `seats` made.
    pub fn status(&self, seats: &[Seat], language: Language) -> String {
        let mistakes = self.mistakes().filter(|mistake| seats.contains(&mistake.seat));
        match self.done < self.all {
            true => tr!(language, "review-working", done = self.done, all = self.all),
            false => tr!(language, "review-count", mistakes = mistakes.count()),
        }
    }
}

//! The launcher's lists that depend on what the player has done, for either frontend.

use boardgames_core::GameId;
use boardgames_core::puzzles::{Maker, Theme};

use crate::catalogue::{Catalogue, Entry};
use crate::daily::{Daily, Date};
use crate::launcher::Order;
use crate::practice::{Course, DailyReport, Topic, theme_name};
use crate::progress::Progress;
use crate::texts::Language;
use crate::tr;

/// A row of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// What it is.
    pub label: String,
    /// How it stands.
    pub note: String,
    /// What choosing it does.
    pub order: Order,
    /// Whether it has been done, if it is something that can be.
    pub is_done: Option<bool>,
}

impl Offer {
    /// A game or a command, with what it is for.
    pub fn of(order: Order, language: Language) -> Self {
        let [label, note] = match order {
            Order::Play(game) => ["name", "blurb"].map(|topic| game.about(topic, language)),
            _ => ["menu", "launcher-about"]
                .map(|it| tr!(language, &format!("{it}-{}", order.name()))),
        };
        Self { label, note, order, is_done: None }
    }
}

/// What the lists are made from.
#[derive(Clone)]
pub struct Menus {
    /// The games.
    pub catalogue: Catalogue,
    /// What the player has done.
    pub progress: Progress,
    /// The date.
    pub today: Date,
    /// The language of the words.
    pub language: Language,
}

impl Menus {
    fn offer(&self, order: Order, note: Option<String>) -> Offer {
        let plain = Offer::of(order, self.language);
        Offer { note: note.unwrap_or(plain.note), ..plain }
    }

    /// How many puzzles are to be tried again today.
    pub fn due(&self) -> usize {
        self.catalogue.games().map(|game| self.progress.due(game, self.today).count()).sum()
    }

    /// How many of today's games and puzzles are done, and the streak, unless there is neither.
    pub fn daily_standing(&self) -> Option<String> {
        let (reports, days) = (self.daily_reports(), self.progress.dailies.streak(self.today));
        let done = reports.iter().filter(|(_, report)| report.is_done()).count();
        (days > 0).then(|| {
            tr!(self.language, "daily-standing", done = done, all = reports.len(), days = days)
        })
    }

    /// Whether a streak ends tonight unless one of today's is played.
    pub fn is_streak_at_stake(&self) -> bool {
        let is_open = self.daily_reports().iter().all(|(_, report)| !report.is_done());
        is_open && self.progress.dailies.streak(self.today) > 0
    }

    /// The puzzles that are due, or else the ratings, unless there is neither.
    pub fn puzzle_standing(&self) -> Option<String> {
        let rated = Course::games(&self.catalogue).filter_map(|game| {
            let rating = Some(self.progress.standing(game).rating).filter(|it| it.games > 0)?;
            Some(format!("{} {}", game.about("name", self.language), rating.rounded()))
        });
        match self.due() {
            0 => Some(rated.collect::<Vec<_>>().join(", ")).filter(|it| !it.is_empty()),
            count => Some(tr!(self.language, "due-count", count = count)),
        }
    }

    /// What the launcher leads with, after a game to continue.
    pub fn lead(&self) -> [Offer; 2] {
        [
            self.offer(Order::Daily(None), self.daily_standing()),
            self.offer(Order::Puzzles(None), self.puzzle_standing()),
        ]
    }

    /// Today's puzzles, and then the games whose seed matters or which have been played.
    pub fn daily_reports(&self) -> Vec<(Daily, DailyReport)> {
        let dailies = &self.progress.dailies;
        let of = |is_puzzle| {
            self.catalogue.games().map(move |game| Daily { game, date: self.today, is_puzzle })
        };
        let puzzles = of(true).filter(|it| Maker::of(*it.game).is_some());
        let games = of(false).filter(|&it| Daily::has_seed(it.game) || dailies.done(it).is_some());
        let report = |daily| (daily, DailyReport::new(daily, dailies, self.language));
        puzzles.chain(games).map(report).collect()
    }

    /// The same as rows.
    pub fn dailies(&self) -> Vec<Offer> {
        let offer = |(daily, report): (Daily, DailyReport)| Offer {
            label: report.name(),
            note: report.status(),
            order: match daily.is_puzzle {
                true => Order::DailyPuzzle(daily.game),
                false => Order::Daily(Some(daily.game)),
            },
            is_done: Some(report.is_done()),
        };
        self.daily_reports().into_iter().map(offer).collect()
    }

    /// Every text that there is to share today.
    pub fn shares(&self) -> Vec<String> {
        self.daily_reports().iter().filter_map(|(_, report)| report.share()).collect()
    }

    /// The ways into the puzzles.
    pub fn puzzles(&self) -> Vec<Offer> {
        let (language, games) = (self.language, self.catalogue.games());
        let later: usize = games.map(|game| self.progress.due_later(game, self.today)).sum();
        let note = match (self.due(), later) {
            (0, 0) => None,
            (0, count) => Some(tr!(language, "due-tomorrow", count = count)),
            (count, _) => Some(tr!(language, "due-count", count = count)),
        };
        let order = Order::Practise(Course::Due);
        let due =
            note.map(|note| Offer { label: tr!(language, "menu-due"), note, order, is_done: None });
        let rated = Course::games(&self.catalogue).map(|game| {
            let standing = self.progress.standing(game);
            let note = tr!(
                language,
                if standing.rating.games == 0 { "puzzle-unrated" } else { "puzzle-standing" },
                rating = standing.rating.rounded(),
                solved = standing.solved,
                streak = standing.streak,
                best = standing.best_streak,
            );
            let label = game.about("name", language);
            Offer { label, note, order: Order::Puzzles(Some(game)), is_done: None }
        });
        let lessons: Vec<_> = self.lessons(None).into_iter().flat_map(|(_, rows)| rows).collect();
        let done = lessons.iter().filter(|it| it.is_done == Some(true)).count();
        let learnt =
            (done > 0).then(|| tr!(language, "lessons-done", done = done, all = lessons.len()));
        let more = [
            self.offer(Order::Themes(None), None),
            self.offer(Order::Lessons(None), learnt),
            self.offer(Order::Endgames(None), None),
            Offer {
                label: tr!(language, "menu-endgames-2048"),
                note: tr!(language, "launcher-about-endgames-2048"),
                order: Order::Endgames(Some(GameId::Twenty48.into())),
                is_done: None,
            },
        ];
        let (first, last) = if self.due() > 0 { (due, None) } else { (None, due) };
        first.into_iter().chain(rated).chain(more).chain(last).collect()
    }

    /// The themes to practise, under the name of each game or of the one given.
    pub fn themes(&self, only: Option<Entry>) -> Vec<(String, Vec<Offer>)> {
        self.by_game(only, |game| {
            let defences = Offer {
                label: tr!(self.language, "menu-defence"),
                note: tr!(self.language, "gist-defence"),
                order: Order::Practise(Course::Of(game, Topic::Defence)),
                is_done: None,
            };
            let of = |theme| self.of_theme(game, theme, Topic::Theme(theme), None);
            Course::themes(game).map(of).chain([defences]).collect()
        })
    }

    /// The lessons, likewise.
    pub fn lessons(&self, only: Option<Entry>) -> Vec<(String, Vec<Offer>)> {
        self.by_game(only, |game| {
            let is_done = |theme| Some(self.progress.has_learnt(game, theme));
            let of = |theme| self.of_theme(game, theme, Topic::Lesson(theme), is_done(theme));
            Course::themes(game).map(of).collect()
        })
    }

    fn by_game(
        &self,
        only: Option<Entry>,
        rows: impl Fn(Entry) -> Vec<Offer>,
    ) -> Vec<(String, Vec<Offer>)> {
        let games = Course::games(&self.catalogue).filter(|&game| only.is_none_or(|it| it == game));
        games.map(|game| (game.about("name", self.language), rows(game))).collect()
    }

    fn of_theme(&self, game: Entry, theme: Theme, topic: Topic, is_done: Option<bool>) -> Offer {
        let (label, note) =
            (theme_name(theme, self.language), tr!(self.language, &format!("gist-{theme}")));
        Offer { label, note, order: Order::Practise(Course::Of(game, topic)), is_done }
    }
}

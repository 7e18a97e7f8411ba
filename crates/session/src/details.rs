//! What a record says beyond the rules and the moves.

use std::fmt;
use std::time::Duration;

use boardgames_core::Seat;
use jiff::Timestamp;
use jiff::civil::Date;

use crate::clock::Clocks;
use crate::player::Player;
use crate::printable::fit;
use crate::texts::Language;

/// Who plays a game, when and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Details {
    /// Who is in each seat, by [`Seat::index`].
    pub seats: Vec<Participant>,
    /// The seat of `--p1`.
    pub p1_seat: Seat,
    /// Whether the first seat was drawn as O. Notation still has it as X.
    pub o_starts: bool,
    /// How it ended, if not by its rules.
    pub early_end: Option<EarlyEnd>,
    /// The players' clocks, if it is timed.
    pub clocks: Option<Clocks>,
    /// The help that was used.
    pub help: Help,
    /// The time played, without pauses.
    pub played: Duration,
    /// When the game began.
    pub date: Option<Timestamp>,
    /// The day whose daily game it is.
    pub daily: Option<Date>,
}

impl Details {
    /// The details of a game that begins at `date`, with p1 in the first seat.
    pub fn new(seats: Vec<Participant>, date: Option<Timestamp>) -> Self {
        let (help, played) = (Help::default(), Duration::ZERO);
        Self {
            seats,
            p1_seat: Seat::First,
            o_starts: false,
            early_end: None,
            clocks: None,
            help,
            played,
            date,
            daily: None,
        }
    }

    /// The name of whoever is in `seat`, fit to be shown.
    pub fn name(&self, seat: Seat) -> String {
        const MOST_COLUMNS: usize = 28;
        self.seats
            .get(seat.index())
            .map(|seated| fit(&seated.name, MOST_COLUMNS))
            .unwrap_or_default()
    }

    /// Names the computers in `language`.
    pub fn translate(&mut self, language: Language) {
        self.seats.iter_mut().for_each(|seated| seated.name = seated.name_in(language));
    }

    /// 0 if p1 is in `seat`, and 1 if p2 is.
    pub fn side(&self, seat: Seat) -> usize {
        usize::from(seat != self.p1_seat)
    }
}

/// How a game ends before its rules end it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlyEnd {
    /// This seat could not go on, or was disqualified.
    Forfeit(Seat),
    /// This seat gave up.
    Resigned(Seat),
    /// This seat's clock ran out.
    OutOfTime(Seat),
    /// Both agreed to a draw.
    Agreed,
}

impl EarlyEnd {
    /// Every way in which `loser` can lose early, and the draw.
    pub(crate) fn all(loser: Seat) -> [Self; 4] {
        [Self::Forfeit(loser), Self::Resigned(loser), Self::OutOfTime(loser), Self::Agreed]
    }

    /// The seat that lost by it.
    pub fn loser(self) -> Option<Seat> {
        match self {
            Self::Forfeit(seat) | Self::Resigned(seat) | Self::OutOfTime(seat) => Some(seat),
            Self::Agreed => None,
        }
    }

    /// Its name in records, the scores and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Forfeit(_) => "forfeit",
            Self::Resigned(_) => "resignation",
            Self::OutOfTime(_) => "time",
            Self::Agreed => "agreement",
        }
    }

    /// Whether it is one that people come to, and so newer than the first release's formats.
    pub(crate) fn is_between_people(self) -> bool {
        !matches!(self, Self::Forfeit(_))
    }
}

/// Whoever is in a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Participant {
    /// The name on the screen.
    pub name: String,
    /// What makes the moves.
    pub player: Player,
}

impl Participant {
    /// Its name for a reader of `language`. A computer's was stored in the language of its day.
    pub fn name_in(&self, language: Language) -> String {
        let titles = Language::ALL.into_iter().filter(|_| !self.player.is_person());
        let rest = titles.filter_map(|it| self.name.strip_prefix(&self.player.title(it))).next();
        rest.map_or(self.name.clone(), |rest| self.player.title(language) + rest)
    }
}

/// The kinds of help that a player used. `Display` lists them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Help {
    /// A hint was shown.
    pub hints: bool,
    /// A move was taken back.
    pub undo: bool,
    /// The computer moved for a person.
    pub autoplay: bool,
}

impl Help {
    pub(crate) const WORDS: [&str; 3] = ["hints", "undo", "autoplay"];

    /// Whether any help was used.
    pub fn any(self) -> bool {
        self != Self::default()
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut used = [false; 3];
        let text = text.to_lowercase().replace(',', " ");
        for word in text.split_whitespace().filter(|&word| word != "none") {
            used[Self::WORDS.iter().position(|&known| known == word)?] = true;
        }
        let [hints, undo, autoplay] = used;
        Some(Self { hints, undo, autoplay })
    }
}

impl fmt::Display for Help {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds = Self::WORDS.into_iter().zip([self.hints, self.undo, self.autoplay]);
        let used: Vec<_> = kinds.filter_map(|(word, used)| used.then_some(word)).collect();
        f.write_str(&used.join(" "))
    }
}

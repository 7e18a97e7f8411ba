//! What goes into a session, and what comes out.

use std::time::Duration;

use boardgames_core::knowledge::Merit;
use boardgames_core::runtime::Rules;
use boardgames_core::{Analysis, Seat};
use jiff::Timestamp;

use crate::clock::TimeControl;
use crate::played::PlayedGame;
use crate::rating::Ratings;
use crate::texts::Labels;

/// When a command is given.
#[derive(Clone, Copy, Debug, Default)]
pub struct Time {
    /// A monotonic clock, counted from any moment.
    pub elapsed: Duration,
    /// The calendar's time, if it is known.
    pub date: Option<Timestamp>,
}

/// Who gives a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The people who share this machine's keyboard.
    Keyboard,
    /// Whoever has this seat alone in this game: a computer or an outside engine.
    Seat(Seat),
    /// The friend on this side, 0 for p1 and 1 for p2, whose seat changes from game to game.
    Friend(usize),
    /// Someone who has no seat.
    Watcher,
}

/// What a session can be told.
#[derive(Clone, Debug)]
pub enum Command {
    /// Play these moves in order, as far as they are legal.
    Play(Vec<String>),
    /// Read a line as this viewer would type moves, and play them.
    Type(String, Labels),
    /// Keep the start of a move until the rest is given, or with `None` drop it.
    Start(Option<String>),
    /// Move a real-time game on by one step of time.
    Tick,
    /// The seat to move cannot go on, for this reason.
    Forfeit(String),
    /// Take back the last move of one's own and all since, or where it takes consent, ask to.
    Undo,
    /// Have the position analysed, which marks the game as helped.
    Hint,
    /// The answer to [`Event::Analyse`].
    Advise(Advice),
    /// Hand a solo game to the computer, or take it back.
    Autoplay,
    /// Stop the count of time played, or start it.
    Pause(bool),
    /// The keyboard has passed to the person whose turn it is.
    HandOver,
    /// Start this game again, and keep or discard it as it stands.
    Restart(Leaving),
    /// Start this game again under other rules or another clock, and keep it as it stands.
    Change(Rules, Option<TimeControl>),
    /// Start the next game of the match, or the next puzzle.
    Again,
    /// The best that had been done in this solo game before it began.
    Best(Option<Merit>),
    /// The ratings as the scores give them: once before a result is added, and once after.
    Ratings(Ratings),
    /// Give the game up.
    Resign,
    /// Ask the other side to agree to this.
    Offer(Offer),
    /// Accept the other side's offer, or decline it.
    Answer(Offer, bool),
    /// Send the other side a line of chat.
    Say(String),
    /// A friend has taken their seat, or left it.
    Present(bool),
    /// Only look at the clocks, as every command does first.
    CheckClocks,
}

/// What takes the consent of both players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// To end the game as a draw.
    Draw,
    /// To take back the asker's last move, and all since.
    TakeBack,
    /// To have hints for the rest of the match.
    Hints,
    /// To play the next game of the match.
    Rematch,
}

/// What a person did, other than move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct News {
    /// Their name, fit to be shown.
    pub name: String,
    /// What it was.
    pub deed: Deed,
}

/// The kinds of [`News`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Took their seat.
    Came,
    /// Left it.
    Left,
    /// Made an offer.
    Offered(Offer),
    /// Accepted one, or declined it.
    Answered(Offer, bool),
    /// Wrote a line of chat, which is fit to be shown.
    Said(String),
}

/// What the strongest analyst makes of the position.
#[derive(Clone, Debug)]
pub struct Advice {
    /// The moves and their values.
    pub analysis: Analysis<String>,
    /// Whether it stands, or is an estimate while the proof is still being worked out.
    pub is_final: bool,
}

/// What becomes of a game when another takes its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    /// It is started again, and can be resumed later.
    Kept,
    /// It is started again, and given up for good.
    Discarded,
    /// The match goes on to its next game.
    Followed,
}

/// What a command came to.
#[derive(Clone, Debug)]
pub enum Event {
    /// A move was made, by a player or by the clock.
    Moved {
        /// Whether the log has gained a line, or in a solo game any move.
        is_seen: bool,
        /// Whether it took, hit, ate or cleared something.
        has_captured: bool,
    },
    /// Moves were taken back.
    TookBack,
    /// The game's details have changed, and should be stored at once.
    Marked,
    /// The game has ended.
    Finished,
    /// A new game has taken the place of this one.
    Began(Box<PlayedGame>, Leaving),
    /// Something that all at the table hear of.
    Told(News),
    /// The command, or this move of it, was not carried out.
    Refused(Refusal, Option<String>),
    /// The computer in this seat should think, and answer with a move or a forfeit.
    Think(Seat),
    /// The analyst should look at this seat's view, and answer with advice.
    Analyse(Seat),
}

/// Why a command was not carried out. [`Session::explain`](super::Session::explain) has the words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game is over.
    GameOver,
    /// It is another's turn.
    NotYourTurn,
    /// The move breaks the rule with this code, which English gives so.
    Rule(&'static str, String),
    /// The line holds no move; if there is more to say than how to type one, this.
    Unreadable(Option<String>),
    /// There is no move of one's own to take back.
    NothingToUndo,
    /// Time cannot be taken back.
    RealTime,
    /// Only a solo game that has a computer player can be handed to it.
    NoAutoplay,
    /// The next game cannot be set up, for this reason, so this one goes on.
    NotStarted(String),
    /// It takes a seat.
    Watching,
    /// It takes a game for two.
    Alone,
    /// A computer agrees to no draw.
    NoDraw,
    /// A game with a friend must end before another begins.
    Unfinished,
    /// An offer is open already.
    Unanswered,
    /// The same offer was declined in this position.
    Declined,
    /// No such offer is open.
    NoOffer,
    /// Chat is between people apart.
    NoChat,
    /// The line of chat is blank or too long.
    ChatLength,
    /// The friend is not at the table.
    NobodyThere,
}

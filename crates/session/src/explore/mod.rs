//! The analysis board: a tree of variations, a board to set up, and what both frontends do with them.

mod play_on;
mod reading;
mod tree;
mod words;

use std::collections::HashMap;
use std::mem;

use boardgames_core::runtime::{AnyGame, AnyView, Draft, Edit, MoveError};
use boardgames_core::{ParseError, Seat};
pub use play_on::PlayOn;
pub use reading::Request;
pub use tree::{Place, Token, Tree};
pub use words::Valued;

use crate::catalogue::Entry;
use crate::details::{Details, Participant};
use crate::played::PlayedGame;
use crate::player::Player;
use crate::printable::clean;
use crate::session::Advice;
use crate::texts::Labels;
use crate::tr;

/// Something that changes an [`Explorer`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// Plays these moves, or none if one is illegal.
    Play(Vec<String>),
    /// Takes the start of a move.
    Partial(String),
    /// Plays the best move that has been found.
    Best,
    /// Goes one move back.
    Earlier,
    /// Goes one move on.
    Later,
    /// Goes to the position after so many moves of this line, or to its end.
    Seek(usize),
    /// Goes to a place of the tree.
    GoTo(Place),
    /// Goes to the next alternative of the latest move that has any.
    Variation,
    /// Makes this line the main one.
    Promote,
    /// Removes the latest move with all that follows it.
    Cut,
    /// Changes places with the tree as it was before the last new board or cut.
    Restore,
    /// Begins to set up a position, from this one.
    SetUp,
    /// Changes the position that is being set up.
    Edit(Edit),
    /// Starts a new tree from it.
    Done,
    /// Drops it, or the start of a move.
    Cancel,
    /// Takes moves or a board, as they were typed or pasted.
    Text(String),
}

/// What a step has to say, or why it was refused and changed nothing.
pub type Answer = Result<Option<String>, String>;

/// A start position with its variations, and what is known of them.
#[derive(Clone, Debug)]
struct Study {
    /// At the tree's present place, between sides that go by the names of their pieces.
    played: PlayedGame,
    tree: Tree,
    advice: HashMap<Place, Advice>,
    /// Tells it from the other studies of its explorer.
    number: usize,
}

impl Study {
    fn new(entry: Entry, game: AnyGame, labels: Labels, number: usize) -> Self {
        let mut tree = Tree::default();
        game.history().for_each(|(_, action)| tree.play(action));
        let seen = entry.present(&game.view(Seat::First));
        let side = |&seat: &Seat| Participant {
            name: seen.side(seat, labels).unwrap_or_default(),
            player: Player::Human,
        };
        let seats = game.seats().iter().map(side).collect();
        let details = Details { o_starts: labels.o_starts, ..Details::new(seats, None) };
        Self { played: PlayedGame { entry, game, details }, tree, advice: HashMap::new(), number }
    }

    /// Brings the game to the tree's place.
    fn follow_tree(&mut self) {
        let (game, path) = (&mut self.played.game, self.tree.path());
        let shared = game.history().zip(&path).take_while(|((_, a), b)| a == *b).count();
        game.rewind(shared);
        for action in &path[shared..] {
            game.play(action).expect("the tree holds legal moves");
        }
    }
}

/// A game in which one person plays every side, and may go back, branch off or start anywhere.
#[derive(Clone, Debug)]
pub struct Explorer {
    study: Study,
    /// What [`Step::Restore`] brings back.
    spare: Option<Study>,
    studies: usize,
    draft: Option<Draft>,
    partial: Option<String>,
    labels: Labels,
}

impl Explorer {
    /// The games that can be explored.
    pub fn games() -> impl Iterator<Item = Entry> {
        Draft::GAMES.into_iter().map(Entry::from)
    }

    /// Opens `game` as it stands, with its moves as the main line.
    ///
    /// # Errors
    /// With the text that names the games that can be explored, if this is none of them.
    pub fn open(entry: Entry, game: AnyGame, labels: Labels) -> Result<Self, String> {
        Self::check(entry, labels)?;
        let study = Study::new(entry, game, labels, 0);
        Ok(Self { study, spare: None, studies: 1, draft: None, partial: None, labels })
    }

    /// Says whether a game can be explored.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn check(entry: Entry, labels: Labels) -> Result<(), String> {
        let games: Vec<_> = Self::games().map(|game| game.name()).collect();
        match games.contains(&entry.name()) {
            true => Ok(()),
            false => {
                Err(tr!(labels, "explore-only", game = entry.name(), games = games.join(", ")))
            }
        }
    }

    /// Opens a game at its start.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn at_start(entry: Entry, labels: Labels) -> Result<Self, String> {
        Self::check(entry, labels)?;
        let game = entry.start(&Default::default(), 0).map_err(|cause| cause.to_string())?;
        Self::open(entry, game, labels)
    }

    /// Opens a recorded game at `here`, a position in it or in a line that branches off it.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn within(whole: &PlayedGame, here: &AnyGame, labels: Labels) -> Result<Self, String> {
        let labels = Labels { o_starts: whole.details.o_starts, ..labels };
        let mut explorer = Self::open(whole.entry, whole.game.clone(), labels)?;
        explorer.study.tree.seek(0);
        here.history().for_each(|(_, action)| explorer.study.tree.play(action));
        explorer.study.follow_tree();
        Ok(explorer)
    }

    /// The game at the present place.
    pub fn played(&self) -> &PlayedGame {
        &self.study.played
    }

    /// The variations.
    pub fn tree(&self) -> &Tree {
        &self.study.tree
    }

    /// The position that is being set up, while one is.
    pub fn draft(&self) -> Option<&Draft> {
        self.draft.as_ref()
    }

    /// The board to show: the draft, or else the present position.
    pub fn view(&self) -> AnyView {
        self.draft().map_or_else(|| self.played().game.view(Seat::First), |draft| draft.shown().0)
    }

    /// The start of a move, while its rest is awaited.
    pub fn partial(&self) -> Option<&str> {
        self.partial.as_deref()
    }

    /// Whether [`Step::Restore`] has anything to bring back.
    pub fn can_restore(&self) -> bool {
        self.spare.is_some()
    }

    /// How things are named.
    pub fn labels(&self) -> Labels {
        Labels { o_starts: self.played().details.o_starts, ..self.labels }
    }

    /// What has been found out about the position that is shown.
    pub fn advice(&self) -> Option<&Advice> {
        self.study.advice.get(&self.tree().here()).filter(|_| self.draft.is_none())
    }

    /// While there is more to find out about the position that is shown, a key that is its alone.
    pub fn question(&self) -> Option<(usize, Place)> {
        let is_open = self.draft.is_none() && self.played().to_move().is_some();
        let is_known = self.advice().is_some_and(|advice| advice.is_final);
        (is_open && !is_known).then(|| (self.study.number, self.tree().here()))
    }

    /// Takes an answer to the present [`question`](Self::question).
    pub fn advise(&mut self, advice: Advice) {
        self.study.advice.insert(self.tree().here(), advice);
    }

    /// Takes a step.
    ///
    /// # Errors
    /// With the text that says why it was refused.
    pub fn step(&mut self, step: Step) -> Answer {
        let (labels, ply) = (self.labels(), self.played().game.history().len());
        let say = |key| Ok(Some(tr!(labels, key)));
        let refuse = |key| Err(tr!(labels, key));
        match (step, &mut self.draft) {
            (Step::Text(text), _) => self.take_text(&text),
            (Step::Edit(edit), Some(draft)) => {
                draft.edit(edit);
                Ok(None)
            }
            (Step::Done, Some(draft)) => {
                let board = draft.read(&draft.shown().1).map_err(|cause| flaw(&cause, labels))?;
                self.start_from(board, labels)
            }
            (Step::Cancel, _) => {
                (self.draft, self.partial) = (None, None);
                Ok(None)
            }
            (Step::SetUp, Some(_)) => Ok(None),
            (_, Some(_)) => refuse("explore-finish-set-up"),
            (Step::Edit(_) | Step::Done, _) => refuse("explore-not-setting-up"),
            (Step::SetUp, _) => {
                (self.draft, self.partial) = (Draft::of(&self.played().game), None);
                Ok(None)
            }
            (Step::Play(actions), _) => self.play(ply, &actions),
            (Step::Partial(action), _) => {
                self.partial = Some(action);
                Ok(None)
            }
            (Step::Best, _) => match self.advice() {
                Some(advice) => self.step(Step::Play(vec![advice.analysis.best.clone()])),
                None if self.played().to_move().is_none() => refuse("refusal-game-over"),
                None => refuse("hint-thinking"),
            },
            (Step::Earlier, _) if self.partial.is_some() => self.step(Step::Cancel),
            (Step::Earlier | Step::Cut, _) if ply == 0 => refuse("explore-at-start"),
            (Step::Earlier, _) => self.step(Step::Seek(ply - 1)),
            (Step::Later, _) => {
                self.walk(|tree| tree.seek(ply + 1));
                if self.tree().path().len() > ply { Ok(None) } else { refuse("explore-at-end") }
            }
            (Step::Seek(ply), _) => {
                self.walk(|tree| tree.seek(ply));
                Ok(None)
            }
            (Step::GoTo(place), _) => {
                self.walk(|tree| tree.go_to(place));
                Ok(None)
            }
            (Step::Variation, _) => match self.walk(Tree::next_variation) {
                true => Ok(None),
                false => refuse("explore-no-variation"),
            },
            (Step::Promote, _) => {
                self.walk(Tree::promote);
                say("explore-promoted")
            }
            (Step::Cut, _) => {
                self.spare = Some(self.study.clone());
                self.walk(Tree::cut);
                say("explore-cut")
            }
            (Step::Restore, _) => {
                let Some(spare) = &mut self.spare else { return refuse("explore-no-spare") };
                mem::swap(spare, &mut self.study);
                // Two copies of one tree go on to give the same numbers to different places.
                (self.study.number, self.partial) = (self.next_number(), None);
                say("explore-restored")
            }
        }
    }

    fn walk<T>(&mut self, change: impl FnOnce(&mut Tree) -> T) -> T {
        let result = change(&mut self.study.tree);
        self.study.follow_tree();
        self.partial = None;
        result
    }

    fn next_number(&mut self) -> usize {
        self.studies += 1;
        self.studies
    }

    /// Plays `actions` after the first `ply` moves of this line.
    fn play(&mut self, ply: usize, actions: &[String]) -> Answer {
        let (mut game, labels) = (self.played().game.clone(), self.labels());
        game.rewind(ply);
        for (action, number) in actions.iter().zip(1..) {
            let reason = match game.play(action) {
                Ok(()) => continue,
                Err(MoveError::Illegal { code, reason, .. }) => {
                    self.played().entry.broken_rule(code, &reason, labels.language)
                }
                Err(_) => self.played().how_to_move(labels),
            };
            let action = clean(&self.played().seen_by(Seat::First).label(action, labels));
            return Err(match actions.len() {
                1 => reason,
                _ => tr!(
                    labels,
                    "explore-bad-move",
                    number = number,
                    action = action,
                    reason = reason
                ),
            });
        }
        self.walk(|tree| {
            tree.seek(ply);
            game.history_from(ply).for_each(|(_, action)| tree.play(action));
        });
        Ok(None)
    }

    /// The game that starts from `board`, under the same rules and with the same chance.
    fn game_from(&self, board: String) -> Result<AnyGame, String> {
        let PlayedGame { entry, game, .. } = self.played();
        let mut rules = game.rules().clone();
        rules.insert("board".into(), board.into());
        entry.start(&rules, game.seed()).map_err(|cause| cause.to_string())
    }

    fn start_from(&mut self, board: String, labels: Labels) -> Answer {
        let (entry, game) = (self.played().entry, self.game_from(board)?);
        let study = Study::new(entry, game, labels, self.next_number());
        self.spare = Some(mem::replace(&mut self.study, study));
        (self.draft, self.partial) = (None, None);
        Ok(Some(tr!(labels, "explore-new-board")))
    }
}

/// Why a text is no board, or an impossible one.
fn flaw(cause: &ParseError, labels: Labels) -> String {
    let [first, second] = Seat::BOTH.map(|seat| labels.mark(seat).to_string());
    match cause.flaw() {
        Some(code) => tr!(labels, &format!("explore-flaw-{code}"), first = first, second = second),
        None => clean(&cause.to_string()),
    }
}

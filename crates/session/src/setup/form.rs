//! The set-up as questions, which a screen shows as a form and line mode asks one by one.

use boardgames_core::OptionKind;
use boardgames_core::ladder::Level;
use serde_json::Value;

use super::Setup;
use crate::clock::TimeControl;
use crate::player::Player;
use crate::presented::{First, Form};
use crate::{tr, words};

/// One question of the set-up. A side is 0 for p1 and 1 for p2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// Who makes a side's moves.
    Player(usize),
    /// What a person is called.
    Name(usize),
    /// Who starts.
    First,
    /// Whether the starter plays X or O.
    Mark,
    /// The rule option of this name.
    Rule(&'static str),
    /// The players' clocks. It follows the rules, and like them is no question in line mode.
    Clock,
}

impl Field {
    /// The name by which it is changed in a typed command, if it is a term of the game.
    pub fn term(self) -> Option<&'static str> {
        match self {
            Self::Rule(option) => Some(option),
            Self::Clock => Some("clock"),
            Self::Player(_) | Self::Name(_) | Self::First | Self::Mark => None,
        }
    }
}

impl Setup {
    /// The questions, in order. Which there are depends on the answers so far.
    pub fn fields(&self) -> Vec<Field> {
        let Form { choices, picks_mark, .. } = self.game.form();
        let mut fields = Vec::new();
        for side in 0..self.sides() {
            fields.push(Field::Player(side));
            fields.extend(self.players[side].is_person().then_some(Field::Name(side)));
        }
        fields.extend((self.sides() == 2).then_some(Field::First));
        fields.extend(picks_mark.then_some(Field::Mark));
        // The day's game has the same rules for everyone, and given moves and endgames have theirs.
        let choices = choices
            .iter()
            .filter(|_| self.daily.is_none() && self.moves.is_empty() && self.endgame.is_none());
        fields.extend(choices.map(|choice| Field::Rule(choice.option)));
        let may_be_timed = self.clock.is_some() || self.players.iter().all(Player::is_person);
        fields.extend((self.sides() == 2 && may_be_timed).then_some(Field::Clock));
        fields
    }

    /// What a field asks.
    pub fn question(&self, field: Field) -> String {
        match field {
            Field::Player(_) if self.sides() == 1 => tr!(self.language, "setup-solo-player"),
            Field::Player(side) => tr!(self.language, "setup-player", number = side + 1),
            Field::Name(_) => tr!(self.language, "setup-name"),
            Field::First => tr!(self.language, "setup-first"),
            Field::Mark => tr!(self.language, "setup-mark"),
            Field::Clock => tr!(self.language, "setup-clock"),
            Field::Rule(option) => tr!(self.language, &format!("option-{option}")),
        }
    }

    /// The answers that a field offers, as they are typed. A name offers none.
    pub fn options(&self, field: Field) -> Vec<String> {
        let choices = self.game.form().choices;
        match field {
            Field::Player(side) => {
                self.player_options().into_iter().chain(self.friend_option(side)).collect()
            }
            Field::Name(_) => Vec::new(),
            Field::First => First::ALL.map(|first| first.to_string()).into(),
            Field::Mark => vec!["X".into(), "O".into()],
            Field::Clock => {
                [""].iter().chain(&TimeControl::USUAL).map(|&text| text.into()).collect()
            }
            Field::Rule(option) => {
                let choice = choices.iter().filter(|choice| choice.option == option);
                choice.flat_map(|choice| choice.values).map(|&value| value.into()).collect()
            }
        }
    }

    /// An invitation is for one side of a game for two.
    fn friend_option(&self, side: usize) -> Option<String> {
        let has_room = self.sides() == 2 && self.players[1 - side] != Player::Friend;
        (self.can_invite && has_room).then(|| Player::Friend.to_string())
    }

    /// The ladder follows the named levels, and comes before the named methods.
    fn player_options(&self) -> Vec<String> {
        let named = ["human"].iter().chain(self.game.agents());
        let mut players: Vec<String> = named.map(|&name| name.into()).collect();
        if let Some(best) = self.game.ladder().and(players.iter().position(|name| name == "best")) {
            let levels = Level::all().map(|level| level.to_string());
            players.splice(best + 1..best + 1, [Player::ADAPTIVE.into()].into_iter().chain(levels));
        }
        players
    }

    /// The answer that a field has, as it is typed.
    pub fn answer(&self, field: Field) -> String {
        match field {
            Field::Player(side) => self.players[side].to_string(),
            Field::Name(side) => self.name(side),
            Field::First => self.first.to_string(),
            Field::Mark => if self.o_starts { "O" } else { "X" }.into(),
            Field::Clock => self.clock.map(|control| control.to_string()).unwrap_or_default(),
            Field::Rule(option) => match self.rules.get(option) {
                None => String::new(),
                Some(Value::Bool(_)) => "on".into(),
                Some(Value::String(text)) => text.clone(),
                Some(number) => number.to_string(),
            },
        }
    }

    /// An answer to a field as it is shown.
    pub fn show(&self, field: Field, answer: &str) -> String {
        match field {
            Field::Player(_) => Player::from(answer).title(self.language),
            Field::First => match answer.parse() {
                Ok(First::P1) => self.name(0),
                Ok(First::P2) => self.name(1),
                _ => tr!(self.language, "setup-random"),
            },
            Field::Rule(option) => self.game.option_value(option, answer, self.language),
            Field::Clock => words::time_control(answer.parse().ok(), self.language),
            Field::Name(_) | Field::Mark => answer.into(),
        }
    }

    /// Moves a field on to its next answer, or back to the one before.
    pub fn cycle(&mut self, field: Field, forwards: bool) {
        let (options, now) = (self.options(field), self.answer(field));
        let at = options.iter().position(|option| *option == now).unwrap_or(0);
        let next =
            options.iter().cycle().nth(at + if forwards { 1 } else { options.len().max(1) - 1 });
        if let Some(next) = next {
            self.assign(field, next);
        }
    }

    /// Takes a typed answer: one of the options, as it is typed or shown, in any letter case. A
    /// player that is not among them is taken if it `is_engine` that this machine can run.
    ///
    /// # Errors
    /// With the text that says what would do.
    pub fn set(
        &mut self,
        field: Field,
        typed: &str,
        is_engine: impl Fn(&Player) -> bool,
    ) -> Result<(), String> {
        let (typed, options) = (typed.trim(), self.options(field));
        let same = |text: &str| text.to_lowercase() == typed.to_lowercase();
        let is_meant = |o: &&String| {
            same(o) || same(&self.show(field, o)) || same(&words::player(o, self.language))
        };
        let answer = match (field, options.iter().find(is_meant)) {
            (Field::Name(_), _) if typed.is_empty() => {
                return Err(tr!(self.language, "setup-blank-name"));
            }
            (Field::Name(_), _) => typed,
            (_, Some(option)) => option,
            (Field::Player(_), None) if is_engine(&typed.into()) => typed,
            (Field::Clock, None) if typed.parse::<TimeControl>().is_ok() => typed,
            (Field::Clock, None) => return Err(tr!(self.language, "setup-bad-clock")),
            _ => {
                return Err(tr!(
                    self.language,
                    "setup-choose-from",
                    options = self.typed_options(field)
                ));
            }
        };
        self.assign(field, answer);
        Ok(())
    }

    /// The options of a field as a list to type from.
    pub fn typed_options(&self, field: Field) -> String {
        let is_shown = |o: &str| matches!(field, Field::Rule(_)) || o.is_empty();
        let typed = |option: String| match Level::named(&option) {
            Some(Level::TOP) => Some(format!("level:1..{}", Level::TOP.number())),
            Some(_) => None,
            None => Some(if is_shown(&option) { self.show(field, &option) } else { option }),
        };
        self.options(field).into_iter().filter_map(typed).collect::<Vec<_>>().join(", ")
    }

    fn assign(&mut self, field: Field, answer: &str) {
        match field {
            Field::Player(side) => {
                self.players[side] = answer.into();
                // A person's name does not pass to the computer that takes the seat.
                if let (Some(name), false) =
                    (self.names[side].clone(), self.players[side].is_person())
                {
                    (self.usual_names[side], self.names[side]) = (Some(name), None);
                }
            }
            Field::Name(side) => self.names[side] = Some(answer.to_owned()),
            Field::First => self.first = answer.parse().unwrap_or(self.first),
            Field::Mark => self.o_starts = answer == "O",
            Field::Clock => self.clock = answer.parse().ok(),
            Field::Rule(option) if answer.is_empty() => drop(self.rules.remove(option)),
            Field::Rule(option) => {
                let known = self.game.options().iter().find(|o| o.name == option);
                let value = match known.map(|known| known.kind) {
                    Some(OptionKind::Flag) => true.into(),
                    Some(OptionKind::Number(_)) => answer.parse::<u64>().ok().into(),
                    _ => answer.into(),
                };
                self.rules.insert(option.to_owned(), value);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use boardgames_core::GameId;

    use super::*;
    use crate::{Catalogue, Language};

    #[test]
    fn every_answer_on_offer_starts_a_game() {
        for game in Catalogue::default().games() {
            let mut setup = Setup::new(game, Language::English);
            for field in setup.fields() {
                for option in setup.options(field) {
                    setup
                        .set(field, &setup.show(field, &option).to_uppercase(), |_| false)
                        .unwrap();
                    assert_eq!(setup.answer(field), option, "{game}");
                    game.start(&setup.rules, 1).unwrap();
                }
            }
        }
    }

    #[test]
    fn a_blank_name_and_an_unknown_player_are_refused() {
        let usual = Setup::new(GameId::TicTacToe.into(), Language::English);
        let mut setup = usual.clone();
        assert_eq!(
            setup.set(Field::Name(0), "  ", |_| false),
            Err(tr!(usual.language, "setup-blank-name"))
        );
        assert!(
            setup.set(Field::Player(1), "nobody", |_| false).unwrap_err().contains("newell-simon")
        );
        assert_eq!(setup, usual);
    }
}

//! A judgement in the player's language.

use boardgames_core::Value;

use super::{Judgement, Reason};
use crate::presented::{Labels, Presented, worth};
use crate::texts::{FluentArgs, find, text};
use crate::tr;

impl<G: Presented> Judgement<G> {
    /// The move that was played, with its worth where that is known.
    pub fn played_in_words(&self, labels: Labels) -> String {
        with_worth(G::spoken(self.decision.played, labels), self.played)
    }

    /// The verdict and how sure it is, the reason, and the better move.
    pub fn remarks(&self, labels: Labels) -> Vec<String> {
        let best = with_worth(self.decision.game.advised(&self.advice, labels), self.best);
        let verdict = |key| format!("{} ({})", tr!(key), self.certainty());
        match self.reason_in_words(labels) {
            Some(reason) => {
                vec![verdict("review-mistake"), reason, tr!("review-better", action = best)]
            }
            None if self.played == self.best => vec![verdict("review-no-mistake")],
            None => vec![verdict("review-no-mistake"), tr!("review-best", action = best)],
        }
    }

    /// Whether the verdict is proven or an estimate.
    fn certainty(&self) -> String {
        tr!(match self.played {
            _ if self.is_proven() => "review-proven",
            Value::Chance(_) => "review-chance",
            _ => "review-estimate",
        })
    }

    /// Why the move was a mistake, if it was one.
    pub fn reason_in_words(&self, labels: Labels) -> Option<String> {
        let (mut arguments, label) =
            (FluentArgs::new(), |&action: &G::Action| G::label(action, labels));
        let (code, reply) = match self.mistake.as_ref()? {
            Reason::MissedWin => ("missed-win", None),
            Reason::Fatal => ("fatal", None),
            Reason::AllowedWin(reply) => ("allowed-win", Some(reply)),
            Reason::AllowedDoubleThreat(reply, threats) => {
                let (last, others) = threats.split_last()?;
                arguments.set("others", others.iter().map(label).collect::<Vec<_>>().join(", "));
                arguments.set("last", label(last));
                ("double-threat", Some(reply))
            }
            Reason::AllowedCapture(reply) => ("allowed-capture", Some(reply)),
            Reason::MissedCapture => ("missed-capture", None),
            Reason::ThrewAway => ("threw-away", None),
            Reason::GaveUpWin => ("gave-up-win", None),
            Reason::Loses => ("loses", None),
            Reason::Worse => ("worse", None),
        };
        arguments.set("reply", reply.map(label));
        let own = find(&format!("reason-{}-{code}", G::NAME), Some(&arguments));
        Some(own.unwrap_or_else(|| text(&format!("reason-{code}"), Some(&arguments))))
    }
}

fn with_worth(action: String, value: Value) -> String {
    worth(value).map_or_else(|| action.clone(), |worth| format!("{action} ({worth})"))
}

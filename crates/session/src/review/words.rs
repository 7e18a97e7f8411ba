//! A judgement in the player's language.

use boardgames_core::Value;
use boardgames_core::coach::{Judgement, Motif};

use crate::played::PlayedGame;
use crate::texts::{FluentArgs, Labels, text};
use crate::tr;
use crate::words::worth;

/// The verdict and how sure it is, the reason, and the better move.
pub(super) fn remarks(judgement: &Judgement, game: &PlayedGame, labels: Labels) -> Vec<String> {
    let best = game.seen_by(judgement.seat).advised(&judgement.analysis, labels);
    let best = with_worth(best, judgement.best, labels);
    let certainty = match judgement.played {
        _ if judgement.is_proven() => "review-proven",
        Value::Chance(_) => "review-chance",
        _ => "review-estimate",
    };
    let verdict = |key| format!("{} ({})", tr!(labels, key), tr!(labels, certainty));
    match reason(judgement, game, labels) {
        Some(why) => {
            vec![verdict("review-mistake"), why, tr!(labels, "review-better", action = best)]
        }
        None if judgement.played == judgement.best => vec![verdict("review-no-mistake")],
        None => vec![verdict("review-no-mistake"), tr!(labels, "review-best", action = best)],
    }
}

/// Why a move of `game` was a mistake, if it was one.
pub fn reason(judgement: &Judgement, game: &PlayedGame, labels: Labels) -> Option<String> {
    let (mistake, seen) = (judgement.mistake.as_ref()?, game.seen_by(judgement.seat));
    let (mut arguments, label) = (FluentArgs::new(), |action: &String| seen.label(action, labels));
    let (code, reply) = match &mistake.motif {
        Motif::MissedWin => ("missed-win", None),
        Motif::Fatal => ("fatal", None),
        Motif::AllowedWin(reply) => ("allowed-win", Some(reply)),
        Motif::AllowedDoubleThreat(reply, threats) => {
            let (last, others) = threats.split_last()?;
            arguments.set("others", others.iter().map(label).collect::<Vec<_>>().join(", "));
            arguments.set("last", label(last));
            ("double-threat", Some(reply))
        }
        Motif::AllowedCapture(reply) => ("allowed-capture", Some(reply)),
        Motif::MissedCapture => ("missed-capture", None),
        Motif::ThrewAway => ("threw-away", None),
        Motif::GaveUpWin => ("gave-up-win", None),
        Motif::Loses => ("loses", None),
        Motif::Worse => ("worse", None),
    };
    arguments.set("reply", reply.map(label));
    let own = labels.language.find_with(&format!("reason-{}-{code}", game.entry), Some(&arguments));
    Some(own.unwrap_or_else(|| text(labels, &format!("reason-{code}"), Some(&arguments))))
}

pub(super) fn with_worth(action: String, value: Value, labels: Labels) -> String {
    worth(value, labels.language)
        .map_or_else(|| action.clone(), |worth| format!("{action} ({worth})"))
}

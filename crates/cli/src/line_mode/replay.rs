//! A recorded game in line mode: step by step, or as the coach's report.

use std::time::Duration;

use boardgames_bench::Effort;
use boardgames_host::{Profile, Review};
use boardgames_session::review::{Findings, Tour};
use boardgames_session::{PlayedGame, tr};
use indicatif::ProgressBar;

use super::console::{Console, Next};
use crate::failure::Result;

/// How the player leaves a replay.
pub enum Exit {
    To(Next),
    /// To play on from this game.
    PlayOn(Box<PlayedGame>),
}

/// Reviews a game to its end, with its progress on stderr if that is a terminal.
pub fn review(played: &PlayedGame, effort: Option<Effort>, profile: &Profile) -> Findings {
    let mut review = Review::start(&played.game, effort, &profile.machine, profile.waker.clone());
    let progress = ProgressBar::new_spinner();
    progress.enable_steady_tick(Duration::from_millis(200));
    while review.poll(Duration::MAX) {
        progress.set_message(review.findings.status(profile.language));
    }
    progress.finish_and_clear();
    review.findings
}

/// Steps through a game, starting with its report if it `reviews`.
pub fn step_through(played: PlayedGame, reviews: bool, console: &mut Console) -> Result<Exit> {
    let language = console.profile.language;
    let mut reviewed = reviews.then(|| review(&played, None, console.profile));
    let mut tour = Tour::new(played, console.profile.labels(false));
    match &reviewed {
        Some(findings) => {
            console.say(format!("{}\n{}", tour.report(findings), tr!(language, "review-retry")))?
        }
        None => {
            console.say(tr!(language, "replay-title", game = tour.whole().title(language)))?;
            show(&tour, None, console)?;
        }
    }
    let mut was_steered = reviews;
    while let Some(line) = console.ask(tr!(language, "replay-commands"))? {
        was_steered = true;
        let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let (is, plays) = (
            |name| language.is_word(name, word),
            language.is_word("play", word) || language.is_word("retry", word),
        );
        let number = if plays { rest.trim() } else { word };
        match number.parse::<usize>() {
            Ok(number) if (1..=tour.last_stop() + 1).contains(&number) => tour.go_to(number - 1),
            _ if is("back") => return Ok(Exit::To(Next::Launcher)),
            _ if is("quit") => return Ok(Exit::To(Next::Quit)),
            _ if line.is_empty() || is("next") => tour.go_to(tour.stop() + 1),
            _ if is("prev") => tour.go_to(tour.stop().saturating_sub(1)),
            _ if is("review") => {
                let findings =
                    reviewed.get_or_insert_with(|| review(tour.whole(), None, console.profile));
                console.say(tour.report(findings))?;
                continue;
            }
            _ if number.is_empty() => {}
            _ => {
                console.say(tr!(language, "review-no-such-move", all = tour.last_stop()))?;
                continue;
            }
        }
        match plays {
            false => show(&tour, reviewed.as_ref(), console)?,
            true if tour.here().game.status().outcome().is_some() => {
                console.say(tr!(language, "replay-over"))?
            }
            true => return Ok(Exit::PlayOn(Box::new(tour.here().clone()))),
        }
    }
    // With nobody to steer it, as in `replay FILE | less`, the game is shown to its end.
    while !was_steered && !console.profile.is_live && tour.stop() < tour.last_stop() {
        tour.go_to(tour.stop() + 1);
        show(&tour, None, console)?;
    }
    Ok(Exit::To(Next::Quit))
}

fn show(tour: &Tour, review: Option<&Findings>, console: &mut Console) -> Result {
    let picture = tour.here().seen_by(tour.viewer()).picture(tour.labels);
    let commentary = tour.commentary(review.and_then(|review| tour.judgement(review)));
    console.say(format!("\n{picture}\n{}. {}", tour.heading(), commentary.join("\n  ")))
}

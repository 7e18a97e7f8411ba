//! A recorded game in line mode: step by step, or as the coach's report.

use std::time::Duration;

use boardgames_core::{Referee, Seat};
use boardgames_host::coach::{Review, Tour, chart};
use boardgames_host::effort::Effort;
use boardgames_host::play::Session;
use boardgames_host::presented::Presented;
use boardgames_host::records::Details;
use boardgames_host::texts::is_word;
use boardgames_host::tr;
use indicatif::ProgressBar;

use super::{Console, Next, game, no_waker};
use crate::failure::{Failure, Result};

const CHART_COLUMNS: usize = 72;

/// Reviews a game to its end, with its progress on stderr if that is a terminal.
pub fn review<G: Presented>(referee: &Referee<G>, effort: Option<Effort>) -> Review<G> {
    let (mut review, progress) =
        (Review::start(referee, effort, no_waker()), ProgressBar::new_spinner());
    progress.enable_steady_tick(Duration::from_millis(200));
    while review.poll(Duration::MAX) {
        progress.set_message(review.status());
    }
    progress.finish_and_clear();
    review
}

/// The graph, and every mistake with its reason; and where a move has a chance, every move.
pub fn report<G: Presented>(tour: &mut Tour<G>, review: &Review<G>) -> String {
    let (is_solo, stop) = (tour.details.seats.len() == 1, tour.stop());
    let [first, second] = Seat::BOTH.map(|seat| tour.details.name(seat));
    let key = if is_solo {
        tr!("review-chart-solo")
    } else {
        tr!("review-chart-sides", first = first, second = second)
    };
    let mut lines = vec![tr!("review-title", game = tour.title()), key];
    let (graph, _) = chart(&review.standings(), CHART_COLUMNS, 3, is_solo);
    lines.extend(graph.iter().map(|row| format!("|{}", row.trim_end())));
    lines.extend(
        review.is_partial().then(|| tr!("review-partial", count = review.judgements().len())),
    );
    for judgement in review.judgements().iter().filter(|judgement| judgement.is_worth_listing()) {
        tour.go_to(tour.stop_of(judgement));
        lines.push(format!(
            "{}. {}",
            tour.heading(),
            tour.commentary(Some(judgement)).join("\n  ")
        ));
    }
    tour.go_to(stop);
    lines.push(review.status());
    lines.join("\n")
}

/// Steps through a game, starting with its report if it `reviews`.
pub fn step_through<G: Presented>(
    referee: Referee<G>,
    details: Details,
    reviews: bool,
    console: &mut Console,
) -> Result<Next> {
    let labels = console.profile.labels(details.o_starts);
    let mut reviewed = reviews.then(|| review(&referee, None));
    let mut tour = Tour::new(referee, details, labels);
    match &reviewed {
        Some(review) => {
            console.say(format!("{}\n{}", report(&mut tour, review), tr!("review-retry")))?
        }
        None => {
            console.say(tr!("replay-title", game = tour.title()))?;
            show(&tour, None, console)?;
        }
    }
    let mut was_steered = reviews;
    while let Some(line) = console.ask(tr!("replay-commands"))? {
        was_steered = true;
        let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let (is, plays) =
            (|name| is_word(name, word), is_word("play", word) || is_word("retry", word));
        let number = if plays { rest.trim() } else { word };
        match number.parse::<usize>() {
            Ok(number) if (1..=tour.last_stop() + 1).contains(&number) => tour.go_to(number - 1),
            _ if is("back") => return Ok(Next::Launcher),
            _ if is("quit") => return Ok(Next::Quit),
            _ if line.is_empty() || is("next") => tour.go_to(tour.stop() + 1),
            _ if is("prev") => tour.go_to(tour.stop().saturating_sub(1)),
            _ if is("review") => {
                let review = reviewed.get_or_insert_with(|| review(&tour.whole(), None));
                console.say(report(&mut tour, review))?;
                continue;
            }
            _ if number.is_empty() => {}
            _ => {
                console.say(tr!("review-no-such-move", all = tour.last_stop()))?;
                continue;
            }
        }
        match plays {
            false => show(&tour, reviewed.as_ref(), console)?,
            true if tour.referee().status().outcome().is_some() => {
                console.say(tr!("replay-over"))?
            }
            true => {
                let session = Session::take_over(
                    tour.referee().clone(),
                    tour.details,
                    &console.profile,
                    no_waker(),
                );
                return game::play(session.map_err(Failure::Usage)?, console);
            }
        }
    }
    // With nobody to steer it, as in `replay FILE | less`, the game is shown to its end.
    while !was_steered && !console.is_live && tour.stop() < tour.last_stop() {
        tour.go_to(tour.stop() + 1);
        show(&tour, None, console)?;
    }
    Ok(Next::Quit)
}

fn show<G: Presented>(tour: &Tour<G>, review: Option<&Review<G>>, console: &mut Console) -> Result {
    let picture = tour.referee().game().picture(tour.viewer(), tour.labels);
    let commentary = tour.commentary(review.and_then(|review| tour.judgement(review)));
    console.say(format!("\n{picture}\n{}. {}", tour.heading(), commentary.join("\n  ")))
}

//! The analysis board in line mode.

use std::time::Duration;

use boardgames_core::Seat;
use boardgames_host::{Exploration, Sitting};
use boardgames_session::explore::{Explorer, Request, Step};
use boardgames_session::fault::MAX_LINE;
use boardgames_session::speech::{Narrator, Position, sentences};
use boardgames_session::tr;

use super::console::{Console, Next};
use crate::failure::{Failure, Result};

/// How a game is played. It is handed in because a game leads here too, by way of its review.
type Play = fn(std::result::Result<Sitting, String>, &mut Console) -> Result<Next>;

/// Explores until the player leaves or the input ends.
pub fn run(explorer: Explorer, console: &mut Console, play: Play) -> Result<Next> {
    let (labels, entry) = (explorer.labels(), explorer.played().entry);
    let (how, pointer) = (explorer.played().how_to_move(labels), tr!(labels, "line-help-pointer"));
    let gap = if labels.speech { ". " } else { "\n" };
    console.say(format!("{}{gap}{how} {pointer}", explorer.title()))?;
    let narrator = &mut Narrator::default();
    let board = &mut Exploration::start(explorer, console.profile);
    show(board, narrator, console)?;
    while let Some(line) = console.ask(prompt(board.explorer()))? {
        if line.is_empty() {
            continue;
        }
        let (request, position) = (board.explorer().read(&line), position(board.explorer()));
        if let (Request::Step(Step::Text(_)), Some(answer)) = (&request, position.answer(&line)) {
            console.say(answer)?;
            continue;
        }
        match request {
            Request::Back => return Ok(Next::Launcher),
            Request::Quit => break,
            Request::Help => {
                console.say(format!("{}\n{}", board.explorer().help(), position.questions()))?
            }
            Request::Board if labels.speech => console.say(position.board())?,
            Request::Board => show(board, narrator, console)?,
            Request::Moves => console.say(board.explorer().moves())?,
            Request::Share => console.quote(board.explorer().command_line())?,
            Request::Values => values(board, console)?,
            Request::Step(step) => take(step, board, narrator, console)?,
            Request::Paste => take(Step::Text(pasted(console)?), board, narrator, console)?,
            Request::PlayOn(words) => {
                match board.explorer().play_on(console.profile.setup(entry), &words) {
                    Err(reason) => console.say(reason)?,
                    Ok(terms) => {
                        let sitting = Sitting::take_over(board.play_on(&terms), console.profile);
                        if play(sitting, console)? == Next::Quit {
                            break;
                        }
                        console.say(board.explorer().title())?;
                        show(board, narrator, console)?;
                    }
                }
            }
        }
    }
    Ok(Next::Quit)
}

fn position(explorer: &Explorer) -> Position<'_> {
    let played = explorer.played();
    let viewer = played.to_move().unwrap_or(Seat::First);
    Position { played, viewer, view: explorer.view(), labels: explorer.labels() }
}

fn prompt(explorer: &Explorer) -> String {
    let (played, labels) = (explorer.played(), explorer.labels());
    match (explorer.draft(), played.to_move()) {
        (Some(_), _) => tr!(labels, "explore-draft-prompt"),
        (_, seat) => {
            explorer.standing(seat.and_then(|s| played.seen_by(s).task(explorer.partial(), labels)))
        }
    }
}

fn take(
    step: Step,
    board: &mut Exploration,
    narrator: &mut Narrator,
    console: &mut Console,
) -> Result {
    let sets_up = step == Step::SetUp;
    if step == Step::Best {
        while board.poll(Duration::MAX) {}
    }
    match board.step(step) {
        Err(reason) => return console.say(reason),
        Ok(_) if board.explorer().partial().is_some() => return Ok(()),
        Ok(_) if sets_up => console.say(board.explorer().how_to_set_up())?,
        Ok(Some(remark)) => console.say(remark)?,
        Ok(None) => {}
    }
    show(board, narrator, console)
}

/// Prints the board with what is known of it, which takes no longer than a first look.
fn show(board: &mut Exploration, narrator: &mut Narrator, console: &mut Console) -> Result {
    if board.explorer().advice().is_none() {
        board.poll(Duration::MAX);
    }
    let explorer = board.explorer();
    let (played, labels) = (explorer.played(), explorer.labels());
    if labels.speech {
        return speak(explorer, narrator, console);
    }
    let picture = format!("\n{}", played.entry.present(&explorer.view()).picture(labels));
    let rest = match explorer.draft() {
        Some(_) => [explorer.draft_turn(), explorer.flaw()],
        None => {
            let score =
                played.game.score().map(|n| format!("{}: {n}", tr!(labels, "figure-score")));
            let is_rough = explorer.question().is_some();
            let more =
                if is_rough { format!("\n{}", tr!(labels, "explore-deeper")) } else { "".into() };
            [score, explorer.analysis().map(|analysis| analysis + &more)]
        }
    };
    [picture].into_iter().chain(rest.into_iter().flatten()).try_for_each(|text| console.say(text))
}

/// Says what has changed, and the best move. The other values are a question away.
fn speak(explorer: &Explorer, narrator: &mut Narrator, console: &mut Console) -> Result {
    let (position, labels) = (position(explorer), explorer.labels());
    if explorer.draft().is_some() {
        narrator.forget();
        return console.say(sentences([
            Some(position.overview()),
            explorer.draft_turn(),
            explorer.flaw(),
        ]));
    }
    console.say(sentences([Some(narrator.tell(&position).news), position.state()]))?;
    let best =
        explorer.values().into_iter().next().filter(|_| explorer.played().to_move().is_some());
    let best = best.map(|it| tr!(labels, "speech-best", action = it.label, worth = it.worth));
    best.map_or(Ok(()), |best| console.say(best))
}

/// Prints each better answer as it is found, up to the last.
fn values(board: &mut Exploration, console: &mut Console) -> Result {
    let labels = board.explorer().labels();
    if board.explorer().draft().is_some() {
        return console.say(tr!(labels, "explore-finish-set-up"));
    }
    loop {
        let has_news = board.poll(Duration::MAX);
        while board.poll(Duration::ZERO) {}
        let found = board.explorer().analysis();
        console.say(found.unwrap_or_else(|| tr!(labels, "refusal-game-over")))?;
        if !has_news || board.explorer().question().is_none() {
            return Ok(());
        }
    }
}

/// The lines up to an empty one.
fn pasted(console: &mut Console) -> Result<String> {
    let mut text = String::new();
    console.say(tr!(console.profile.language, "explore-paste-how"))?;
    while let Some(line) = console.ask("")?.filter(|line| !line.is_empty()) {
        text += &format!("{line}\n");
        if text.len() > MAX_LINE {
            return Err(Failure::usage("the pasted text is longer than the limit of 1 MiB"));
        }
    }
    Ok(text)
}

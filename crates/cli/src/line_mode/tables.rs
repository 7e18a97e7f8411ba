//! The command `tables`: how far the Morris tables reach, and building more.

use std::time::Duration;

use boardgames_host::TableJob;
use boardgames_session::tables::{self, Extent, Request};
use boardgames_session::{Setup, tr};

use super::console::{Console, Held};
use crate::failure::Result;

/// Progress is said in steps of this many percent.
const STEP: u8 = 10;

/// Says before a game with tables whether `best` is perfect, and how to make it so.
pub fn introduce(setup: &Setup, console: &mut Console) -> Result {
    let (Some(request), language) = (Request::of(setup), setup.language) else { return Ok(()) };
    if !tables::apply_to(setup) {
        return console.say(tr!(language, "tables-other-rules"));
    }
    let machine = &console.profile.machine;
    let coverage = machine.tables.folder(request.flying).coverage();
    let offer = coverage.offer(language).filter(|_| !machine.is_guest());
    console.say(coverage.in_words(language))?;
    let pointer = tr!(language, "tables-pointer", command = request.command(language));
    offer.map_or(Ok(()), |offer| console.say(format!("{offer} {pointer}")))
}

/// Builds what is asked for, or else lists what can be built.
pub fn run(request: Request, console: &mut Console) -> Result {
    let language = console.profile.language;
    if let Err(refusal) = TableJob::check(console.profile) {
        return console.say(refusal);
    }
    let folder = console.profile.machine.tables.folder(request.flying);
    if let Some(extent) = request.build {
        console.say(format!("{}: {}.", extent.title(language), folder.cost(extent, language)))?;
        match TableJob::start(console.profile, request.flying, extent) {
            Ok(job) => watch(&job, console)?,
            Err(failure) => console.say(failure)?,
        }
    }
    let (flying, coverage) = (if request.flying { "yes" } else { "no" }, folder.coverage());
    console.say(tr!(
        language,
        "tables-rules",
        flying = flying,
        coverage = coverage.in_words(language)
    ))?;
    if request.build.is_some() {
        return Ok(());
    }
    for extent in Extent::ALL {
        let command = Request { build: Some(extent), ..request }.command(language);
        let (cost, about) = (folder.cost(extent, language), extent.about(language));
        console.say(format!("  {command} ({cost}): {about}"))?;
    }
    console.say(tr!(language, "tables-how"))
}

/// Waits for the build to end. Any line but `cancel` waits too, and a `quit` that was typed by
/// hand stops it first.
fn watch(job: &TableJob, console: &mut Console) -> Result {
    let (language, mut said) = (console.profile.language, 0);
    console.say(tr!(language, "tables-how-to-stop"))?;
    let is = |held: &Held, word| held.line.as_ref().is_some_and(|it| language.is_word(word, it));
    loop {
        if let Some(ending) = job.ending() {
            return console.say(ending.unwrap_or_else(|failure| failure));
        }
        let cancel = console.held().position(|(held, _)| is(held, "cancel"));
        let quits = console.profile.is_live && console.held().any(|(held, _)| is(held, "quit"));
        if cancel.and_then(|place| console.take_held(place)).is_some() || quits {
            job.stop();
        }
        if job.percent() / STEP > said {
            said = job.percent() / STEP;
            console.say(tr!(language, "tables-building", percent = said * STEP))?;
        }
        console.listen(Duration::MAX)?;
    }
}

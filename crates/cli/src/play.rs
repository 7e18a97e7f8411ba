//! The commands that play, and the flags that answer the set-up's questions.

use std::path::PathBuf;

use boardgames_host::{Machine, Profile, Start, clock, records};
use boardgames_session::daily::Daily;
use boardgames_session::practice::{Course, Topic};
use boardgames_session::presented::First;
use boardgames_session::printable::quoted;
use boardgames_session::{Entry, Player, Setup, TimeControl};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches};

use crate::failure::{Failure, Result};
use crate::look::{Frontends, LookArgs, one_of};
use crate::position::play_moves;
use crate::rule_args::RuleArgs;

/// The flags of `daily` that ask for a game.
const SET_UP_FLAGS: [&str; 9] =
    ["p1", "p2", "names", "first", "mark", "clock", "hints", "record", "resume"];

// Flags that answer the set-up's questions.
#[derive(Args)]
pub struct GameArgs {
    /// Who plays one side, or a solo game. With every side given, nothing is asked
    #[arg(long, value_name = "PLAYER")]
    p1: Option<Player>,
    /// Who plays the other side; `friend` is somebody who comes over SSH
    #[arg(long, value_name = "PLAYER")]
    p2: Option<Player>,
    /// The names of p1 and p2
    #[arg(long, value_name = "ANN,BOB")]
    names: Option<String>,
    /// Who starts: p1, p2 or random
    #[arg(long, value_name = "WHO")]
    first: Option<First>,
    /// In tic-tac-toe, the mark of whoever starts
    #[arg(long, ignore_case = true, value_parser = one_of(&['x', 'o'], |mark| if mark == 'x' { "x" } else { "o" }))]
    mark: Option<char>,
    /// Clocks for a game of two: minutes, and the seconds that each turn adds
    #[arg(long, value_name = "5+3", conflicts_with = "resume")]
    clock: Option<TimeControl>,
    /// Whether two people have hints, or must ask each other
    #[arg(long, ignore_case = true, value_parser = one_of(&[true, false], |on| if on { "on" } else { "ask" }))]
    hints: Option<bool>,
    /// Fixes the game's own chance, and seeds the computer
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Go on from these moves, as the tools read them
    #[arg(long, value_name = "MOVES", conflicts_with = "resume")]
    moves: Option<String>,
    /// Also write the game to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub fn resume_flag() -> Arg {
    let flag = Arg::new("resume").long("resume").action(ArgAction::SetTrue).help_heading(None);
    flag.help("Go on with the newest unfinished game, under its own rules and players")
}

pub fn puzzle_flag() -> Arg {
    let flag = Arg::new("puzzle").long("puzzle").action(ArgAction::SetTrue).requires("game");
    flag.conflicts_with_all(SET_UP_FLAGS).help("In a game for two, solve today's puzzle instead")
}

impl GameArgs {
    /// Lays the flags over `setup`, and checks all that can be checked before the screen opens.
    fn start(self, mut setup: Setup, first_column: Option<u8>) -> Result<Start> {
        setup.seed = setup.seed.or(self.seed);
        if self.moves.is_some() && setup.sides() == 1 {
            // The moves depend on the game's chance, which the tools also fix at 0.
            setup.seed.get_or_insert(0);
        }
        let mut game = setup.game.start(&setup.rules, setup.seed.unwrap_or(0))?;
        if let Some(moves) = &self.moves {
            play_moves(setup.game, &mut game, moves, first_column.unwrap_or(1).into())?;
            if game.status().outcome().is_some() {
                return Err(Failure::usage(
                    "the game is over after these moves: leave the last one out",
                ));
            }
            setup.moves = game.history().map(|(_, action)| action.to_owned()).collect();
        }
        for player in
            [&self.p1, &self.p2].into_iter().flatten().filter(|player| !player.is_person())
        {
            Machine::check_in_play(*setup.game, player)?;
        }
        let is_solo = setup.sides() == 1;
        if is_solo && self.p2.as_ref().is_some_and(|player| *player != Player::Human) {
            return Err(Failure::usage("this game has one player: use --p1 in place of --p2"));
        }
        if is_solo && self.clock.is_some() {
            return Err(Failure::usage("this game has one player: leave --clock out"));
        }
        (setup.clock, setup.hints) = (self.clock, self.hints);
        if let Some(names) = &self.names {
            let given: Vec<_> = names.split(',').map(|name| Some(name.trim().to_owned())).collect();
            if given.len() > 2 || given.contains(&Some(String::new())) {
                let names = quoted(names);
                return Err(Failure::usage(format!(
                    "--names {names} must be one name or two, none blank, as in Ann,Bob"
                )));
            }
            setup.names[..given.len()].clone_from_slice(&given);
        }
        let is_settled = self.p1.is_some() && (is_solo || self.p2.is_some());
        let [p1, p2] = setup.players;
        setup.players = [self.p1.unwrap_or(p1), self.p2.unwrap_or(p2)];
        setup.first = self.first.unwrap_or(setup.first);
        setup.o_starts = self.mark == Some('o');
        Ok(if is_settled {
            Start::Play(setup, self.record)
        } else {
            Start::SetUp(setup, self.record)
        })
    }
}

fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> Result<T> {
    T::from_arg_matches(matches).map_err(Failure::usage)
}

/// `boardgames` with no command.
pub fn launch(matches: &ArgMatches, frontends: &Frontends) -> Result {
    let mut profile = frontends.profile(&parsed(matches)?);
    let start = if matches.get_flag("resume") {
        resume(None, None, &mut profile)?
    } else {
        Start::Launcher
    };
    frontends.open(start, profile)
}

/// `boardgames GAME`.
pub fn game(game: Entry, matches: &ArgMatches, frontends: &Frontends) -> Result {
    let RuleArgs(rules) = parsed(matches)?;
    let profile = frontends.profile(&parsed(matches)?);
    set_up(matches, frontends, profile, |profile| Setup { rules, ..profile.setup(game) })
}

/// `boardgames daily`.
pub fn daily(matches: &ArgMatches, frontends: &Frontends) -> Result {
    if let Some(flag) = ["seed", "moves"].into_iter().find(|flag| matches.contains_id(flag)) {
        return Err(Failure::usage(format!(
            "the day's games have their own seeds: leave --{flag} out"
        )));
    }
    let mut profile = frontends.profile(&parsed(matches)?);
    let Some(name) = matches.get_one::<String>("game") else {
        return frontends.open(Start::Daily, profile);
    };
    let game = frontends.machine.catalogue.by_prefix(name)?;
    // Line mode asks what it always has, and only points to these.
    let is_given = |flag| matches.value_source(flag) == Some(ValueSource::CommandLine);
    let is_bare = !profile.is_line_mode && !SET_UP_FLAGS.into_iter().any(is_given);
    if matches.get_flag("puzzle") || is_bare && !Daily::has_seed(game) {
        let course = Course::Of(game, Topic::Daily(clock::today()));
        return frontends.open(Start::Practise(course), profile);
    }
    match is_bare.then(|| profile.first_try(game)).flatten() {
        Some(save) => frontends.open(Start::Resume(Box::new(save), None), profile),
        None => set_up(matches, frontends, profile, |profile| profile.daily(game)),
    }
}

fn set_up(
    matches: &ArgMatches,
    frontends: &Frontends,
    mut profile: Profile,
    setup: impl FnOnce(&Profile) -> Setup,
) -> Result {
    let (look, args): (LookArgs, GameArgs) = (parsed(matches)?, parsed(matches)?);
    let setup = setup(&profile);
    if let Some(folder) = args.record.as_ref().filter(|path| path.is_dir()) {
        return Err(Failure::usage(format!(
            "--record {} is a folder: name a file",
            folder.display()
        )));
    }
    if let Some(path) = &args.record {
        records::check_target(path).map_err(|error| Failure::usage(format!("--record {error}")))?;
    }
    let start = match matches.get_flag("resume") {
        true => resume(Some(setup.game), args.record, &mut profile)?,
        false => args.start(setup, look.first_column)?,
    };
    frontends.open(start, profile)
}

fn resume(game: Option<Entry>, record: Option<PathBuf>, profile: &mut Profile) -> Result<Start> {
    let Some(save) = profile.saves(game).into_iter().next() else {
        let of_kind = game.map(|game| format!(" of {game}")).unwrap_or_default();
        let mut causes = profile.take_notices();
        causes
            .push(format!("there is no unfinished game{of_kind}: leave --resume out to start one"));
        return Err(Failure::Usage(causes.join("\n")));
    };
    Ok(Start::Resume(Box::new(save), record))
}

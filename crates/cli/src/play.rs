//! The flags of play, and the choice between the two frontends.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use boardgames_core::{Game, GameId, with_game};
use boardgames_host::home::Home;
use boardgames_host::play::{First, Setup};
use boardgames_host::players::{self, Player};
use boardgames_host::printable::quoted;
use boardgames_host::profile::Profile;
use boardgames_host::records;
use boardgames_host::settings::{self, Animation, Theme};
use boardgames_host::texts::Language;
use boardgames_tui::{RunError, Start};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches, value_parser};

use crate::failure::{Failure, Result};
use crate::line_mode;
use crate::rule_args::RuleArgs;

// Flags that override the settings.
#[derive(Args)]
#[command(next_help_heading = "Look and sound")]
pub struct LookArgs {
    /// Line mode, for pipes and screen readers; automatic without a terminal
    #[arg(long)]
    plain: bool,
    /// The language of play: en or ru
    #[arg(long, value_name = "LANG")]
    lang: Option<Language>,
    /// The colours
    #[arg(long, ignore_case = true, value_parser = one_of(&Theme::ALL, Theme::name))]
    theme: Option<Theme>,
    /// Draw with ASCII only
    #[arg(long)]
    ascii: bool,
    /// The speed of animations
    #[arg(long, value_name = "SPEED", ignore_case = true, value_parser = one_of(&Animation::ALL, Animation::name))]
    animation: Option<Animation>,
    /// Music and effects
    #[arg(long, value_name = "STATE", ignore_case = true, value_parser = one_of(&[true, false], |on| if on { "on" } else { "off" }))]
    sound: Option<bool>,
    /// The label of Connect Four's first column: 0 or 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=1))]
    first_column: Option<u8>,
}

// Flags that answer the set-up's questions.
#[derive(Args)]
pub struct GameArgs {
    /// Who plays one side, or a solo game. With every side given, nothing is asked
    #[arg(long, value_name = "PLAYER")]
    p1: Option<Player>,
    /// Who plays the other side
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
    /// Fixes the game's own chance, and seeds the computer
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Also write the game to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

fn one_of<T: Copy + Send + Sync + 'static>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(move |word| {
        values
            .iter()
            .copied()
            .find(|&value| name(value).eq_ignore_ascii_case(&word))
            .ok_or("no such value")
    })
}

pub fn resume_flag() -> Arg {
    let flag = Arg::new("resume").long("resume").action(ArgAction::SetTrue).help_heading(None);
    flag.help("Go on with the newest unfinished game, under its own rules and players")
}

impl LookArgs {
    /// The player's settings under these flags, with their language chosen.
    pub fn profile(&self) -> Profile {
        Profile::open(Home::locate(), |settings| {
            settings.language = match self.lang {
                Some(Language::English) => settings::Language::English,
                Some(Language::Russian) => settings::Language::Russian,
                None => settings.language,
            };
            settings.theme = self.theme.unwrap_or(settings.theme);
            settings.ascii |= self.ascii;
            settings.animation = self.animation.unwrap_or(settings.animation);
            settings.sound = self.sound.unwrap_or(settings.sound);
            settings.first_column = self.first_column.unwrap_or(settings.first_column);
        })
    }

    /// Opens `start` in the frontend that fits.
    pub fn open(&self, start: Start, profile: Profile) -> Result {
        let record_has_failed = Arc::clone(&profile.record_has_failed);
        match self.run_frontend(start, profile) {
            Ok(()) | Err(Failure::ClosedPipe) if record_has_failed.load(Ordering::Relaxed) => {
                Err(Failure::Other("--record could not write all that was played".into()))
            }
            result => result,
        }
    }

    fn run_frontend(&self, start: Start, profile: Profile) -> Result {
        if self.plain || !boardgames_tui::can_fill_screen() {
            return line_mode::run(start, profile);
        }
        let warnings = boardgames_tui::run(start, profile).map_err(|error| match error {
            RunError::Start(reason) => Failure::Usage(reason),
            RunError::Terminal(cause) => {
                Failure::Other(format!("cannot use the terminal ({cause}): try --plain"))
            }
        })?;
        // They stay in the shell, where their paths can be copied, unless the terminal has gone.
        let _ = warnings.iter().try_for_each(|warning| writeln!(io::stderr(), "{warning}"));
        Ok(())
    }
}

impl GameArgs {
    /// Lays the flags over `setup`, and checks all that can be checked before the screen opens.
    fn start(self, mut setup: Setup) -> Result<Start> {
        with_game!(setup.game, G => {
            G::new(&boardgames_host::rules::config::<G>(&setup.rules)?, 0)?;
            let given = [&self.p1, &self.p2].into_iter().flatten();
            given.filter(|&player| *player != Player::Human).try_for_each(players::check::<G>)?;
        });
        let is_solo = setup.sides() == 1;
        if is_solo && self.p2.as_ref().is_some_and(|player| *player != Player::Human) {
            return Err(Failure::usage("this game has one player: use --p1 in place of --p2"));
        }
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
        setup.seed = setup.seed.or(self.seed);
        setup.record = self.record;
        Ok(if is_settled { Start::Play(setup) } else { Start::SetUp(setup) })
    }
}

fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> Result<T> {
    T::from_arg_matches(matches).map_err(Failure::usage)
}

/// `boardgames` with no command.
pub fn launch(matches: &ArgMatches) -> Result {
    let look: LookArgs = parsed(matches)?;
    let mut profile = look.profile();
    let start = if matches.get_flag("resume") {
        resume(None, None, &mut profile)?
    } else {
        Start::Launcher
    };
    look.open(start, profile)
}

/// `boardgames GAME`.
pub fn game(game: GameId, matches: &ArgMatches) -> Result {
    let RuleArgs(rules) = parsed(matches)?;
    set_up(matches, |profile| Setup { rules, ..Setup::new(game, &profile.settings) })
}

/// `boardgames daily`.
pub fn daily(matches: &ArgMatches) -> Result {
    if matches.contains_id("seed") {
        return Err(Failure::usage("the day's games have their own seeds: leave --seed out"));
    }
    match matches.get_one("game") {
        Some(&game) => set_up(matches, |profile| Setup::daily(game, &profile.settings)),
        None => {
            let look: LookArgs = parsed(matches)?;
            look.open(Start::Daily, look.profile())
        }
    }
}

fn set_up(matches: &ArgMatches, setup: impl FnOnce(&Profile) -> Setup) -> Result {
    let (look, args): (LookArgs, GameArgs) = (parsed(matches)?, parsed(matches)?);
    let mut profile = look.profile();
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
        false => args.start(setup)?,
    };
    look.open(start, profile)
}

fn resume(game: Option<GameId>, record: Option<PathBuf>, profile: &mut Profile) -> Result<Start> {
    let Some(save) = profile.saves(game).into_iter().next() else {
        let of_kind = game.map(|game| format!(" of {game}")).unwrap_or_default();
        let mut causes = profile.take_notices();
        causes
            .push(format!("there is no unfinished game{of_kind}: leave --resume out to start one"));
        return Err(Failure::Usage(causes.join("\n")));
    };
    Ok(Start::Resume(Box::new(save), record))
}

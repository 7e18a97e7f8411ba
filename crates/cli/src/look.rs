//! The flags that override the settings, and the choice between the two frontends.

use std::io::{self, Write};
use std::net::SocketAddr;

use boardgames_host::settings::{self, Animation, Theme};
use boardgames_host::{Machine, Profile, Start};
use boardgames_session::Language;
use boardgames_tui::{Abilities, RunError, Screens};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};

use crate::failure::{Failure, Result};
use crate::line_mode::{self, Wire};
use crate::{network, serve_args};

// Flags that override the settings.
#[derive(Args)]
#[command(next_help_heading = "Look and sound")]
pub struct LookArgs {
    /// Line mode, for pipes; automatic without a terminal
    #[arg(long)]
    plain: bool,
    /// Line mode for a screen reader: sentences, and no drawn board
    #[arg(long)]
    speech: bool,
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
    pub first_column: Option<u8>,
    /// Where to wait for the player `friend`; port 0 is a free port [default: 0.0.0.0:2222]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = serve_args::address, help_heading = "Network")]
    listen: Option<SocketAddr>,
}

pub fn one_of<T: Copy + Send + Sync + 'static>(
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

/// What both frontends are opened with.
pub struct Frontends {
    pub machine: Machine,
    pub screens: Screens,
}

impl Frontends {
    /// The player's settings under the flags, for the frontend that fits.
    pub fn profile(&self, flags: &LookArgs) -> Profile {
        let mut profile = Profile::open(self.machine.clone(), |settings| {
            settings.language = match flags.lang {
                Some(Language::English) => settings::Language::English,
                Some(Language::Russian) => settings::Language::Russian,
                None => settings.language,
            };
            settings.theme = flags.theme.unwrap_or(settings.theme);
            settings.ascii |= flags.ascii;
            settings.speech |= flags.speech;
            settings.animation = flags.animation.unwrap_or(settings.animation);
            settings.sound = flags.sound.unwrap_or(settings.sound);
            settings.first_column = flags.first_column.unwrap_or(settings.first_column);
        });
        profile.inviter = Some(network::inviter(&self.machine, &self.screens));
        profile.listen = flags.listen;
        profile.is_live = boardgames_tui::is_live();
        profile.is_line_mode =
            flags.plain || profile.settings.speech || !boardgames_tui::can_fill_screen();
        profile
    }

    /// Opens `start` in the profile's frontend.
    pub fn open(&self, start: Start, mut profile: Profile) -> Result {
        let result = if profile.is_line_mode {
            let wire = Wire::standard(Abilities::detect(profile.machine.locale.charset));
            line_mode::run(start, &mut profile, wire)
        } else {
            let warnings;
            (warnings, profile) = boardgames_tui::run(start, profile, self.screens.clone())
                .map_err(|error| match error {
                    RunError::Start(reason) => Failure::Usage(reason),
                    RunError::Terminal(cause) => {
                        Failure::Other(format!("cannot use the terminal ({cause}): try --plain"))
                    }
                })?;
            // They stay in the shell, where their paths can be copied, unless the terminal has gone.
            let _ = warnings.iter().try_for_each(|warning| writeln!(io::stderr(), "{warning}"));
            Ok(())
        };
        match result {
            Ok(()) | Err(Failure::ClosedPipe) if profile.record_has_failed => {
                Err(Failure::Other("the file of --record lacks some of the game".into()))
            }
            result => result,
        }
    }
}

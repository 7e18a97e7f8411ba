//! The rule options of every game as flags, taken from the catalogue.

use boardgames_core::{GameId, Listed, OptionKind, RuleOption, with_game};
use boardgames_host::rules::{self, Rules};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};

use crate::failure::Result;

/// The rule options that were given, of whichever game.
#[derive(Clone, Debug, Default)]
pub struct RuleArgs(pub Rules);

impl RuleArgs {
    /// The config of `G` that they describe.
    pub fn config<G: Listed>(&self) -> Result<G::Config> {
        Ok(rules::config::<G>(&self.0)?)
    }
}

fn options() -> impl Iterator<Item = (GameId, &'static RuleOption)> {
    GameId::ALL
        .iter()
        .flat_map(|&id| with_game!(id, G => G::OPTIONS).iter().map(move |option| (id, option)))
}

/// One option of each name: games that share a name share its flag.
fn distinct_options() -> Vec<&'static RuleOption> {
    let mut options: Vec<_> = options().map(|(_, option)| option).collect();
    options.sort_by_key(|option| option.name);
    options.dedup_by_key(|option| option.name);
    options
}

/// The flag that sets `option`.
pub fn flag(option: &RuleOption) -> Arg {
    let arg = Arg::new(option.name).long(option.name).help(option.help);
    let arg = arg.help_heading("Rule options");
    match option.kind {
        OptionKind::Number(name) => arg.value_name(name).value_parser(value_parser!(u64)),
        // A board may start with an empty cell drawn as a dash.
        OptionKind::Text(name) => arg.value_name(name).allow_hyphen_values(option.name == "board"),
        _ => arg.action(ArgAction::SetTrue),
    }
}

impl Args for RuleArgs {
    fn augment_args(command: Command) -> Command {
        command.args(distinct_options().into_iter().map(|option| {
            let uses = || options().filter(|(_, other)| other.name == option.name);
            let games: Vec<_> = uses().map(|(id, _)| id.name()).collect();
            let helps: Vec<_> = uses().map(|(id, own)| format!("{id}: {}", own.help)).collect();
            flag(option).help(format!("For {}", games.join(", "))).long_help(helps.join("\n"))
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for RuleArgs {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let given = |option: &RuleOption| {
            let name = option.name;
            let value = match option.kind {
                OptionKind::Number(_) => (*matches.try_get_one::<u64>(name).ok()??).into(),
                OptionKind::Text(_) => matches.try_get_one::<String>(name).ok()??.clone().into(),
                _ => matches.try_get_one::<bool>(name).ok()??.then_some(true.into())?,
            };
            Some((name.to_owned(), value))
        };
        Ok(Self(distinct_options().into_iter().filter_map(given).collect()))
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        self.0.extend(Self::from_arg_matches(matches)?.0);
        Ok(())
    }
}

//! The rule options of every game as flags, taken from the catalogue.

use boardgames_core::runtime::Rules;
use boardgames_core::{OptionKind, RuleOption};
use boardgames_session::Catalogue;
use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Args, Command, FromArgMatches, value_parser};

/// What the ids of the rule flags start with, and the id of the group that marks their place.
const MARK: &str = "rule:";

/// The rule options that were given, of whichever game. Flattened into a command, it only marks
/// that command for [`with_all_flags`], which knows the games.
#[derive(Clone, Debug, Default)]
pub struct RuleArgs(pub Rules);

/// The flag that sets `option`.
pub fn flag(option: &RuleOption) -> Arg {
    let arg = Arg::new(format!("{MARK}{}", option.name)).long(option.name).help(option.help);
    let arg = arg.help_heading("Rule options");
    match option.kind {
        OptionKind::Number(name) => arg.value_name(name).value_parser(value_parser!(u64)),
        // A board may start with an empty cell drawn as a dash.
        OptionKind::Text(name) => arg.value_name(name).allow_hyphen_values(option.name == "board"),
        _ => arg.action(ArgAction::SetTrue),
    }
}

/// `command` with a flag for every game's options, if it is marked. Games that share a name share its flag.
pub fn with_all_flags(command: Command, catalogue: &Catalogue) -> Command {
    if command.get_groups().all(|group| group.get_id() != MARK) {
        return command;
    }
    let all = catalogue
        .games()
        .flat_map(|game| game.options().iter().map(move |option| (game.name(), option)));
    let mut all: Vec<_> = all.collect();
    all.sort_by_key(|(_, option)| option.name);
    command.args(all.chunk_by(|a, b| a.1.name == b.1.name).map(|uses| {
        let games: Vec<_> = uses.iter().map(|&(game, _)| game).collect();
        let helps: Vec<_> =
            uses.iter().map(|(game, own)| format!("{game}: {}", own.help)).collect();
        flag(uses[0].1).help(format!("For {}", games.join(", "))).long_help(helps.join("\n"))
    }))
}

impl Args for RuleArgs {
    fn augment_args(command: Command) -> Command {
        command.group(ArgGroup::new(MARK))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for RuleArgs {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let given = |id: &clap::Id| {
            let (id, name) = (id.as_str(), id.as_str().strip_prefix(MARK)?);
            let value = match (matches.try_get_one::<u64>(id), matches.try_get_one::<String>(id)) {
                (Ok(number), _) => (*number?).into(),
                (_, Ok(text)) => text?.clone().into(),
                _ => matches.get_flag(id).then_some(true.into())?,
            };
            Some((name.to_owned(), value))
        };
        let mut rules: Rules = matches.ids().filter_map(given).collect();
        rules.sort_keys();
        Ok(Self(rules))
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        self.0.extend(Self::from_arg_matches(matches)?.0);
        Ok(())
    }
}
